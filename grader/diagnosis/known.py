"""Recognising the author's known mistakes from what the code does, never from how it looks."""

from collections.abc import Sequence

from grader.attempts.attempt import Attempt, FailedCase, Outcomes
from grader.attempts.behaviour import same_failure
from grader.attempts.driver.pytest_session import Case
from grader.attempts.loader import Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.exercise.model import Exercise, KnownAnswer, Question


class KnownMistakes:
    def __init__(
        self, exercise: Exercise, known: Sequence[KnownAnswer], runner: CheckRunner
    ) -> None:
        self.exercise, self.runner = exercise, runner
        self.mistakes = [answer for answer in known if answer.say]
        self.loaders: dict[KnownAnswer, Loader] = {}
        self.outcomes: dict[KnownAnswer, Outcomes] = {}  # as far as each has had to be run

    def find(self, question: Question, attempt: Attempt) -> KnownAnswer | None:
        if not attempt.failures:
            return None
        own = (mistake for mistake in self.mistakes if mistake.question == question.id)
        return next((mistake for mistake in own if self.behaves_like(mistake, attempt)), None)

    def behaves_like(self, mistake: KnownAnswer, attempt: Attempt) -> bool:
        """It passes and fails the same cases, with the same values."""

        def differs(case: Case, failed: FailedCase | None) -> bool:
            return case not in attempt.outcomes or not same_failure(attempt.outcomes[case], failed)

        known = self.outcomes.get(mistake, {})
        if any(differs(*outcome) for outcome in known.items()):
            return False
        if len(known) == len(attempt.outcomes):
            return True
        if mistake not in self.loaders:
            self.loaders[mistake] = ParsedCopy.of_text(mistake.source, self.exercise).loader
        subject = self.runner.trusted(self.loaders[mistake])
        known = self.runner.run(attempt.checks, subject, until=differs).outcomes
        self.outcomes[mistake] = known
        return len(known) == len(attempt.outcomes) and not differs(*next(reversed(known.items())))
