"""Which variant a copy counts on, and those that fit another. docs/variants.md has the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from grader.course.records.adjustments import ChooseVariant
from grader.course.records.allotments import Allotment, Allotments
from grader.course.records.assignment import MarkedCopy, Submission
from grader.course.versions import text_key
from grader.exercise.model import Variant, tags_in
from grader.marking import facts
from grader.marking.result import QuestionResult, Result

# What a copy earns on the paper, and how many of its questions are right.
Scorer = Callable[[MarkedCopy], tuple[Fraction, int]]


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
            is_lost = question.status in ("failed", "limit")
            if not (is_lost or (question.is_right and not self.own)):
                return question
            why = (facts.OtherVariant(),)
            return QuestionResult(
                question.id, "to_review", Fraction(), question.max, why, question.span
            )

        return replace(result, questions=tuple(map(held, result.questions)))


@dataclass(frozen=True)
class Judge:
    allotments: Allotments
    choices: Sequence[ChooseVariant]
    score: Scorer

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
        readings = [marked, *(rival for rival in submission.rivals if text_key(rival) == key)]
        for choice in reversed(self.choices):
            for reading in readings if (choice.copy, choice.text) == (submission.name, key) else ():
                if code_of(reading) == choice.code:
                    return reading
        rows = [row for name in authors if (row := self.allotments.of(name, slug))]
        due = {row.variant.code for row in rows} or {code_of(marked)}
        tags, common = set(copy_tags(marked)), self.allotments.open_code(slug)
        if common and tags <= {common}:
            # One more right answer may be a mistake that happens to suit the author's own values.
            right = {code_of(reading): self.score(reading)[1] for reading in readings}
            if all(right.get(code, 0) < right.get(common, 0) + 2 for code in due):
                due = {common}
        own = max((r for r in readings if code_of(r) in due), key=self.score, default=None)
        other = max((r for r in readings if code_of(r) not in due), key=self.score, default=None)
        owners = self.allotments.with_code(slug, code_of(other)) if other else []
        if own is None or (other and self._fits(other, own, tags, due, rows, owners)):
            if own and other and any(row.variant.code == code_of(other) for row in rows):
                return VariantLead(own, other, fits_its_name=True)
            # One that only comes nearer is no ground to name a classmate.
            if own and other and self.score(other)[1] <= self.score(own)[1]:
                owners = [row for row in owners if row.letter or not row.name]
            letter = next((row.letter for row in owners), "")
            names = () if letter else tuple(row.name for row in owners)
            return VariantLead(own, other, names, letter)
        is_unknown = tags and tags.isdisjoint(map(code_of, readings))
        has_lost = any(q.status in ("failed", "limit") for q in own.result.questions)
        return VariantLead(own, None) if is_unknown and has_lost else own

    def _fits(
        self,
        other: MarkedCopy,
        own: MarkedCopy,
        tags: set[str],
        due: set[str],
        rows: list[Allotment],
        owners: list[Allotment],
    ) -> bool:
        """One mistyped number makes some other variant too: it is no lead unless someone has it."""
        (points, right), (own_points, own_right) = self.score(other), self.score(own)
        is_sure = tags <= due if tags else any(row.is_handed_out for row in rows)
        if not is_sure:
            return points > own_points
        is_far = len(set(_variant(other).values) - set(_variant(own).values)) > 1
        return (
            points > own_points
            and right > own_right
            and (is_far or any(row.name or row.letter for row in owners))
        )


def copy_tags(marked: MarkedCopy) -> list[str]:
    return tags_in(marked.copy.all_text, marked.result.exercise)


def code_of(marked: MarkedCopy) -> str:
    return _variant(marked).code


def _variant(marked: MarkedCopy) -> Variant:
    return marked.result.variant or Variant("")
