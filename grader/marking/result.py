"""A marked copy: the points of each question, and the facts behind them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from grader.diagnosis.mend import Mend
from grader.exercise.model import Variant
from grader.marking.facts import Fact
from grader.messages import Message

Status = Literal["passed", "assisted", "failed", "unanswered", "limit", "to_review", "grader_error"]
RIGHT: tuple[Status, ...] = ("passed", "assisted")
PENDING: tuple[Status, ...] = ("grader_error", "to_review")


@dataclass(frozen=True)
class QuestionResult:
    id: str
    status: Status
    score: Fraction  # what the checks give, until a scale is applied
    max: Fraction
    facts: tuple[Fact, ...] = ()  # the most useful first
    span: tuple[int, ...] = ()  # the first and last line of the answer, in `Copy.source`
    rests_on: tuple[str, ...] = ()  # the earlier questions that it uses and that lost points
    behaviour: str = ""  # the same for wrong answers that do the same thing; empty if none was run
    mend: Mend | None = None

    @property
    def is_right(self) -> bool:
        return self.status in RIGHT

    @property
    def pending(self) -> bool:
        """Its score is not a verdict: the teacher has the last word."""
        return self.status in PENDING


@dataclass(frozen=True)
class Result:
    student: str
    exercise: str
    file: str
    questions: tuple[QuestionResult, ...]
    notes: tuple[Message, ...] = ()
    confinement: str = ""  # empty if no code was run
    errors: tuple[Message, ...] = ()  # for the teacher alone: what is behind each `grader_error`
    fallback: str = ""  # why its confinement is only `guard`
    variant: Variant | None = None  # that it was marked on


def weakest(confinements: Iterable[str]) -> str:
    """The weakest of the confinements under which some copies ran."""
    held = set(confinements)
    return next((name for name in ("none", "guard", "landlock") if name in held), "unused")
