"""The teacher's decisions. Each names a student and a question by ids that never move."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Target = tuple[str, str]  # the slug of an exercise, and the id of one of its questions
WHOLE: Target = ("", "")  # in place of a question: the mark out of 20
TWENTY = Fraction(20)


@dataclass(frozen=True)
class StudentId:
    """All that a student was known by. It finds them again when one of these changes."""

    copy: str = ""  # the name on their copy
    listed: str = ""  # their name on the roster
    participant: str = ""  # their number in Moodle

    @property
    def name(self) -> str:
        return self.listed or self.copy


@dataclass(frozen=True)
class Ruling:
    """Points, a comment, or both."""

    points: Fraction | None = None
    comment: str = ""
    absent: bool = False
    reread: str = ""  # any new text makes it a new ruling, on the copy as it is now

    @property
    def gives_mark(self) -> bool:
        return self.points is not None or self.absent

    def then(self, later: "Ruling") -> "Ruling":
        """Both together. The later mark wins, and comments add up."""
        marking = later if later.gives_mark else self
        comment = "\n".join(dict.fromkeys(filter(None, [self.comment, later.comment])))
        return Ruling(marking.points, comment, marking.absent, later.reread or self.reread)


@dataclass(frozen=True)
class Decision:
    """`set_aside`: its row of the overrides was changed, removed, or can no longer be read."""

    id: int
    student: StudentId
    target: Target
    ruling: Ruling
    out_of: Fraction  # what the question was worth
    made_on: str  # the fingerprint of the copy that the teacher read
    state: Literal["standing", "set_aside", "undone"] = "standing"
    replaces: bool = False  # all the earlier ones on this answer, instead of adding to them
    batch: int = 0  # the id of the first of those that were made, and are undone, together
    pile: str = ""  # the alike answers that it was made for
    when: str = ""  # in ISO 8601
    was_right: bool | None = None  # the grader's verdict at the time, if it had one


@dataclass(frozen=True)
class KnownRow:
    """A filled row of the overrides, and what it was found to be about when it was first read."""

    cells: dict[str, str]
    student: StudentId | None = None
    target: Target | None = None
    decision: int | None = None  # the id of the last one that it made
    is_removed: bool = False  # it is remembered in case it is put back
