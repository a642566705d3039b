"""Drawing from a student's simulation, and telling whether two samples have the same law."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer
from grader.checks.simulations.bounds import score, threshold
from grader.checks.values import (
    Key,
    arguments,
    elements,
    keyed,
    number_text,
    real,
    scalar,
    unusable,
)
from grader.messages import Message

_FIRST, _BATCH = 10, 500  # calls in one request, which has the limits to itself
_ALIKE = 10  # the score up to which two samples are taken to come from one law


class Draws:
    """A sample that grows on demand. `read` makes each value plain, or raises a `Failure`."""

    def __init__(
        self,
        answer: Answer,
        args: object,
        read: Callable[[list[Any]], list[Any]],
        key: Key | None = None,
        size: int | None = None,
    ) -> None:
        self.answer, self.args, self.read = answer, arguments(args), read
        self.key, self.size = key, size
        self.values: list[Any] = []

    def grow(self, total: int) -> list[Any]:
        """All the draws so far, once there are at least `total`."""
        while (missing := total - len(self.values)) > 0:
            calls = min(math.ceil(missing / (self.size or 1)), _BATCH if self.values else _FIRST)
            values = self.answer.sample(calls, *self.args)
            if self.size:
                values = [item for value in values for item in self.split(value)]
            self.values += self.read([keyed(self.key, v) for v in values] if self.key else values)
        return self.values

    def split(self, value: Any) -> list[Any]:
        items = elements(value)
        if items is not None and len(items) == 1 and self.size != 1:
            items = elements(items[0])  # a matrix of one row
        if items is None or len(items) != self.size:
            raise unusable("not_sample", value, size=self.size)
        return items

    def neighbours(self) -> list[tuple[Any, Any]]:
        """Disjoint pairs of draws that come from one call."""
        size, values = self.size or 1, self.values
        if size <= 1:
            return []
        calls = (values[i : i + size] for i in range(0, len(values), size))
        return [pair for call in calls for pair in zip(call[::2], call[1::2], strict=False)]

    @contextmanager
    def independent(self, related: Callable[[Any, Any], bool], chance: float) -> Iterator[None]:
        """Around the test of the law: neighbours are `related` as often as chance has it."""
        pairs = self.neighbours()
        count = sum(related(*pair) for pair in pairs)
        is_dependent = score(count, len(pairs), chance) > threshold(1)
        # A reused draw is reported before the law is tested, since it also skews the frequencies.
        is_varied = is_dependent and (len(set(self.values)) > 1 or len(self.values) == self.size)
        if is_varied and all(one == other for one, other in pairs):
            raise Failure(Message("checks.repeated"), behaviour="repeated")
        yield
        if is_dependent:
            raise Failure(Message("checks.dependent"), behaviour=Sample(pairs))


def numbers(values: list[Any]) -> list[Any]:
    """Each draw as a float."""
    if set(map(type, values)) == {float} and math.isfinite(sum(values)):
        return values
    read = list(map(real, values))
    if None in read:
        raise unusable("not_number", values[read.index(None)])
    return read


def outcomes(values: list[Any]) -> list[Any]:
    """Each draw as a number, a text or a tuple of them, rounded so that 0.1 + 0.2 is 0.3."""
    kinds = set(map(type, values))
    if kinds <= {int, bool} and max(map(abs, values), default=0) < 1e300:
        return values
    if kinds == {float} and math.isfinite(sum(values)):
        return list(map(_rounded, values))
    if (columns := flat_columns(values)) and len(columns) > 1:
        return list(zip(*map(outcomes, columns), strict=True))
    return [_outcome(value, value, 0) for value in values]


def flat_columns(values: list[Any]) -> list[list[Any]]:
    """The columns of vectors of one length that hold plain numbers, or else nothing. For speed."""
    if not set(map(type, values)) <= {list, tuple} or len(set(map(len, values))) != 1:
        return []
    columns = list(map(list, zip(*values, strict=True)))
    with suppress(OverflowError):
        if all(set(map(type, c)) <= {int, float} and math.hypot(*c) < 1e300 for c in columns):
            return columns
    return []


def _outcome(value: Any, whole: Any, depth: int) -> Any:
    if type(value) is str or (type(value) is int and abs(value) < 1e300):
        return value
    if type(value) is not float and depth < 3 and (items := elements(value)) is not None:
        parts = tuple(_outcome(item, whole, depth + 1) for item in items)
        return parts[0] if len(parts) == 1 else parts
    number = real(value)
    if number is None:
        raise unusable("form", whole)
    if type(value) is not float and type(scalar(value)) is bool:
        return scalar(value)
    return _rounded(number)


def _rounded(number: float) -> float:
    number = round(number, 9)
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def coordinates(name: str, count: int) -> list[str]:
    """What the coordinates of a vector are called: `name` may list them, as in "S, T"."""
    names = [part.strip() for part in name.split(",")]
    if len(names) == count:
        return names
    return ["X", "Y"] if (name, count) == ("X", 2) else [f"{name}[{i}]" for i in range(count)]


def whole_name(name: str) -> str:
    """What a whole draw is called."""
    return f"({name})" if "," in name else name


def numeric_views(values: Sequence[Any], name: str = "X") -> Iterator[tuple[str, list[Any]]]:
    """Numeric variables made from the draws: for vectors, some that show dependence."""
    kinds = set(map(type, values))
    if kinds <= {int, float, bool}:
        yield name, list(values)
    elif kinds == {tuple} and len(set(map(len, values))) == 1:
        columns: list[Any] = list(zip(*values, strict=True))
        if all(set(map(type, column)) <= {int, float, bool} for column in columns):
            names = coordinates(name, len(columns))
            yield from zip(names, map(list, columns), strict=True)
            for i in range(len(columns) - 1):
                pairs = list(zip(columns[i], columns[i + 1], strict=True))
                yield f"{names[i]} + {names[i + 1]}", [round(x + y, 8) for x, y in pairs]
                yield f"{names[i]} - {names[i + 1]}", [round(x - y, 8) for x, y in pairs]


def wrong_frequency(event: str, count: int, total: int, probability: float) -> Message:
    """Tells of an event whose frequency is too far from its probability."""
    return Message(
        "checks.off" if count else "checks.never",
        event=event,
        total=total,
        observed=number_text(round(count / total, 4)),
        expected=number_text(round(probability, 4)),
    )


class Sample:
    """The behaviour of a wrong simulation: equal to a sample that the same law could give."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sample):
            return NotImplemented
        n, m = len(self.values), len(other.values)
        return all(
            score(a, n, (a + b) / (n + m)) + score(b, m, (a + b) / (n + m)) < _ALIKE
            for a, b in _counts(self.values, other.values)
        )


def _counts(one: list[Any], other: list[Any]) -> Iterator[tuple[int, int]]:
    """How often each sample met the same events."""
    first, second = Counter(one), Counter(other)
    for value, _ in (first + second).most_common(50):
        yield first[value], second[value]
    mine, theirs = dict(numeric_views(one)), dict(numeric_views(other))
    if mine.keys() != theirs.keys():
        yield len(one), 0
    for name in mine.keys() & theirs.keys():
        a, b = sorted(mine[name]), sorted(theirs[name])
        both = sorted(a + b)
        for percent in (1, 2, *range(5, 100, 5), 98, 99):
            cut = both[len(both) * percent // 100]
            yield bisect_right(a, cut), bisect_right(b, cut)
