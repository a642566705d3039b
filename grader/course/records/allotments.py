"""Who has which variant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grader.course.names import Directory, in_any_order, without_number
from grader.exercise.model import Variant


@dataclass(frozen=True)
class Allotment:
    """One student's variant of one exercise. With no name: a lettered version, or the default."""

    name: str
    slug: str
    variant: Variant
    letter: str = ""
    is_handed_out: bool = False  # or else it follows from the name
    # With `variants: optional`, until the teacher gives some out: this is the common statement,
    # and any student is taken to have had it.
    is_open: bool = False


def name_key(name: str) -> str:
    """What a student's variant follows from: never change it."""
    return in_any_order(without_number(name))


class Allotments:
    def __init__(self, rows: Iterable[Allotment]) -> None:
        self.rows = tuple(rows)
        self._by_key = {(name_key(row.name), row.slug): row for row in reversed(self.rows)}
        self._handed_out = Directory((row.name, row) for row in self.rows if row.is_handed_out)

    def of(self, name: str, slug: str) -> Allotment | None:
        """What was handed out wins, under any spelling of the name."""
        row = self._by_key.get((name_key(name), slug))
        if row and row.is_handed_out:
            return row
        alike = (each for each in self._handed_out.alike(without_number(name)) if each.slug == slug)
        return next(alike, row)

    def of_student(self, name: str, slugs: Iterable[str]) -> list[Allotment]:
        return [row for slug in slugs if (row := self.of(name, slug))]

    def open_code(self, slug: str) -> str:
        """That of the common statement, if anyone may have had it."""
        return next((row.variant.code for row in self.rows if row.slug == slug and row.is_open), "")

    def with_code(self, slug: str, code: str) -> list[Allotment]:
        return [row for row in self.rows if (row.slug, row.variant.code) == (slug, code)]


def number_of(own: Sequence[Allotment]) -> str:
    """The letter of a student's statement, or else the number of each of its exercises."""
    return next((row.letter for row in own), "") or " · ".join(row.variant.code for row in own)
