"""What the checks of a question do with the solution. Drafts are measured against it."""

from functools import cached_property

from grader.attempts.attempt import CaseRun
from grader.attempts.collection import Check
from grader.attempts.driver.pytest_session import Case
from grader.attempts.driver.surroundings import apart
from grader.attempts.runner import CheckRunner

_STEPS_WITHOUT_SOLUTION = 1500


class Yardstick:
    """Without the solution, there are no `runs`."""

    def __init__(self, checks: list[Check], runner: CheckRunner) -> None:
        self.cases = [case for check in checks for case in check.cases]
        self.runner = runner
        self.runs = self._run(keep=False)

    @cached_property
    def with_calls(self) -> dict[Case, CaseRun]:
        """The same runs, with their calls, which few searches need."""
        return self._run(keep=True)

    def steps(self, case: Case) -> list[int]:
        return self.runs[case].steps if self.runs else [_STEPS_WITHOUT_SOLUTION]

    @apart()
    def _run(self, *, keep: bool) -> dict[Case, CaseRun]:
        runner = self.runner
        if not runner.hidden:
            return {}
        cases = dict.fromkeys(self.cases, runner.limits)
        return dict(runner.run_each(cases, runner.trusted(runner.reference), keep=keep))
