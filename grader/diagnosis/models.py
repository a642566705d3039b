"""What the answers to one question are compared with, kept from one copy to the next."""

from collections.abc import Hashable, Sequence
from functools import cached_property, lru_cache

from grader.attempts.collection import Check
from grader.attempts.runner import CheckRunner
from grader.code.names import Effects, uses
from grader.code.passages import Extents
from grader.code.trees import BLANK
from grader.diagnosis.alignment import Alignment, Span
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Draft
from grader.diagnosis.fills import follows_skeleton, given_lines
from grader.diagnosis.mend import Diagnosis
from grader.diagnosis.yardstick import Yardstick
from grader.exercise.model import Exercise, KnownAnswer, Level, Question


class Models:
    """`model` is the solution, or without it the skeleton, and `blanks` are places in its text.

    `donors` are the right answers that a mend may borrow from, the solution first.
    """

    def __init__(
        self,
        exercise: Exercise,
        question: Question,
        checks: list[Check],
        runner: CheckRunner,
        known: Sequence[KnownAnswer],
    ) -> None:
        self.exercise, self.question, self.runner = exercise, question, runner
        self.blanks: Sequence[Span] = question.blanks
        self.donors: list[AnswerText] = []
        if runner.hidden:
            rights = [k.source for k in known if k.question == question.id and not k.say]
            self.donors = [self.read(text) for text in (exercise.solution or "", *rights)]
            self.model = self.donors[0]
        else:
            self.model = self.read(exercise.code())
            self.blanks = [(t.start, t.end) for t in self.model.tokens if BLANK in t.text]
        self.yardstick = Yardstick(checks, runner)
        self.diagnoses: dict[Hashable, Diagnosis] = {}  # of the excerpts that were searched
        # One mend asks for it several times, for an answer and for the same without its slips.
        self.aligned = lru_cache(maxsize=2)(self._aligned)

    @cached_property
    def names(self) -> set[str]:
        """Those of a copy that a mend may come to use: the checks' and the right answers'."""
        runs = self.yardstick.runs.values()
        names = {goal.name for run in runs for goal in run.goals}
        names.update(name for run in runs for name in run.trees)
        roots = (root for donor in self.donors for root in donor.roots)
        return names.union(*(Effects.of(uses(root)).reads for root in roots))

    def _aligned(self, answer: AnswerText) -> Alignment:
        return Alignment(self.model, answer, self.blanks)

    def read(self, source: str, extents: Extents | None = None) -> AnswerText:
        return AnswerText(Draft.of(source), self.exercise, self.question, extents)

    def given_lines(self, answer: AnswerText, level: Level) -> set[int]:
        """Those of the copy that the student did not write."""
        if answer.is_too_long or not answer.clauses:
            return set()
        alignment = self.aligned(answer)
        given = given_lines(alignment)
        if level == "complete" and follows_skeleton(alignment):
            return given
        headers = (clause for clause in answer.python if clause.words[0] == "def")
        return given & {answer.draft.origin_at(clause.start) for clause in headers}
