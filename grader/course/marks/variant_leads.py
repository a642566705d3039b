"""Which variant a copy counts on, and those that fit another. docs/variants.md has the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from grader.course.records.adjustments import ChooseVariant
from grader.course.records.allotments import Allotment, Allotments
from grader.course.records.assignment import MarkedCopy, Submission
from grader.course.versions import text_key
from grader.exercise.model import Variant, tags_in
from grader.marking import facts
from grader.marking.result import QuestionResult, Result

_LOST = ("failed", "limit")


class Earnings(NamedTuple):
    """What a copy earns on the paper."""

    points: Fraction
    right: int  # how many of its questions


@dataclass(frozen=True)
class VariantLead:
    """A copy that does not seem to answer its author's statement."""

    own: MarkedCopy | None  # on the author's variant, unless it was taken for someone else's
    other: MarkedCopy | None  # on the one that it fits, if that is known
    owners: tuple[str, ...] = ()  # those who have that one; an empty name for the common statement
    letter: str = ""  # or else its letter
    fits_its_name: bool = False  # `own` is the common statement, and `other` what the name gives

    @property
    def marked(self) -> MarkedCopy:
        found = self.own or self.other
        assert found
        return found

    @property
    def is_borrowed(self) -> bool:
        """It fits a variant that belongs to some classmates."""
        return any(self.owners)

    @property
    def slug(self) -> str:
        return self.marked.result.exercise

    def awaited(self, result: Result) -> Result:
        """Until it is settled, nothing is taken off, nor given on another student's variant."""

        def held(question: QuestionResult) -> QuestionResult:
            is_lost = question.status in _LOST
            if not (is_lost or (question.is_right and not self.own)):
                return question
            why = (facts.OtherVariant(),)
            return QuestionResult(
                question.id, "to_review", Fraction(), question.max, why, question.span
            )

        return replace(result, questions=tuple(map(held, result.questions)))


@dataclass(frozen=True)
class VariantJudge:
    allotments: Allotments
    choices: Sequence[ChooseVariant]
    score: Callable[[MarkedCopy], Earnings]

    def settled(
        self, submission: Submission, authors: Sequence[str]
    ) -> tuple[Submission, tuple[VariantLead, ...]]:
        """With each copy on the variant that counts."""
        found = [self._judged(submission, marked, authors) for marked in submission.copies]
        copies = tuple(each.marked if isinstance(each, VariantLead) else each for each in found)
        leads = tuple(each for each in found if isinstance(each, VariantLead))
        return replace(submission, copies=copies), leads

    def _judged(
        self, submission: Submission, marked: MarkedCopy, authors: Sequence[str]
    ) -> MarkedCopy | VariantLead:
        if marked.result.variant is None:
            return marked
        slug, key = marked.result.exercise, text_key(marked)
        # The same text, on each variant that it was marked on.
        readings = [marked, *(rival for rival in submission.rivals if text_key(rival) == key)]
        if chosen := self._chosen(submission.name, readings):
            return chosen
        rows = [row for name in authors if (row := self.allotments.of(name, slug))]
        tags = set(tags_in(marked.copy.all_text, slug))
        due = self._due_codes(readings, rows, tags)
        own = max((r for r in readings if code_of(r) in due), key=self.score, default=None)
        other = max((r for r in readings if code_of(r) not in due), key=self.score, default=None)
        # Whether it is known which statement its author had.
        is_sure = tags <= due if tags else any(row.is_handed_out for row in rows)
        if own is None or (other and self._fits_better(other, own, is_sure=is_sure)):
            return self._lead(own, other, rows)
        is_unknown = tags and tags.isdisjoint(map(code_of, readings))
        has_lost = any(question.status in _LOST for question in own.result.questions)
        return VariantLead(own, None) if is_unknown and has_lost else own

    def _chosen(self, name: str, readings: list[MarkedCopy]) -> MarkedCopy | None:
        """By the teacher."""
        key = text_key(readings[0])
        for choice in reversed(self.choices):
            for reading in readings:
                if (choice.copy, choice.text, choice.code) == (name, key, code_of(reading)):
                    return reading
        return None

    def _due_codes(
        self, readings: list[MarkedCopy], rows: list[Allotment], tags: set[str]
    ) -> set[str]:
        """The variants that it should answer: those of its authors, or an open common statement."""
        due = {row.variant.code for row in rows} or {code_of(readings[0])}
        common = self.allotments.open_code(readings[0].result.exercise)
        if not common or not tags <= {common}:
            return due
        # One more right answer may be a mistake that happens to suit the author's own values.
        right = {code_of(reading): self.score(reading).right for reading in readings}
        is_on_own = any(right.get(code, 0) >= right.get(common, 0) + 2 for code in due)
        return due if is_on_own else {common}

    def _fits_better(self, other: MarkedCopy, own: MarkedCopy, *, is_sure: bool) -> bool:
        """One mistyped number makes some other variant too: it is no lead unless someone has it."""
        on_other, on_own = self.score(other), self.score(own)
        if not is_sure:
            return on_other.points > on_own.points
        is_better = on_other.points > on_own.points and on_other.right > on_own.right
        is_far = len(set(_variant(other).values) - set(_variant(own).values)) > 1
        return is_better and (is_far or any(row.name or row.letter for row in self._owners(other)))

    def _lead(
        self, own: MarkedCopy | None, other: MarkedCopy | None, rows: list[Allotment]
    ) -> VariantLead:
        if own and other and any(row.variant.code == code_of(other) for row in rows):
            return VariantLead(own, other, fits_its_name=True)
        owners = self._owners(other) if other else []
        # One that only comes nearer is no ground to name a classmate.
        if own and other and self.score(other).right <= self.score(own).right:
            owners = [row for row in owners if row.letter or not row.name]
        letter = next((row.letter for row in owners), "")
        return VariantLead(own, other, () if letter else tuple(row.name for row in owners), letter)

    def _owners(self, reading: MarkedCopy) -> list[Allotment]:
        return self.allotments.with_code(reading.result.exercise, code_of(reading))


def code_of(marked: MarkedCopy) -> str:
    return _variant(marked).code


def _variant(marked: MarkedCopy) -> Variant:
    return marked.result.variant or Variant("")
