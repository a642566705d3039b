"""What came of running a question's checks on one program."""

from dataclasses import dataclass, field
from fractions import Fraction

import pytest

from grader.attempts.calls import Call
from grader.attempts.collection import Check
from grader.attempts.driver.pytest_session import Case
from grader.attempts.failure import Failure, FalseComparison
from grader.attempts.loader import Goal, Loader
from grader.messages import Message
from grader.sandbox.handle import Fault, WorkerHandle


@dataclass(frozen=True)
class Subject:
    """A program under test, and the worker that runs it."""

    loader: Loader
    worker: WorkerHandle

    @property
    def is_clean(self) -> bool:
        """Nothing that was run so far can change how its next case ends."""
        return self.worker.is_clean and not self.loader.too_slow


@dataclass(frozen=True)
class FailedCase:
    """A case that did not pass, with the calls that it had made on both sides."""

    error: BaseException
    calls: list[Call]
    reference_calls: list[Call]
    load_faults: list[Fault]  # of the top-level statements that failed
    faulty: Call | None  # the call whose exception or limit ended the check
    is_skipped: bool = False

    @property
    def fault(self) -> Fault | None:
        return self.faulty.fault if self.faulty else None

    @property
    def is_stopped(self) -> bool:
        """The code passed a limit, or brought its worker down."""
        return self.fault is not None and not self.fault.is_exception

    @property
    def failure(self) -> Failure:
        """What the check said, whichever way it said it."""
        if isinstance(self.error, Failure):
            return self.error
        is_assert = type(self.error) in (AssertionError, FalseComparison) and not self.faulty
        from_pytest = isinstance(self.error, pytest.fail.Exception)
        if from_pytest and "DID NOT RAISE" in str(self.error):
            return Failure(Message("feedback.should_raise"))
        return Failure(str(self.error).strip() if is_assert or from_pytest else "")


Outcomes = dict[Case, FailedCase | None]  # in the order in which they were run; None for a pass


@dataclass
class CaseRun:
    """One case, run on one program."""

    failed: FailedCase | None
    goals: set[Goal]
    steps: list[int]  # of each request to the worker
    calls: list[Call]  # only if the case failed, or they were asked for
    trees: set[str] = field(default_factory=set)  # the answers whose code it read
    sees_local_names: bool = True  # as a call with a keyword does, or the text of an error


@dataclass
class Attempt:
    checks: list[Check]
    subject: Subject
    outcomes: Outcomes = field(default_factory=dict)
    goals: set[Goal] = field(default_factory=set)  # what the checks read or called
    steps: dict[Case, int] = field(default_factory=dict)  # of the longest request of each case
    errors: list[Message] = field(default_factory=list)  # the checks that are themselves broken

    def has_passed(self, check: Check) -> bool:
        return all(case in self.outcomes and not self.outcomes[case] for case in check.cases)

    @property
    def passed(self) -> list[Check]:
        return [check for check in self.checks if self.has_passed(check)]

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if any(map(self.outcomes.get, check.cases))]

    @property
    def failures(self) -> list[tuple[Check, Case, FailedCase]]:
        cases = ((check, case) for check in self.checks for case in check.cases)
        return [(check, case, found) for check, case in cases if (found := self.outcomes.get(case))]

    @property
    def is_over_limit(self) -> bool:
        return any(found.fault and found.fault.limit for _, _, found in self.failures)

    @property
    def share(self) -> Fraction:
        """The part of the points that is earned. The public examples alone earn nothing."""
        passed = self.passed
        if len(passed) == len(self.checks):
            return Fraction(1)
        if all(check.public for check in passed) and not all(c.public for c in self.checks):
            return Fraction()
        total = sum(check.weight for check in self.checks)
        if not total:
            return Fraction(len(passed), len(self.checks))
        return sum((check.weight for check in passed), Fraction()) / total
