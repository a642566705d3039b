"""A mend: the smallest change found to an answer that makes it pass every check.

It is stored with the result. A `line` is one of `Copy.source`.
"""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

MendKind = Literal["slip", "blanks", "edits"]

PAPER = "paper"  # the kind of a short answer that is written as on paper, which costs nothing
PAPER_VALUE = "paper_value"  # and of one whose value is wrong
_COMMONPLACE = 2  # tokens
_SMALL_EDIT = 7  # tokens; a small edit writes fewer


@dataclass(frozen=True)
class Mistake:
    """One thing that a mend puts right."""

    kind: str  # an entry of the catalogue `slips` for a slip, and of `mends` otherwise
    lines: tuple[int, ...]
    code: str  # the student's own words, never the mend's
    is_slip: bool = False
    written: int = 1  # how many tokens the mend had to write
    blanks: tuple[int, ...] = ()  # those that it makes wrong, by index
    habits: tuple[str, ...] = ()  # two mistakes that share one are one mistake, repeated

    @property
    def effort(self) -> int:
        """How many small edits it is worth."""
        return 1 + self.written // _SMALL_EDIT


@dataclass(frozen=True)
class LineEdit:
    line: int
    was: str
    now: str  # empty if the line is dropped, and of several lines if some are added
    after: int = 0  # the line that it is moved after, if it is moved

    @property
    def only_adds(self) -> bool:
        return self.was in self.now.split("\n") and "\n" in self.now


@dataclass(frozen=True)
class Blank:
    line: int  # 0 if it was deleted
    weight: Fraction


@dataclass(frozen=True)
class Mend:
    kind: MendKind
    edits: tuple[LineEdit, ...]
    text: str  # the whole copy, with this question mended
    mistakes: tuple[Mistake, ...]
    lines: tuple[int, ...]  # those of the edits, less any that the skeleton gave
    blanks: tuple[Blank, ...] = ()  # all those of the question, if the answer follows the skeleton
    size: int = 0  # how many tokens of the answer are not given, once it is mended
    is_forbidden: bool = False  # the answer uses a method that the statement forbids
    is_proved: bool = True  # by the hidden checks; the public ones only make it likely

    @property
    def is_reading(self) -> bool:
        """It changes nothing but how a short answer is written."""
        return all(mistake.kind == PAPER for mistake in self.mistakes)

    @property
    def is_commonplace(self) -> bool:
        """A slip, or one sign or bound: many students make it unaided."""
        reasoning = [mistake for mistake in self.mistakes if not mistake.is_slip]
        return sum(mistake.written for mistake in reasoning) <= _COMMONPLACE

    @property
    def wrong_blanks(self) -> set[int]:
        return {index for mistake in self.mistakes for index in mistake.blanks}


@dataclass(frozen=True)
class Diagnosis:
    """What a search gives. Only its mend is stored."""

    mend: Mend | None = None
    given: Collection[int] = ()  # the lines of the copy that the student did not write
    endless: int = 0  # the line of a loop that does not end within the steps of a trial
