"""The law of a simulation whose values can be listed."""

import contextlib
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from grader.attempts.display import show
from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.simulations.bounds import GAP, Look, looks, score
from grader.checks.simulations.sampling import (
    Draws,
    Sample,
    numeric_views,
    outcomes,
    whole_name,
    wrong_frequency,
)
from grader.checks.values import Key, elements
from grader.errors import ExerciseError
from grader.messages import Message

_MOST_VALUES = 5000
_ROWS = 10
_NEGLIGIBLE = 1e-14  # a probability that is only rounding


def discrete_law(
    answer: Answer,
    law: Mapping[Any, Any] | Callable[[int], Any],
    args: object = (),
    *,
    start: int = 0,
    key: Key | None = None,
    size: int | None = None,
    gap: float = GAP,
    name: str = "X",
) -> None:
    """`answer(*args)` has this law: a dict of probabilities, or P(X = k) for k >= `start`."""
    known = _DiscreteLaw(law, start, name)
    draws = Draws(answer, args, outcomes, key, size)
    for look in looks(len(list(known.events(Counter()))), gap):
        values = draws.grow(look.size)
        with draws.independent(known.same_cell, known.same_cell_chance):
            is_accepted = known.judge(values, look)
        if is_accepted:
            return


class _Event(NamedTuple):
    label: str  # such as `X ≤`
    value: Any
    times: int  # that it happened
    probability: float


class _DiscreteLaw:
    """The likely values, each with its probability, and a tail for the integers beyond."""

    def __init__(
        self, law: Mapping[Any, Any] | Callable[[int], Any], start: int, name: str
    ) -> None:
        self.function = None if isinstance(law, Mapping) else law
        listed = law if isinstance(law, Mapping) else _listed(law, start)
        self.cells: dict[Any, float] = {}
        for value, p in zip(outcomes(list(listed)), listed.values(), strict=True):
            if p:
                self.cells[value] = self.cells.get(value, 0) + float(p)
        mass = math.fsum(self.cells.values())
        least = 0.99 if self.function else 1 - 1e-11  # a value left out would be "impossible"
        if not least <= mass <= 1 + 1e-6 or min(self.cells.values()) < 0:
            raise ExerciseError("checks.bad_law", mass=f"{mass:.13g}")
        self.last = start + len(listed) - 1
        self.tail = 1 - mass if self.function and 1 - mass > _NEGLIGIBLE else 0
        self.same_cell_chance = sum(p * p for p in (*self.cells.values(), self.tail))
        is_pair = all(len(elements(value) or ()) == 2 for value in self.cells)
        self.equals = "(X, Y) =" if is_pair and name == "X" else f"{whole_name(name)} ="
        self.views = [
            (label, sorted(zip(view, self.cells, strict=True)))
            for label, view in numeric_views(list(self.cells), name)
        ]

    def judge(self, values: list[Any], look: Look) -> bool:
        """Whether the sample is accepted at this look. Raises if it is rejected."""
        counts, total = Counter(values), len(values)
        if impossible := [value for value in counts if not self.allows(value)]:
            value = max(impossible, key=counts.__getitem__)
            reason = Message(
                "checks.impossible", value=show(value, 80), count=counts[value], total=total
            )
            raise Failure(reason, picture=self.table(counts, value), behaviour=Sample(values))
        scores = {e: score(e.times, total, e.probability) for e in self.events(counts)}
        if wrong := [event for event in scores if scores[event] > look.limit]:
            # One value's frequency teaches more than a cumulated one.
            label, value, count, p = max(wrong, key=lambda e: (e.label == self.equals, scores[e]))
            reason = wrong_frequency(f"{label} {show(value, 80)}", count, total, p)
            table = self.table(counts, value if label == self.equals else None)
            raise Failure(reason, picture=table, behaviour=Sample(values))
        distance = max(abs(event.times / total - event.probability) for event in scores)
        return look.accepts(max(scores.values()), distance)

    def allows(self, value: Any) -> bool:
        if value in self.cells:
            return True
        if not (self.function and self.tail and type(value) is int and value > self.last):
            return False
        try:
            # Far out, the author's formula could take for ever: the tail's frequency decides.
            return value > self.last + 100 or bool(self.function(value) > 0)
        except (ArithmeticError, ValueError):
            return True

    def same_cell(self, one: Any, other: Any) -> bool:
        return one == other or not (one in self.cells or other in self.cells)

    def events(self, counts: Counter[Any]) -> Iterator[_Event]:
        """Each value, then the cumulated probabilities of each view."""
        for value, p in self.cells.items():
            yield _Event(self.equals, value, counts[value], p)
        for name, ordered in self.views:
            count, mass = 0, 0.0
            for index, (cut, value) in enumerate(ordered):
                count, mass = count + counts[value], mass + self.cells[value]
                is_last = index + 1 == len(ordered)
                if (is_last and self.tail) or (not is_last and ordered[index + 1][0] != cut):
                    yield _Event(f"{name} ≤", cut, count, mass)

    def table(self, counts: Counter[Any], marked: Any) -> Picture:
        total = counts.total()
        seen = [*self.cells, *(value for value in counts if not self.allows(value))]
        weight = {v: max(self.cells.get(v, 0), counts[v] / total) for v in seen}
        if marked in weight:
            weight[marked] += 1  # so that it is always shown
        kept = set(sorted(seen, key=weight.__getitem__, reverse=True)[:_ROWS])
        shown = [value for value in seen if value in kept]
        with contextlib.suppress(TypeError):  # numbers among texts keep their order
            shown = sorted(shown)
        rows = [
            [show(v, 30), f"{self.cells.get(v, 0):.3f}", f"{counts[v] / total:.3f}"] for v in shown
        ]
        return Picture(
            [["x", f"P({self.equals} x)", "simulation"], *rows],
            [(1 + shown.index(marked), 2)] if marked in kept else [],
        )


def _listed(function: Callable[[int], Any], start: int) -> dict[int, float]:
    cells, mass = {}, 0.0
    for value in range(start, start + _MOST_VALUES):
        cells[value] = float(function(value))
        mass += cells[value]
        if mass > 1 - 1e-4:
            break
    return cells
