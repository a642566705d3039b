"""Running a question's checks against one program."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

import pytest

from grader.attempts.calls import Call, Caller, Memo
from grader.attempts.collection import Check
from grader.attempts.failure import Failure
from grader.attempts.fixtures import Code
from grader.attempts.loader import Goal, Loader
from grader.attempts.plugin import Pytest, blame, seed_of
from grader.errors import GraderError
from grader.messages import Message
from grader.sandbox.handle import Fault, WorkerHandle
from grader.sandbox.transports import Transport
from grader.sandbox.worker.limits import Limits


@dataclass(frozen=True)
class FailedCase:
    """An item that did not pass, with the calls that it made on both sides."""

    error: BaseException
    calls: list[Call]
    reference_calls: list[Call]
    skipped: list[Fault]  # top-level statements that failed while loading
    faulty: Call | None  # the call whose exception or limit ended the check

    @property
    def fault(self) -> Fault | None:
        return self.faulty.fault if self.faulty else None

    @property
    def failure(self) -> Failure:
        """What the check said, whichever way it said it."""
        if isinstance(self.error, Failure):
            return self.error
        is_assert = type(self.error) is AssertionError and not self.faulty
        from_pytest = isinstance(self.error, pytest.fail.Exception)
        if from_pytest and "DID NOT RAISE" in str(self.error):
            return Failure(Message("feedback.should_raise"))
        return Failure(str(self.error).strip() if is_assert or from_pytest else "")


@dataclass
class Attempt:
    checks: list[Check]
    outcomes: dict[pytest.Function, FailedCase | None] = field(default_factory=dict)
    passed: list[Check] = field(default_factory=list)
    goals: set[Goal] = field(default_factory=set)
    errors: list[Message] = field(default_factory=list)  # the checks that are themselves broken
    limited: bool = False

    @property
    def share(self) -> Fraction:
        """The part of the points that is earned. The public examples alone earn nothing."""
        if len(self.passed) == len(self.checks):
            return Fraction(1)
        if all(c.public for c in self.passed) and not all(c.public for c in self.checks):
            return Fraction()
        total = sum(check.weight for check in self.checks)
        if not total:
            return Fraction(len(self.passed), len(self.checks))
        return sum((check.weight for check in self.passed), Fraction()) / total

    @property
    def failed(self) -> list[Check]:
        return [check for check in self.checks if any(map(self.outcomes.get, check.items))]

    def misses(self) -> list[tuple[Check, pytest.Function, FailedCase]]:
        pairs = ((check, item) for check in self.checks for item in check.items)
        return [(check, item, miss) for check, item in pairs if (miss := self.outcomes.get(item))]


class CheckRunner:
    """Runs checks. `reference` gives the shape of the code even when it is only a skeleton."""

    def __init__(
        self, session: Pytest, transport: Transport, reference: Loader, limits: Limits, solved: bool
    ) -> None:
        self.pytest, self.reference, self.limits, self.solved = session, reference, limits, solved
        self.reference_worker = WorkerHandle(transport)
        self.trusted_worker = WorkerHandle(transport)
        self.memo: Memo = {}
        self.defects: dict[pytest.Function, Message | None] = {}

    def attempt(self, checks: list[Check], loader: Loader, worker: WorkerHandle) -> Attempt:
        attempt = Attempt(checks)
        for check in checks:
            if not set(check.requires) <= set(attempt.passed):
                continue
            sound = True
            for item in check.items:
                miss = self.run(item, loader, worker, goals=attempt.goals)
                if miss and (defect := self.defect(item, miss)):
                    attempt.errors.append(defect)
                    sound = False
                    break
                attempt.outcomes[item] = miss
                if miss and miss.fault and not miss.fault.type:
                    # Each remaining item would pay for the limit, or for a new worker, again.
                    attempt.limited = bool(miss.fault.limit)
                    return attempt
            if sound and not any(attempt.outcomes[item] for item in check.items):
                attempt.passed.append(check)
        return attempt

    def passes(
        self,
        items: Iterable[pytest.Function],
        loader: Loader,
        worker: WorkerHandle,
        limits: Limits | None = None,
    ) -> bool:
        return not any(self.run(item, loader, worker, limits) for item in items)

    def run(
        self,
        item: pytest.Function,
        loader: Loader,
        worker: WorkerHandle,
        limits: Limits | None = None,
        goals: set[Goal] | None = None,
    ) -> FailedCase | None:
        model, seed = self.reference.program, seed_of(item)
        student = Caller(loader, worker, model, limits or self.limits, seed, None)
        reference = Caller(
            self.reference, self.reference_worker, model, self.limits, seed, self.memo
        )
        codes = {"reference": Code(reference)} if self.solved else {}
        error = self.pytest.run(item, student=Code(student), **codes)
        if goals is not None:
            goals |= student.goals
        # A check that swallowed a limit or a blank has not seen the code pass.
        error = student.stopped.raised if student.stopped else error
        if error is None:
            return None
        faulty = next((call for call in student.calls if call.raised is error), None)
        skipped = [fault for _, fault in student.skipped]
        return FailedCase(error, student.calls, reference.calls, skipped, faulty)

    def defect(self, item: pytest.Function, miss: FailedCase) -> Message | None:
        """Why a check is broken. One that the reference cannot pass says nothing of a student."""
        if isinstance(miss.error, GraderError):
            return miss.error.message
        if not self.solved:
            return (
                None if miss.calls or isinstance(miss.error, AssertionError) else _why(item, miss)
            )
        if item not in self.defects:
            own = self.run(item, self.reference, self.trusted_worker)
            self.defects[item] = _why(item, own) if own else None
        return self.defects[item]

    def close(self) -> None:
        self.reference_worker.close()
        self.trusted_worker.close()


def _why(item: pytest.Function, miss: FailedCase) -> Message:
    """For the teacher: where and what kind, without the values or the source."""
    file, line = blame(miss.error, item.path)
    if line == 1:
        line = item.function.__code__.co_firstlineno
    faults = [call.fault for call in (*miss.calls, *miss.reference_calls) if call.fault]
    kind = "AssertionError" if isinstance(miss.error, Failure) else type(miss.error).__name__
    if faults and faults[-1].limit:
        return Message("marking.reference_limit", file=file, line=line, limit=faults[-1].limit)
    kind = faults[-1].type if faults and kind == "Stop" else kind
    return Message("marking.broken_check", file=file, line=line, kind=kind)
