"""The law of a simulation with a density, given by its distribution function."""

import math
import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import Any

from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.simulations.bounds import GAP, Look, looks, score
from grader.checks.simulations.sampling import (
    Draws,
    Sample,
    coordinates,
    flat_columns,
    numbers,
    wrong_frequency,
)
from grader.checks.values import Key, elements, number_text, real, unusable
from grader.messages import Message

_PILOT = 40  # draws that choose where a joint law is tested, and are not tested themselves
_GRID = 5


def continuous_law(
    answer: Answer,
    cdf: Callable[[float], Any],
    args: object = (),
    *,
    between: tuple[float, float] = (-math.inf, math.inf),
    key: Key | None = None,
    size: int | None = None,
    gap: float = GAP,
    name: str = "X",
) -> None:
    """`answer(*args)` has this continuous distribution function, called only `between` bounds."""
    law = _ContinuousLaw(name, cdf, between, gap)
    draws = Draws(answer, args, numbers, key, size)
    for look in looks(1, 0.95 * gap):  # the other 5% is lost by reading the cdf on a grid
        values = draws.grow(look.size)
        with draws.independent(operator.lt, 0.5):
            is_accepted = law.judge(values, look, Sample(values))
        if is_accepted:
            return


def joint_law(
    answer: Answer,
    cdf: Callable[[float, float], Any],
    args: object = (),
    *,
    key: Key | None = None,
    gap: float = GAP,
    name: str = "X, Y",
) -> None:
    """`answer(*args)` is a pair, with P(X <= x, Y <= y) = `cdf(x, y)`, infinities included."""
    first, second = coordinates(name, 2)
    reals = -math.inf, math.inf
    margins = [
        _ContinuousLaw(first, lambda x: cdf(x, math.inf), reals, gap),
        _ContinuousLaw(second, lambda y: cdf(math.inf, y), reals, gap),
    ]
    draws = Draws(answer, args, _pairs, key)
    step = _PILOT // _GRID
    xs, ys = (sorted(side)[step // 2 :: step] for side in zip(*draws.grow(_PILOT), strict=True))
    for look in looks(2 + _GRID**2, 0.95 * gap):
        pairs = draws.grow(_PILOT + look.size)[_PILOT:]
        sides, total = zip(margins, zip(*pairs, strict=True), strict=True), len(pairs)
        accepted = [law.judge(list(side), look, Sample(pairs)) for law, side in sides]
        for x in xs:
            left = sorted(b for a, b in pairs if a <= x)
            for y in ys:
                count, p = bisect_right(left, y), _probability(cdf, x, y)
                found = score(count, total, p)
                if found > look.limit:
                    event = wrong_frequency(
                        f"{first} ≤ {number_text(x)}, {second} ≤ {number_text(y)}", count, total, p
                    )
                    reason = Message("checks.joint", event=event, first=first, second=second)
                    raise Failure(reason, behaviour=Sample(pairs))
                accepted.append(look.accepts(found, abs(count / total - p)))
        if all(accepted):
            return


def _pairs(values: list[Any]) -> list[Any]:
    if len(columns := flat_columns(values)) == 2:
        return list(zip(*columns, strict=True))
    pairs = [tuple(map(real, elements(value) or ())) for value in values]
    for pair, value in zip(pairs, values, strict=True):
        if len(pair) != 2 or None in pair:
            raise unusable("not_pair", value)
    return pairs


def _probability(cdf: Callable[..., Any], *point: float) -> float:
    """An author's formula may fail far from the support, where nothing is ever drawn."""
    try:
        return min(max(real(cdf(*point)) or 0, 0), 1)
    except (ArithmeticError, ValueError):
        return 1.0 if min(point) > 0 else 0.0


class _ContinuousLaw:
    def __init__(
        self, name: str, cdf: Callable[[float], Any], between: tuple[float, float], gap: float
    ) -> None:
        self.name, self.cdf, self.between, self.gap = name, cdf, between, gap

    def at(self, x: float) -> float:
        low, high = self.between
        if low < x < high:
            return _probability(self.cdf, x)
        return 1.0 if x >= high else 0.0

    def judge(self, values: list[float], look: Look, behaviour: Sample) -> bool:
        """Whether the sample is accepted at this look. Raises if it is rejected."""
        values, total = sorted(values), len(values)
        for x in (values[0], values[-1]):
            if self.at(x) in (0, 1):
                reason = Message("checks.outside", name=self.name, value=number_text(x))
                raise Failure(reason, picture=self.table(values, x), behaviour=behaviour)
        distance, sign, x, count = max(self.distances(values))
        worst = 2 * total * distance**2
        if worst > look.limit:
            reason = wrong_frequency(
                f"{self.name} {sign} {number_text(x)}", count, total, self.at(x)
            )
            if values[0] == values[-1]:
                reason = Message("checks.constant", value=number_text(x))
            raise Failure(reason, picture=self.table(values, x), behaviour=behaviour)
        return look.accepts(worst, distance)

    def distances(self, values: list[float]) -> Iterator[tuple[float, str, float, int]]:
        total = len(values)
        for x in {*values[:: max(1, int(total * self.gap / 20))], values[-1]}:
            p = self.at(x)
            for sign, count in (("≤", bisect_right(values, x)), ("<", bisect_left(values, x))):
                yield abs(count / total - p), sign, x, count

    def table(self, values: list[float], marked: float) -> Picture:
        total = len(values)
        deciles = (float(f"{values[total * k // 10]:.3g}") for k in (1, 3, 5, 7, 9))
        points = sorted({marked, *deciles})
        rows = [
            [number_text(x), f"{self.at(x):.3f}", f"{bisect_right(values, x) / total:.3f}"]
            for x in points
        ]
        header = ["x", f"P({self.name} ≤ x)", "simulation"]
        return Picture([header, *rows], [(1 + points.index(marked), 2)])
