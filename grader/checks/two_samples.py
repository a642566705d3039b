"""The law of a simulation, against the reference's own simulation."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Any

from grader.attempts.display import show
from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.bounds import GAP, looks
from grader.checks.sampling import Draws, Sample, off, outcomes, title, views
from grader.checks.values import Key, short, unusable

# Any law's values fall into 1001 groups at most: one value of probability 1/1000 or more, or
# lighter ones of total under 2/1000. The rest allows for the distribution functions of `views`.
_TESTS = 2000
_ROWS = 8

Event = tuple[str, Any, int, int]  # a label such as `X ≤`, a value, and its count in each sample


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
        events = list(_events(values, wanted, gap, name))
        label, value, count, due = max(events, key=_distance)
        distance = abs(count - due) / total
        # Each sample is within distance / 2 of the law. They share a seed: no more is assumed.
        worst = 2 * total * (distance / 2) ** 2
        if worst > look.limit:
            alike = [event for event in events if event[0] == label]
            table = _table(alike, (label, value, count, due), total)
            reason = off(f"{label} {_text(value)}", count, total, round(due / total, 2))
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


def _distance(event: Event) -> int:
    return abs(event[2] - event[3])


def _events(values: list[Any], wanted: list[Any], gap: float, name: str) -> Iterator[Event]:
    counts, dues = Counter(values), Counter(wanted)
    # Only a value that is frequent in one sample can be much rarer in the other.
    likeliest = (pair for sample in (dues, counts) for pair in sample.most_common(int(2 / gap)))
    for value in dict(likeliest):
        yield f"{title(name)} =", value, counts[value], dues[value]
    if len(forms := _forms(wanted)) > 1:
        # Vectors of varying length are compared by their length.
        values, wanted = ([len(v) if type(v) is tuple else 1 for v in s] for s in (values, wanted))
        own, model = {f"len({name})": values}, {f"len({name})": wanted}
    else:
        alike = values if _forms(values) <= forms else [v for v in values if _form(v) in forms]
        own = dict(views(alike, name))
        model = dict(views(wanted, name))
    for label in list(model)[: _TESTS - 1001]:
        a, b = sorted(own.get(label, ())), sorted(model[label])
        step = max(1, int(len(b) * gap / 20))
        for cut in sorted({*a[::step], *b[::step]}):
            yield f"{label} ≤", cut, bisect_right(a, cut), bisect_right(b, cut)


def _text(value: Any) -> str:
    return short(value) if type(value) is float else show(value, 30)


def _table(events: list[Event], marked: Event, total: int) -> Picture:
    is_cumulated = marked[0].endswith("≤")
    kept = events[:: len(events) // _ROWS + 1] if is_cumulated else events[:_ROWS]
    shown = [event for event in events if event in kept or event == marked]
    if all(isinstance(event[1], int | float) for event in shown):
        shown.sort()
    rows = [[_text(x), f"{due / total:.3f}", f"{count / total:.3f}"] for _, x, count, due in shown]
    header = ["x", f"P({marked[0]} x)", "simulation"]
    return Picture([header, *rows], [(1 + shown.index(marked), 2)])
