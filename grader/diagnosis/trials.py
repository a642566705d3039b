"""Running drafts against the checks of a question, within a budget that no machine changes."""

import copy
from collections.abc import Callable

from grader.attempts.attempt import Attempt, FailedCase, Subject
from grader.attempts.driver.pytest_session import Case
from grader.attempts.loader import Goal, Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.code.chunks import read_chunk
from grader.code.names import Function, first_line
from grader.code.program import Program
from grader.code.versions import without_blank_twins
from grader.diagnosis.draft import Draft
from grader.diagnosis.yardstick import Yardstick
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.worker.limits import Limits

# What each piece of work is charged, in units of about a millisecond on a laptop.
_DRAFT, _REQUEST, _STEP = 0.8, 0.3, 1 / 2500
_PLOT, _TABLE = 15, 1.5  # on top, for a call that draws or that works on a table of pandas
_LOST_WORKER = 700
# A draft may take this many times the steps of the solution, and some more.
_TIMES_SOLUTION, _TIMES_OWN, _SPARE_STEPS = 10, 3, 3000
_FRESH_SEEDS = " again"

Assist = Callable[[ParsedCopy], Loader]


class Trials:
    """`assist` gives the program to run for a copy, if the earlier answers must be put right."""

    def __init__(
        self,
        runner: CheckRunner,
        yardstick: Yardstick,
        parsed: ParsedCopy,
        worker: WorkerHandle,
        assist: Assist | None,
    ) -> None:
        self.runner, self.yardstick, self.parsed = runner, yardstick, parsed
        self.worker = worker
        self.assist = assist or (lambda parsed: parsed.loader)
        self.order = sorted(yardstick.cases, key=lambda case: sum(yardstick.steps(case)))
        self.own_steps: dict[Case, int] = {}
        self.failures: dict[tuple[str, int], FailedCase | None] = {}
        self.proofs: dict[str, bool] = {}
        self.cuts = {first_line(node) for node in parsed.tree.body if isinstance(node, Function)}
        self.has_tables = any("pandas" in s.modules for s in runner.reference.program.statements)
        self.spent = self.budget = 0.0
        self.patience = 1  # multiplies the steps that a draft may take

    def learn(self, attempt: Attempt) -> None:
        """Start with the cases that the student's own answer fails, and allow for its method."""
        self.order.sort(key=lambda case: not attempt.outcomes.get(case))
        for case, failed in attempt.outcomes.items():
            if not (failed and failed.is_stopped):
                self.own_steps[case] = attempt.steps[case]

    def allow(self, units: int) -> None:
        """A new budget, on top of what it costs to run all the checks twice."""
        steps = [count for case in self.order for count in self.yardstick.steps(case)]
        self.budget = self.spent + units + 2 * (len(steps) * _REQUEST + sum(steps) * _STEP)

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.budget

    def passes(self, draft: Draft) -> bool:
        """It passes every check. False once the budget is spent."""
        return not self.is_spent and self.failure(draft) is None and self.is_proved(draft)

    def failure(self, draft: Draft) -> FailedCase | None:
        """The first that is met. The case that failed last is tried first."""
        key = draft.text, self.patience
        if key not in self.failures:
            self.failures[key] = None
            subject = self.subject(draft)
            cases = {case: self.limits(case) for case in self.order}
            for case, run in self.runner.run_each(cases, subject):
                self.charge(subject, run.goals, run.steps)
                if run.failed:
                    self.charge_failure(run.steps)
                    self.order.sort(key=lambda other: other != case)
                    self.failures[key] = run.failed
                    break
        return self.failures[key]

    def is_proved(self, draft: Draft) -> bool:
        """Read as a copy is, it passes with other draws too: one draft in many is lucky."""
        if draft.text not in self.proofs:
            runner = self.runner
            extents = draft.moved(self.parsed.loader.extents)
            parsed = ParsedCopy.of_text(draft.text, self.parsed.exercise, extents=extents)
            subject = Subject(self.assist(parsed), self.worker)
            cases = dict.fromkeys(self.order, runner.limits)
            self.proofs[draft.text] = True
            for case, run in runner.run_each(cases, subject, salt=_FRESH_SEEDS):
                self.charge(subject, run.goals, run.steps)
                if run.failed:
                    self.charge_failure(run.steps)
                if run.failed and self.holds_with_fresh_seeds(case):
                    self.proofs[draft.text] = False
                    break
        return self.proofs[draft.text]

    def holds_with_fresh_seeds(self, case: Case) -> bool:
        """A check may count on its own seed, and fail even the solution with another."""
        runner = self.runner
        if not runner.hidden:
            return True
        solution = runner.trusted(runner.reference)
        runs = runner.run_each({case: runner.limits}, solution, salt=_FRESH_SEEDS)
        return not any(run.failed for _, run in runs)

    def limits(self, case: Case) -> Limits:
        solution = max(self.yardstick.steps(case), default=0)
        steps = max(_TIMES_SOLUTION * solution, _TIMES_OWN * self.own_steps.get(case, 0))
        return self.with_steps((steps + _SPARE_STEPS) * self.patience)

    def with_steps(self, steps: int) -> Limits:
        return self.runner.limits._replace(steps=min(steps, self.runner.limits.steps))

    def charge(self, subject: Subject, goals: set[Goal], steps: list[int], calls: int = 1) -> None:
        """`steps` has a count for each request, which made this many `calls`."""
        libraries = {name for goal in goals for name in subject.loader.plan(goal).libraries}
        request = _REQUEST + (_PLOT if "matplotlib.pyplot" in libraries else 0)
        request += calls * _TABLE if self.has_tables else 0
        self.spent += len(steps) * request + sum(steps) * _STEP

    def charge_failure(self, steps: list[int]) -> None:
        """After a failure, which may have cost the worker."""
        if steps and self.worker.worker is None:
            self.spent += _LOST_WORKER

    def subject(self, draft: Draft) -> Subject:
        """Only the functions that a draft changes are parsed again."""
        self.spent += _DRAFT
        asked, outers = self.parsed.loader.program.asked, self.parsed.loader.outers
        lines, found, start = draft.text.split("\n"), [], 0
        ends = sorted(draft.origins.index(cut) for cut in self.cuts.intersection(draft.origins))
        for end in [*ends, len(lines)]:
            found += read_chunk(start, "\n".join(lines[start:end])).statements
            start = end
        program = Program(found, asked)
        if self.parsed.dropped:
            program = without_blank_twins(program)[0]
        parsed = copy.copy(self.parsed)
        parsed.loader = Loader(program, outers, draft.moved(self.parsed.loader.extents))
        assisted = self.assist(parsed)
        loader = Loader(assisted.program, outers, assisted.extents, bounded=True)
        return Subject(loader, self.worker)
