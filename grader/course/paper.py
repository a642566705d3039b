"""What the class is marked on: the questions, their numbers and their points."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

from grader.course.shapes import shape, token_lines
from grader.exercise.model import BLANK, LEVELS, Exercise


@dataclass(frozen=True)
class Item:
    """A question, as the paper numbers and weighs it."""

    id: str
    label: str
    points: Fraction
    kind: str
    blanks: int


@dataclass(frozen=True)
class Section:
    """An exercise of the paper. It holds all that reports need, so that they need no bank."""

    slug: str
    title: str
    items: tuple[Item, ...]
    known: tuple[str, ...]  # the shapes of the lines of the skeleton and of the solution

    @classmethod
    def of(cls, exercise: Exercise) -> "Section":
        items = tuple(
            Item(q.id, q.label, q.points, q.kind, q.listing().blanked().count(BLANK))
            for q in exercise.questions
        )
        code = "\n".join([exercise.solution or "", *map(exercise.code, LEVELS)])
        asked = {item.id for item in items}
        known = {shape(tokens, asked) for tokens in token_lines(code).values()}
        return cls(exercise.slug, exercise.title, items, tuple(sorted(known)))

    def to_json(self) -> dict[str, Any]:
        items = [asdict(item) | {"points": str(item.points)} for item in self.items]
        return {"slug": self.slug, "title": self.title, "items": items, "known": self.known}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Section":
        items = (Item(**item | {"points": Fraction(item["points"])}) for item in data["items"])
        return cls(data["slug"], data["title"], tuple(items), tuple(data["known"]))


@dataclass(frozen=True)
class Paper:
    sections: tuple[Section, ...]
    exam: str = ""  # the exam's title; without one, a student is marked on what they handed in

    @classmethod
    def of(cls, exercises: Iterable[Exercise], exam: str = "") -> "Paper":
        return cls(tuple(map(Section.of, exercises)), exam)

    @property
    def title(self) -> str:
        return self.exam or ", ".join(section.title for section in self.sections)

    @property
    def slugs(self) -> list[str]:
        return [section.slug for section in self.sections]

    @property
    def questions(self) -> list[tuple[str, Item]]:
        return [(section.slug, item) for section in self.sections for item in section.items]

    def label(self, slug: str, item: Item) -> str:
        """`3`, or `2-3` for question 3 of the second exercise."""
        return f"{self.slugs.index(slug) + 1}-{item.label}" if self.sections[1:] else item.label
