"""Naming a mistake from what the code does, never from how it looks."""

from collections.abc import Sequence
from itertools import islice

from grader.attempts.attempt import Attempt, FailedCase, Outcomes, Subject
from grader.attempts.behaviour import same_failure
from grader.attempts.driver.pytest_session import Case
from grader.attempts.loader import Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.diagnosis.slips import Slip, slips
from grader.exercise.model import Exercise, KnownAnswer, Question

_MOST_SLIPS = 40
_MOST_SLOW_SLIPS = 3


class Diagnoser:
    def __init__(
        self, exercise: Exercise, known: Sequence[KnownAnswer], runner: CheckRunner
    ) -> None:
        self.exercise, self.runner = exercise, runner
        self.mistakes = [answer for answer in known if answer.say]
        self.loaders: dict[KnownAnswer, Loader] = {}
        self.outcomes: dict[KnownAnswer, Outcomes] = {}  # as far as each has had to be run

    def diagnose(
        self, question: Question, attempt: Attempt, parsed: ParsedCopy
    ) -> KnownAnswer | Slip | None:
        if not attempt.failures:
            return None
        for mistake in self.mistakes:
            if mistake.question == question.id and self.behaves_like(mistake, attempt):
                return mistake
        # For a short answer, trying nearby values would give the expected one away.
        if parsed.blanks(question) or question.kind == "answer":
            return None
        return self.slip(question, attempt, parsed)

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

    def slip(self, question: Question, attempt: Attempt, parsed: ParsedCopy) -> Slip | None:
        """A common slip is named only if mending it makes every check pass."""
        for _, _, failed in attempt.failures:
            if failed.is_stopped and failed.fault and failed.fault.limit not in ("steps", "depth"):
                return None  # each guess could cost seconds, or a new worker
        loader, limits = attempt.subject.loader, self.runner.limits
        # A wrong guess may loop for ever. Most are ruled out by one case, under tighter limits.
        quick = limits._replace(steps=limits.steps // 10, cpu=limits.cpu / 4)
        _, first_failed, _ = attempt.failures[0]
        slow_guesses = 0
        for slip in islice(slips(loader, question.id, parsed.lines), _MOST_SLIPS):
            mended = Subject(Loader(slip.program, loader.outers), attempt.subject.worker)
            still_failed = self.runner.run_alone([first_failed], mended, quick)[first_failed]
            if not still_failed and self.runner.passes(attempt.checks, mended):
                return slip
            if still_failed and still_failed.is_stopped:
                slow_guesses += 1
            if slow_guesses == _MOST_SLOW_SLIPS:
                break
        return None
