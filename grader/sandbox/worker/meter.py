"""The limits that a worker counts for itself, so that machine load cannot change them."""

import io
from collections.abc import Iterator
from itertools import chain, repeat
from operator import length_hint
from typing import Any, NoReturn

from grader.sandbox.worker.limits import Limits

KEPT_OUTPUT = 3_000_000
_KEPT_OF_ONE_WRITE = 50_000  # one huge debug print must not crowd out the lines after it
_MOST_BITS, _MOST_ITEMS = 100_000, 1_000_000


class LimitError(BaseException):
    """Not an `Exception`, so that `except Exception` in a copy lets it through."""


class Meter(io.TextIOBase):
    """Counts steps, sleep and output. It stands in for `sys.stdout`."""

    encoding = "utf-8"

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.kept: list[str] = []
        self.room = KEPT_OUTPUT
        self.printed = 0
        self.slept = 0.0
        self.exceeded = ""  # the limit that was exceeded, even if the copy caught the error
        self.budget = 0
        self.left = repeat(True, 0)
        self.loops: dict[tuple[int, int], int] = {}  # the step at which each was last entered

    def start(self, steps: int) -> Iterator[object]:
        """A new budget, as an iterator that spends a step at each `next`: all in C, for speed."""
        self.exceeded, self.slept, self.budget, self.left = "", 0.0, steps, repeat(True, steps)
        self.loops.clear()
        return chain(self.left, iter(lambda: self.stop("steps"), None))

    @property
    def steps(self) -> int:
        return self.budget - length_hint(self.left)

    def enter_loop(self, first: int, last: int) -> bool:
        self.loops[first, last] = self.steps
        return True

    def endless_loop(self, stack: list[int]) -> int:
        """The line of the innermost running `while` that has used most of the steps, or 0."""
        lasting = [lines for lines, entered in self.loops.items() if entered <= self.steps / 2]
        for line in reversed(stack):
            if around := [first for first, last in lasting if first <= line <= last]:
                return max(around)
        return 0

    def bounded(self, value: Any) -> Any:
        """A value that doubles at each step would use up time or memory long before the steps."""
        if type(value) is int:
            if value.bit_length() > _MOST_BITS:
                self.stop("steps")
        elif type(value) in (list, tuple, str) and len(value) > _MOST_ITEMS:
            self.stop("steps")
        return value

    def power(self, base: Any, exponent: Any) -> Any:
        if type(base) is type(exponent) is int and (base.bit_length() - 1) * exponent > _MOST_BITS:
            self.stop("steps")
        return base**exponent

    def stop(self, limit: str) -> NoReturn:
        self.exceeded = self.exceeded or limit
        raise LimitError(limit)

    def raise_if_exceeded(self) -> None:
        """Raise again a limit that the copy caught."""
        if self.exceeded:
            self.stop(self.exceeded)

    def sleep(self, seconds: float) -> None:
        """Sleeping takes no real time, but counts against the wall limit."""
        self.slept += max(0, seconds)
        if self.slept > self.limits.wall:
            self.stop("wall")

    def write(self, text: str) -> int:
        size = str.__len__(text)
        if self.room > 0:
            if size > _KEPT_OF_ONE_WRITE:
                text = text[: _KEPT_OF_ONE_WRITE - 10] + "..." + text[-7:]
            self.kept.append(text)
            self.room -= len(text)
        self.printed += size
        if self.printed > self.limits.output:
            self.stop("output")
        return size

    def close(self) -> None:
        """A copy that closes its output still has one."""


class NullOutput(io.TextIOBase):
    """Stands in for a stream that no one reads."""

    def write(self, text: str) -> int:
        return len(text)
