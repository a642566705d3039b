"""What the class is marked on: the questions, their numbers and their points."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from grader.code.shapes import shape, token_lines
from grader.course.names import folded
from grader.course.records.decisions import TWENTY, WHOLE, Target
from grader.errors import UsageError, suggestion
from grader.exercise.model import BLANK, LEVELS, Exercise, Question
from grader.exercise.skills import skills_of

OWN = "(paper)"  # the slug and the kind of a paper test's questions that come from no exercise


@dataclass(frozen=True)
class PaperQuestion:
    """A question, as the paper numbers and weighs it."""

    id: str
    label: str
    points: Fraction
    kind: str
    blanks: int
    skills: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """What stands beside its number. The teacher's own questions have a number alone."""
        return "" if self.kind == OWN else self.id


@dataclass(frozen=True)
class PaperExercise:
    """An exercise of the paper. It holds all that reports need, so that they need no bank."""

    slug: str
    title: str
    items: tuple[PaperQuestion, ...]
    known: tuple[str, ...]  # the shapes of the lines of the skeleton and of the solution
    unscored: tuple[str, ...] = ()  # the numbers of the written questions that are worth nothing
    dropped: tuple[str, ...] = ()  # and of those that the teacher has dropped

    @classmethod
    def of(cls, exercise: Exercise) -> "PaperExercise":
        items = tuple(
            PaperQuestion(
                q.id,
                q.label,
                q.points,
                q.kind,
                q.listing().blanked().count(BLANK),
                skills_of(exercise, q),
            )
            for q in exercise.questions
        )
        labels = [item.label for item in exercise.items if isinstance(item, Question)]
        with_parts = {label.partition(".")[0] for label in labels if "." in label}
        others = with_parts | {item.label for item in items}
        unscored = tuple(label for label in labels if label not in others)
        return cls(
            exercise.slug, exercise.title, items, tuple(sorted(known_lines(exercise))), unscored
        )


def known_lines(exercise: Exercise) -> set[str]:
    code = "\n".join([exercise.solution or "", *map(exercise.code, LEVELS)])
    asked = {question.id for question in exercise.questions}
    return {shape(tokens, asked) for tokens in token_lines(code).values()}


@dataclass(frozen=True)
class Paper:
    sections: tuple[PaperExercise, ...]
    exam: str = ""  # the exam's title; without one, a student is marked on what they handed in

    @classmethod
    def of(cls, exercises: Iterable[Exercise], exam: str = "") -> "Paper":
        return cls(tuple(map(PaperExercise.of, exercises)), exam)

    @property
    def title(self) -> str:
        return self.exam or ", ".join(section.title for section in self.sections)

    @property
    def slugs(self) -> list[str]:
        return [section.slug for section in self.sections]

    @property
    def questions(self) -> list[tuple[str, PaperQuestion]]:
        return [(section.slug, item) for section in self.sections for item in section.items]

    @property
    def targets(self) -> list[Target]:
        return [(slug, item.id) for slug, item in self.questions]

    @property
    def unscored(self) -> list[str]:
        return [self._number(own.slug, label) for own in self.sections for label in own.unscored]

    @property
    def dropped(self) -> list[str]:
        return [self._number(own.slug, label) for own in self.sections for label in own.dropped]

    def section(self, slug: str) -> PaperExercise:
        return self.sections[self.slugs.index(slug)]

    def item(self, target: Target) -> PaperQuestion | None:
        return next((q for slug, q in self.questions if (slug, q.id) == target), None)

    def label(self, slug: str, item: PaperQuestion) -> str:
        return self._number(slug, item.label)

    def _number(self, slug: str, label: str) -> str:
        """`3`, or `2-3` for question 3 of the second exercise."""
        return f"{self.slugs.index(slug) + 1}-{label}" if self.sections[1:] else label

    def worth(self, target: Target) -> Fraction | None:
        """None if the paper does not set this question."""
        if target == WHOLE:
            return TWENTY
        item = self.item(target)
        return item.points if item else None

    def slugs_called(self, text: str) -> list[str]:
        """The exercises with this slug, title or rank. An empty text means any."""
        return [
            section.slug
            for rank, section in enumerate(self.sections, 1)
            if folded(text) in ("", folded(section.slug), folded(section.title), str(rank))
        ]

    def target(self, exercise: str, question: str) -> Target:
        """The question that the teacher means, by its id or by the number that it has now."""
        sections = [s for s in self.sections if s.slug in self.slugs_called(exercise)]
        if not sections:
            hint = suggestion(exercise, self.slugs)
            raise UsageError("classroom.no_exercise", name=exercise, hint=hint)
        items = [(section.slug, item) for section in sections for item in section.items]
        found = [(slug, item.id) for slug, item in items if item.id == question] or [
            (slug, item.id)
            for slug, item in items
            if _bare(question) in map(_bare, (item.id, item.label, self.label(slug, item)))
        ]
        if len(found) == 1:
            return found[0]
        if found:
            raise UsageError("classroom.which_exercise", name=question)
        if folded(question) not in ("", "total"):
            hint = suggestion(question, {item.id for _, item in items} | {"total"})
            raise UsageError("classroom.no_question", name=question, hint=hint)
        if len(sections) < len(self.sections):
            raise UsageError("classroom.whole_exercise")
        return WHOLE


def _bare(label: str) -> str:
    """`2a` for `Q2.a`."""
    return re.sub(r"^(question|q) ?(?=\d)| (?=\D)", "", folded(label))
