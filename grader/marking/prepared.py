"""An exercise that is ready to mark copies."""

import copy
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Self

from grader.attempts.collection import Check
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.attempts.workers import transport_for
from grader.diagnosis.known import KnownMistakes
from grader.errors import ExerciseError
from grader.exercise.model import Exercise, KnownAnswer, Question
from grader.locating.contents import ExerciseCode
from grader.marking.assist import REFERENCE, Assistant
from grader.sandbox.transports import Transport, TransportName

if TYPE_CHECKING:
    from grader.diagnosis.models import Models


class PreparedExercise:
    """What all the copies of an exercise share: its checks, its reference, its workers.

    Without `hidden`, only the public checks run and the solution is never read.
    Without `mends`, wrong answers are not mended, which is quicker.
    Without `shares`, each copy is run in full, which is quicker only if it is the only one.
    """

    def __init__(
        self,
        exercise: Exercise,
        *,
        hidden: bool = True,
        mends: bool = True,
        shares: bool = True,
        transport: Transport | TransportName | None = None,
        known: Sequence[KnownAnswer] | None = None,
    ) -> None:
        if hidden and exercise.solution is None:
            raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
        self.hidden, self.mends, self.shares = hidden, mends, shares
        self._read(exercise)
        with ExitStack() as opened:
            if transport is None or isinstance(transport, str):
                transport = opened.enter_context(closing(transport_for(exercise, transport)))
            self.transport = transport
            self.runner = CheckRunner(
                exercise, transport, self.reference, hidden=hidden, shares=shares
            )
            opened.callback(self.runner.close)
            self._learn(known)
            self.resources = opened.pop_all()

    def for_variant(self, exercise: Exercise) -> Self:
        """The same exercise with other values. It serves for as long as this one is open."""
        if exercise.variant == self.exercise.variant:
            return self
        other = copy.copy(self)
        other._read(exercise)
        other.runner = self.runner.for_variant(exercise, other.reference)
        other._learn(None)
        return other

    def _read(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.known_models: dict[str, Models] = {}
        self.coded = [question for question in exercise.questions if question.kind != "written"]
        model = exercise.solution if self.hidden else exercise.code()
        self.code = ExerciseCode(ParsedCopy.of_text(model or "", exercise, REFERENCE))
        self.reference = self.code.model.loader
        self.assistants: dict[str, Assistant] = {}

    def _learn(self, known: Sequence[KnownAnswer] | None) -> None:
        if known is None:
            # Not at the top: the browser is given `known`, and lacks what reads the file.
            from grader.exercise.answers import read_known_answers

            known = read_known_answers(self.exercise) if self.hidden else []
        self.known, self.mistakes = known, KnownMistakes(self.exercise, known, self.runner)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.resources.close()

    def counted(self, question: Question) -> list[Check]:
        """When marking, a check of weight 0 is only run if the question has no other."""
        checks = self.runner.checks[question.id]
        required = {main for check in checks if check.weight for main in check.requires}
        weighed = [check for check in checks if check.weight or check in required]
        return weighed if self.hidden and any(check.weight for check in checks) else checks

    def assistant(self, question: Question) -> Assistant | None:
        index = self.coded.index(question)
        if not self.hidden or not (index or question.is_method):
            return None
        if question.id not in self.assistants:
            self.assistants[question.id] = Assistant(self.reference, self.coded, index)
        return self.assistants[question.id]

    def models(self, question: Question) -> "Models":
        if question.id not in self.known_models:
            # Not at the top: a right copy never needs it.
            from grader.diagnosis.models import Models

            checks = self.counted(question)
            models = Models(self.exercise, question, checks, self.runner, self.known)
            self.known_models[question.id] = models
        return self.known_models[question.id]
