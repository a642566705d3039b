"""A marked copy, and the JSON that it is printed and stored as."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any, Literal

from grader.attempts.failure import Picture
from grader.intake.model import Skipped
from grader.messages import Language, rounded

FORMAT = 1

Status = Literal["passed", "assisted", "failed", "unanswered", "limit", "to_review", "grader_error"]


@dataclass(frozen=True)
class QuestionResult:
    id: str
    label: str
    status: Status
    score: Fraction
    max: Fraction
    explanation: str = ""  # the feedback, without its picture
    diagnosis: str = ""
    picture: Picture | None = None
    lines: tuple[int, ...] = ()  # the faulty lines, in `Copy.source`
    span: tuple[int, ...] = ()  # the first and last line of the answer there
    rests_on: tuple[str, ...] = ()  # the earlier questions that it uses and that lost points

    @property
    def feedback(self) -> str:
        """All the text that the student may read."""
        return f"{self.explanation}\n{self.picture.text()}" if self.picture else self.explanation

    @property
    def pending(self) -> bool:
        """Its score is not a verdict: the teacher has the last word."""
        return self.status in ("to_review", "grader_error")

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "label": self.label,
            "status": self.status,
            "score": rounded(self.score),
            "max": rounded(self.max),
            "exact": [str(self.score), str(self.max)],
            "feedback": self.feedback,
            "diagnosis": self.diagnosis,
            "picture": asdict(self.picture) if self.picture else None,
            "lines": list(self.lines),
            "span": list(self.span),
            "rests_on": list(self.rests_on),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "QuestionResult":
        picture = Picture(**data["picture"]) if data["picture"] else None
        return cls(
            id=data["id"],
            label=data["label"],
            status=data["status"],
            score=Fraction(data["exact"][0]),
            max=Fraction(data["exact"][1]),
            explanation=data["feedback"].removesuffix(f"\n{picture.text()}" if picture else ""),
            diagnosis=data["diagnosis"],
            picture=picture,
            lines=tuple(data["lines"]),
            span=tuple(data["span"]),
            rests_on=tuple(data["rests_on"]),
        )


@dataclass(frozen=True)
class Result:
    student: str
    exercise: str
    file: str
    questions: tuple[QuestionResult, ...]
    notes: tuple[str, ...] = ()
    confinement: str = ""  # empty if no code was run
    errors: tuple[str, ...] = ()  # for the teacher alone: what is behind each `grader_error`

    @property
    def score(self) -> Fraction:
        return sum((question.score for question in self.questions), Fraction())

    @property
    def max(self) -> Fraction:
        return sum((question.max for question in self.questions), Fraction())

    @property
    def mark(self) -> Fraction:
        """Out of 20."""
        return 20 * self.score / self.max if self.max else Fraction()

    def to_json(self) -> dict[str, Any]:
        return {
            "student": self.student,
            "exercise": self.exercise,
            "file": self.file,
            "score": rounded(self.score),
            "max": rounded(self.max),
            "notes": list(self.notes),
            "confinement": self.confinement,
            "errors": list(self.errors),
            "questions": [question.to_json() for question in self.questions],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Result":
        return cls(
            student=data["student"],
            exercise=data["exercise"],
            file=data["file"],
            questions=tuple(map(QuestionResult.from_json, data["questions"])),
            notes=tuple(data["notes"]),
            confinement=data["confinement"],
            errors=tuple(data["errors"]),
        )


def confinement(results: Iterable[Result]) -> str:
    """The weakest confinement under which any of these copies ran."""
    held = {result.confinement for result in results}
    return next((name for name in ("none", "guard", "landlock") if name in held), "unused")


def document(results: list[Result], skipped: list[Skipped], say: Language) -> dict[str, Any]:
    """What `--json` prints."""
    return {
        "format": FORMAT,
        "confinement": confinement(results),
        "copies": [result.to_json() for result in results],
        "skipped": [
            {"file": file.file, "student": file.student, "reason": say.text(file.reason)}
            for file in skipped
        ],
    }
