"""The decisions that are not points on an answer: on the paper, the marks, or whose a copy is.

They are stored under the names of their classes and fields: add to them, and rename none.
Of two that are about the same thing, the later one holds.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from grader.course.records.decisions import StudentId, Target
from grader.exercise.model import Scale

Presence = Literal["present", "absent", "excused", "zero"]


class _Change(Struct, frozen=True, tag=True):
    pass


class Reweigh(_Change, frozen=True):
    """No points at all drop the question. The others keep their numbers."""

    target: Target
    points: Fraction


class ChooseScale(_Change, frozen=True):
    scale: Scale


class Rescale(_Change, frozen=True):
    """Worked out once from the marks of the day, so that a late copy moves no other mark."""

    factor: Fraction
    offset: Fraction = Fraction()


class Round(_Change, frozen=True):
    step: Fraction  # 0 for no rounding
    up: bool = False


class Bonus(_Change, frozen=True):
    points: Fraction  # out of 20
    students: tuple[StudentId, ...] = ()  # by default, the class


class Late(_Change, frozen=True):
    students: tuple[StudentId, ...]
    amount: Fraction  # points out of 20, or a share of the mark
    is_share: bool = False


class Attendance(_Change, frozen=True):
    students: tuple[StudentId, ...]
    presence: Presence
    had_work: bool = False  # if not, it ends when they hand something in


class Author(Struct, frozen=True):
    """A line of the roster. Its number only tells namesakes apart."""

    name: str
    line: int


class Authors(_Change, frozen=True):
    """These students wrote this copy, and no other did. With none, it stays off the roster."""

    copy: str
    students: tuple[Author, ...]


class Discard(_Change, frozen=True):
    """A copy that is nobody's work. Another one under the same name is not discarded."""

    copy: str
    fingerprint: str


class ChooseVersion(_Change, frozen=True):
    """It holds for as long as no other version arrives."""

    copy: str
    file: str
    among: str  # the fingerprint of all the versions
    chosen: str  # and of this one


class ChooseVariant(_Change, frozen=True):
    """The variant that a copy counts on, for as long as its text is the same."""

    copy: str
    text: str  # its fingerprint
    code: str
    is_own: bool = False


class Reword(_Change, frozen=True):
    """One line of a comment, wherever it was used until now. An empty text removes it."""

    old: str
    new: str


Change = (
    Reweigh
    | ChooseScale
    | Rescale
    | Round
    | Bonus
    | Late
    | Attendance
    | Authors
    | Discard
    | ChooseVersion
    | ChooseVariant
    | Reword
)


@dataclass(frozen=True)
class Adjustment:
    id: int  # decisions and adjustments are numbered together
    change: Change
    when: str = ""  # in ISO 8601
    state: Literal["standing", "undone"] = "standing"
    batch: int = 0  # as for a decision
