"""The law of a simulation, against the reference's own simulation.

The bound (DKW) is applied to each sample on its own, so the two need not be independent.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.attempts.display import show
from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.simulations.bounds import GAP, looks
from grader.checks.simulations.sampling import (
    Draws,
    Sample,
    numeric_views,
    outcomes,
    whole_name,
    wrong_frequency,
)
from grader.checks.values import Key, number_text, unusable

# Any law's values fall into 1001 groups at most: one value of probability 1/1000 or more, or
# lighter ones of total under 2/1000. The rest allows for the distribution functions of the views.
_VALUE_GROUPS, _TESTS = 1001, 2000
_ROWS = 8


class _Tally(NamedTuple):
    """How often an event happened in each sample."""

    label: str  # such as `X ≤`
    value: Any
    in_answer: int
    in_reference: int

    @property
    def difference(self) -> int:
        return abs(self.in_answer - self.in_reference)


def same_law(
    answer: Answer,
    reference: Answer,
    args: object = (),
    *,
    key: Key | None = None,
    gap: float = GAP,
    name: str = "X",
) -> None:
    """`answer(*args)` has the law of `reference(*args)`: numbers, texts or short vectors."""
    own, model = Draws(answer, args, outcomes, key), Draws(reference, args, outcomes, key)
    for look in looks(_TESTS, 0.95 * gap, samples=2):
        values, wanted, total = own.grow(look.size), model.grow(look.size), look.size
        # If the reference always gives one form and the answer often another, say that first.
        forms = _forms(wanted)
        strange = [] if _forms(values) <= forms else [v for v in values if _form(v) not in forms]
        if len(forms) == 1 and len(strange) ** 2 / total / 2 > look.limit:
            raise unusable("form", strange[0])
        tallies = list(_tallies(values, wanted, gap, name))
        furthest = max(tallies, key=lambda tally: tally.difference)
        distance = furthest.difference / total
        # Each sample is within distance / 2 of the law. They share a seed: no more is assumed.
        worst = 2 * total * (distance / 2) ** 2
        if worst > look.limit:
            label, value, count, due = furthest
            table = _table([tally for tally in tallies if tally.label == label], furthest, total)
            reason = wrong_frequency(f"{label} {_text(value)}", count, total, round(due / total, 2))
            raise Failure(reason, picture=table, behaviour=Sample(values))
        if look.accepts(worst, distance):
            return


def _form(value: Any) -> object:
    """Tells numbers from texts, and vectors by their length and by which parts are numbers."""
    if type(value) is tuple:
        return tuple(type(part) in (str, tuple) for part in value)
    return type(value) is str


def _forms(values: list[Any]) -> set[object]:
    is_numeric = set(map(type, values)) <= {int, float, bool}
    return set(map(_form, values[:1] if is_numeric else set(values)))


def _tallies(values: list[Any], wanted: list[Any], gap: float, name: str) -> Iterator[_Tally]:
    counts, dues = Counter(values), Counter(wanted)
    # Only a value that is frequent in one sample can be much rarer in the other.
    likeliest = (pair for sample in (dues, counts) for pair in sample.most_common(int(2 / gap)))
    for value in dict(likeliest):
        yield _Tally(f"{whole_name(name)} =", value, counts[value], dues[value])
    if len(forms := _forms(wanted)) > 1:
        # Vectors of varying length are compared by their length.
        values, wanted = ([len(v) if type(v) is tuple else 1 for v in s] for s in (values, wanted))
        own, model = {f"len({name})": values}, {f"len({name})": wanted}
    else:
        alike = values if _forms(values) <= forms else [v for v in values if _form(v) in forms]
        own = dict(numeric_views(alike, name))
        model = dict(numeric_views(wanted, name))
    for label in list(model)[: _TESTS - _VALUE_GROUPS]:
        a, b = sorted(own.get(label, ())), sorted(model[label])
        step = max(1, int(len(b) * gap / 20))
        for cut in sorted({*a[::step], *b[::step]}):
            yield _Tally(f"{label} ≤", cut, bisect_right(a, cut), bisect_right(b, cut))


def _text(value: Any) -> str:
    return number_text(value) if type(value) is float else show(value, 30)


def _table(tallies: list[_Tally], marked: _Tally, total: int) -> Picture:
    is_cumulated = marked.label.endswith("≤")
    kept = tallies[:: len(tallies) // _ROWS + 1] if is_cumulated else tallies[:_ROWS]
    shown = [tally for tally in tallies if tally in kept or tally == marked]
    if all(isinstance(tally.value, int | float) for tally in shown):
        shown.sort()
    rows = [[_text(x), f"{due / total:.3f}", f"{count / total:.3f}"] for _, x, count, due in shown]
    header = ["x", f"P({marked.label} x)", "simulation"]
    return Picture([header, *rows], [(1 + shown.index(marked), 2)])
