"""An exercise, as every other part of the kit sees it."""

import ast
import re
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Literal

from grader.code.trees import BLANK as BLANK
from grader.sandbox.worker.limits import Limits

Level = Literal["complete", "write"]
LEVELS: tuple[Level, ...] = ("complete", "write")

POINTS_PATTERN = r"\d+(?:[.,]\d+|/[1-9]\d*)?"  # 2, 1.5, 1,5 or 3/2

# `answer`: a variable set by one assignment. `script`: a variable that takes more than that.
# `written`: a proof or an explanation, which no check can mark.
Kind = Literal["function", "script", "answer", "written"]


ScaleName = Literal["concours", "checks"]
SCALES: tuple[ScaleName, ...] = ("concours", "checks")


@dataclass(frozen=True)
class Scale:
    """`checks` gives the points of the checks that pass. `concours` adds what a mend proves."""

    name: ScaleName = "concours"
    slip_cost: Fraction = Fraction(1, 10)  # as a share of the question

    def chosen(self, choice: "ScaleChoice") -> "Scale":
        cost = self.slip_cost if choice.slip_cost is None else choice.slip_cost
        return Scale(choice.name or self.name, cost)


@dataclass(frozen=True)
class ScaleChoice:
    """What the teacher has said of the scale, in an exam file or in a command."""

    name: ScaleName | None = None
    slip_cost: Fraction | None = None


def share_of(text: str) -> Fraction:
    """`0,1`, `1/10` or `10 %`. Raises `ValueError` unless it is from 0 to 1."""
    found = re.fullmatch(
        r"(\d{1,9}(?:\.\d{1,9}|/[1-9]\d{0,9})?)(%?)", "".join(text.split()).replace(",", ".")
    )
    if not found or (share := Fraction(found[1]) / (100 if found[2] else 1)) > 1:
        raise ValueError(text)
    return share


@dataclass(frozen=True)
class Prose:
    """Markdown, with the line of its file on which it starts."""

    markdown: str
    line: int


@dataclass(frozen=True)
class Part:
    """A heading between questions."""

    title: str
    line: int


@dataclass(frozen=True)
class ListingPiece:
    """A stretch of code, given to the student or hidden by a blank."""

    text: str
    hidden: bool = False


@dataclass(frozen=True)
class Listing:
    """The code under a question. One that `continues` goes on with the function begun above."""

    pieces: tuple[ListingPiece, ...] = ()
    continues: bool = False

    def filled(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def blanked(self, blank: str = BLANK) -> str:
        return "".join(blank if piece.hidden else piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Question:
    id: str  # empty for a heading that only gathers sub-questions, or a bare prompt
    number: int
    letter: str  # `a`, `b`... for a sub-question, else empty
    points: Fraction
    line: int
    title: str
    wording: dict[Level, Prose]
    hints: tuple[Prose, ...]
    kind: Kind
    outer: str = ""  # the function that it is nested in, or the class of a method
    span: tuple[int, int] = (0, 0)  # its answer, as offsets in the solution
    blanks: tuple[tuple[int, int], ...] = ()  # likewise, what level `complete` hides
    weights: tuple[Fraction, ...] = ()  # of each blank; none if the solution marks none
    listings: dict[Level, Listing] = field(default_factory=dict)
    is_method: bool = False
    is_reviewed: bool = False  # it has code and no check: the teacher reads the answer
    skills: tuple[str, ...] = ()  # as its heading names them

    @property
    def label(self) -> str:
        """`3`, or `9.b`."""
        return f"{self.number}.{self.letter}" if self.letter else str(self.number)

    def listing(self, level: Level = "complete") -> Listing:
        return self.listings.get(level, Listing())


@dataclass(frozen=True)
class KnownAnswer:
    """An entry of answers.toml: the whole solution, with one question answered in another way."""

    question: str
    source: str
    say: str  # what to tell the student; empty for a right answer
    line: int  # in answers.toml

    @property
    def is_mistake(self) -> bool:
        return bool(self.say)


@dataclass(frozen=True)
class Variant:
    """The values of an exercise's `# vary` parameters. Stored results hold it."""

    code: str  # its number, `17-2-KQX`: the rank of each choice, then three check letters
    values: tuple[tuple[str, str], ...] = ()  # each name, with its value as it is written in code

    def as_dict(self) -> dict[str, object]:
        return {name: ast.literal_eval(text) for name, text in self.values}

    def tag(self, slug: str) -> str:
        """What a skeleton bears."""
        return f"[{slug} {self.code}]"


def tags_in(text: str, slug: str) -> list[str]:
    """The numbers of the skeletons that a text was made from."""
    return re.findall(rf"\[{re.escape(slug)} ((?:\d+-)+[A-Z]{{3}})\]", text)


@dataclass(frozen=True)
class Exercise:
    slug: str
    bank: Path
    title: str
    themes: tuple[str, ...]
    difficulty: int | None  # `level` in the front matter: 1 to 3
    duration: int | None  # minutes
    limits: Limits
    items: tuple[Prose | Part | Question, ...]
    imports: str  # the lines that open the solution, given before the first question
    solution: str | None  # solution.py without its markers; None in a handed-out bank
    variant: Variant | None = None  # if it varies; a handed-out bank has none of its values

    @property
    def all_questions(self) -> list[Question]:
        """With the bare prompts, and the headings that only gather sub-questions."""
        return [item for item in self.items if isinstance(item, Question)]

    @property
    def questions(self) -> tuple[Question, ...]:
        """The questions that get a result: all but the unscored written ones."""
        return tuple(q for q in self.all_questions if q.points or q.kind != "written")

    @property
    def points(self) -> Fraction:
        return sum((question.points for question in self.questions), Fraction())

    @property
    def public(self) -> Path:
        """The folder that is handed out."""
        return self.bank / "exercises" / self.slug

    @property
    def private(self) -> Path:
        """The folder that is never handed out."""
        return self.bank / "solutions" / self.slug

    def code(self, level: Level = "complete") -> str:
        """The skeleton's code alone, without the statement."""
        listings = [question.listing(level).blanked() for question in self.questions]
        return "\n".join([self.imports, *listings]) + "\n"


def named(exercise: Exercise) -> list[Question]:
    """The questions that have an id, with the written ones that are worth nothing."""
    return [question for question in exercise.all_questions if question.id]
