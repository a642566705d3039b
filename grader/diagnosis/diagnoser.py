"""Naming a mistake from what the code does, never from how it looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import pytest

from grader.attempts.attempt import Attempt, CheckRunner, FailedCase
from grader.attempts.behaviour import same_failure
from grader.attempts.loader import Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.diagnosis.slips import slips
from grader.exercise.model import Exercise, KnownAnswer, Question
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle

_MOST_SLIPS = 40


@dataclass(frozen=True)
class Trial:
    """An attempt, with what it takes to try the same code again."""

    attempt: Attempt
    loader: Loader
    worker: WorkerHandle


@dataclass(frozen=True)
class Diagnosis:
    text: Message | str
    line: int = 0


class Diagnoser:
    def __init__(self, exercise: Exercise, known: Sequence[KnownAnswer]) -> None:
        self.exercise = exercise
        self.mistakes = [answer for answer in known if answer.say]
        self.loaders: dict[KnownAnswer, Loader] = {}
        self.outcomes: dict[tuple[KnownAnswer, pytest.Function], FailedCase | None] = {}

    def diagnose(
        self, question: Question, trial: Trial, parsed: ParsedCopy, runner: CheckRunner
    ) -> Diagnosis | None:
        outcomes = trial.attempt.outcomes
        # Failed items first: nearly every wrong guess is ruled out by the first of them.
        items = sorted(outcomes, key=lambda item: outcomes[item] is None)
        if not any(outcomes.values()):
            return None
        for mistake in self.mistakes:
            if mistake.question == question.id and all(
                same_failure(outcomes[item], self.outcome(mistake, item, runner)) for item in items
            ):
                return Diagnosis(mistake.say)
        items += [
            item for check in trial.attempt.checks for item in check.items if item not in outcomes
        ]
        return None if parsed.blanks(question) else _slip(question, trial, parsed, items, runner)

    def outcome(
        self, mistake: KnownAnswer, item: pytest.Function, runner: CheckRunner
    ) -> FailedCase | None:
        if mistake not in self.loaders:
            self.loaders[mistake] = ParsedCopy.of_text(mistake.source, self.exercise).loader
        if (mistake, item) not in self.outcomes:
            miss = runner.run(item, self.loaders[mistake], runner.trusted_worker)
            self.outcomes[mistake, item] = miss
        return self.outcomes[mistake, item]


def _slip(
    question: Question,
    trial: Trial,
    parsed: ParsedCopy,
    items: list[pytest.Function],
    runner: CheckRunner,
) -> Diagnosis | None:
    """A common slip is named only if mending it makes every check pass."""
    if question.kind == "answer":
        return None  # trying nearby values would give the expected one away
    faults = [miss.fault for miss in trial.attempt.outcomes.values() if miss and miss.fault]
    if any(not fault.type and fault.limit not in ("steps", "depth") for fault in faults):
        return None  # each guess could cost seconds, or a new worker
    limits = runner.limits
    # A wrong guess may loop for ever. The first item must be quick, and few may be slow.
    quick = limits._replace(steps=limits.steps // 10, cpu=limits.cpu / 4)
    slow_guesses = 0
    for slip in islice(slips(trial.loader, question.id, parsed.lines), _MOST_SLIPS):
        loader = Loader(slip.program, trial.loader.outers)
        first = runner.run(items[0], loader, trial.worker, quick)
        if not first and runner.passes(items[1:], loader, trial.worker):
            return Diagnosis(slip.message, slip.line)
        slow_guesses += bool(first and first.fault and not first.fault.type)
        if slow_guesses == 3:
            break
    return None
