"""Running checks. Each attempt runs their files afresh, so that none depends on another."""

import copy
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import pytest

from grader.attempts.attempt import Attempt, CaseRun, FailedCase, Outcomes, Subject
from grader.attempts.calls import Caller, Memo, Model, Stop
from grader.attempts.collection import Check, blame, collect
from grader.attempts.driver.pytest_session import Case, Collected, PytestSession
from grader.attempts.driver.surroundings import apart
from grader.attempts.fixtures import Code, Run, VariantValues
from grader.attempts.loader import Loader
from grader.attempts.passes import Conditions, KnownPasses
from grader.attempts.suites.suite import SUITE, Suite
from grader.errors import ExerciseError, GraderError
from grader.exercise.data import data_files
from grader.exercise.model import Exercise
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.transports import Transport
from grader.sandbox.worker.limits import Limits

_MAY_SKIP = re.compile(r"(?i)skip|xfail|expectedFailure")


class CheckRunner:
    """Without `hidden`, `reference` is the skeleton, and only gives the shape of the code."""

    def __init__(
        self,
        exercise: Exercise,
        transport: Transport,
        reference: Loader,
        *,
        hidden: bool,
        shares: bool,
    ) -> None:
        self.reference, self.limits, self.hidden = reference, exercise.limits, hidden
        self.variant = exercise.variant
        self.suite = Suite.of(exercise, reference.program) if hidden else None
        self.session = PytestSession(exercise.bank, self.suite)
        self.public = Model(reference.program, data_files(exercise, hidden=False))
        self.private = Model(reference.program, data_files(exercise, hidden=hidden))
        self.of_suite = replace(self.private, is_suite=True)
        self.reference_worker = WorkerHandle(transport)  # behind the `reference` fixture
        # For the author's code, in a student's place.
        self.trusted_worker = WorkerHandle(transport, shares=shares)
        self.memo: Memo = {}
        self.known_passes = KnownPasses(reference.program)
        self.solution_outcomes: dict[tuple[Check, ...], Outcomes] = {}
        try:
            self.checks, self.warnings = collect(exercise, self.session, hidden)
            if self.session.sources.mention(_MAY_SKIP):
                self.checks = {id: self._unskipped(found) for id, found in self.checks.items()}
            if self.variant and not self.variant.values:  # a handed-out bank
                for checks in self.checks.values():
                    checks[:] = [check for check in checks if not check.uses_variant]
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.reference_worker.close()
        self.trusted_worker.close()
        self.session.close()

    def for_variant(self, exercise: Exercise, reference: Loader) -> Self:
        """It shares the checks and the workers of this one, and needs no closing."""
        other, program = copy.copy(self), reference.program
        other.reference, other.variant = reference, exercise.variant
        other.public = replace(self.public, program=program)
        other.private = replace(self.private, program=program)
        other.of_suite = replace(self.of_suite, program=program)
        other.memo, other.solution_outcomes = {}, {}
        other.known_passes = KnownPasses(program)
        return other

    def trusted(self, loader: Loader) -> Subject:
        return Subject(loader, self.trusted_worker)

    def attempt(self, checks: list[Check], subject: Subject) -> Attempt:
        """A case that the solution fails too says nothing of the student, and is an error."""
        attempt = self.run(checks, subject)
        for check, case, failed in attempt.failures:
            if defect := self._defect(checks, check, case, failed):
                attempt.errors.append(defect)
                del attempt.outcomes[case]
        return attempt

    def passes(self, checks: list[Check], subject: Subject, limits: Limits | None = None) -> bool:
        attempt = self.run(checks, subject, limits, until=lambda case, failed: failed is not None)
        return attempt.share == 1

    @apart()
    def run_script(self, name: str, subject: Subject) -> Run | None:
        """Outside any check. None if it fails, as when it needs an input."""
        caller = Caller(subject.loader, subject.worker, self.private, self.limits, 0)
        try:
            return Code(caller)[name].run()
        except (Exception, Stop):
            return None

    @apart()
    def run(
        self,
        checks: list[Check],
        subject: Subject,
        limits: Limits | None = None,
        until: Callable[[Case, FailedCase | None], bool] = lambda case, failed: False,
    ) -> Attempt:
        """Run the cases in order, up to the first of which `until` is true."""
        attempt = Attempt(checks, subject)
        owners = {case: check for check in checks for case in check.cases}

        def is_due(case: Case) -> bool:
            return all(map(attempt.has_passed, owners[case].requires))

        cases = dict.fromkeys(owners, limits or self.limits)
        for case, run in self.run_each(cases, subject, only=is_due):
            failed = attempt.outcomes[case] = run.failed
            attempt.goals |= run.goals
            attempt.steps[case] = max(run.steps, default=0)
            # Past a limit, each remaining case would pay for it, or for a new worker, again.
            if until(case, failed) or (failed and failed.is_stopped):
                break
        return attempt

    @apart()
    def run_alone(self, cases: Sequence[Case], subject: Subject) -> Outcomes:
        """The outcome of each case, whatever the cases that it requires."""
        runs = self.run_each(dict.fromkeys(cases, self.limits), subject)
        return {case: run.failed for case, run in runs}

    def run_each(
        self,
        cases: dict[Case, Limits],
        subject: Subject,
        *,
        salt: str = "",
        keep: bool = False,
        only: Callable[[Case], bool] = lambda case: True,
    ) -> Iterator[tuple[Case, CaseRun]]:
        """Run each case under its limits, lazily, unless alike code has passed it already.

        With a `salt`, the draws are not the usual ones. With `keep`, all the calls are kept.
        Call it under `apart`.
        """
        items: dict[Case, tuple[Collected, pytest.Function]] = {}
        # A case may be skipped only while no case has left anything for the next ones.
        may_share = not keep
        for case in filter(only, cases):
            conditions = Conditions(case, cases[case], salt)
            may_share = may_share and subject.is_clean
            if may_share and (known := self.known_passes.find(conditions, subject)):
                yield case, known
                continue
            items = items or self._fresh_items(list(cases), subject)
            collected, item = items[case]
            run = self._run_item(collected, item, subject, conditions, keep=keep)
            may_share = may_share and subject.is_clean and self.session.left_nothing(collected)
            if may_share and not run.failed:
                self.known_passes.keep(conditions, subject, run)
            yield case, run

    def _fresh_items(
        self, cases: Sequence[Case], subject: Subject
    ) -> dict[Case, tuple[Collected, pytest.Function]]:
        self.session.start_attempt()
        if self.suite:
            self.suite.subject = subject.loader.program
        names: dict[Path, set[str]] = {}
        for case in cases:
            names.setdefault(case.path, set()).add(case.names[0])
        found: dict[Case, tuple[Collected, pytest.Function]] = {}
        for path in names:
            collected = self.session.collect(path, names[path])
            found |= {case: (collected, item) for case, item in collected.items.items()}
        if lost := next((case for case in cases if case not in found), None):
            raise ExerciseError("marking.unsteady_cases", file=lost.path, name=lost.names[-1])
        return found

    def _run_item(
        self,
        collected: Collected,
        item: pytest.Function,
        subject: Subject,
        conditions: Conditions,
        *,
        keep: bool,
    ) -> CaseRun:
        # The seed is the same for every student, wherever the bank is.
        seed = zlib.crc32(f"{item.path.name}::{item.name}{conditions.salt}".encode())
        student, reference = self._callers(item.path, subject, conditions.limits, seed)
        values = VariantValues(self.variant.as_dict() if self.variant else {})
        fixtures: dict[str, Any] = {"student": Code(student), "variant": values}
        if self.hidden:
            fixtures["reference"] = Code(reference)
        calls, reference_calls = student.calls, reference.calls

        def on_error() -> None:
            """A subtest or a teardown goes on calling after the failure that is shown."""
            nonlocal calls, reference_calls
            calls, reference_calls = student.calls[:], reference.calls[:]

        report = self.session.run(collected, item, seed, fixtures, on_error)
        error = report.error
        if student.stopped:  # a check that swallowed a limit or a blank has not seen the code pass
            error, calls = student.stopped.raised, student.calls
        if error is None:
            kept = calls[:] if keep else []
            sees_local_names = student.sees_local_names
            # Calls and callers point to each other: this frees the values now, at no cost.
            student.calls.clear()
            reference.calls.clear()
            return CaseRun(
                None, student.goals, student.steps, kept, student.trees, sees_local_names
            )
        faulty = next((call for call in calls if call.raised is error), None)
        load_faults = [fault for _, fault in student.load_faults]
        failed = FailedCase(error, calls, reference_calls, load_faults, faulty, report.is_skipped)
        return CaseRun(failed, student.goals, student.steps, calls)

    def _callers(
        self, file: Path, subject: Subject, limits: Limits, seed: int
    ) -> tuple[Caller, Caller]:
        """Those behind `student` and `reference`, for one case of this file of checks."""
        model = {"test_public.py": self.public, SUITE: self.of_suite}.get(file.name, self.private)
        reference = Caller(
            self.reference, self.reference_worker, model, self.limits, seed, self.memo
        )
        loader, worker = subject.loader, subject.worker
        if self.suite and model.is_suite:
            # Not at the top: it imports `unittest.mock`, which is slow, and few exercises need it.
            from grader.attempts.suites.calls import SuiteCaller

            return SuiteCaller(self.suite, loader, worker, model, limits, seed), reference
        return Caller(loader, worker, model, limits, seed), reference

    def _unskipped(self, checks: list[Check]) -> list[Check]:
        """Leave out the cases that pytest skips, or expects to fail, with the solution itself."""
        cases = [case for check in checks for case in check.cases]
        outcomes = self.run_alone(cases, self.trusted(self.reference)).items()
        skipped = {case for case, failed in outcomes if failed and failed.is_skipped}
        hidden = {case for check in checks if not check.public for case in check.cases}
        if hidden and hidden <= skipped:
            return checks  # nothing would be left to give a mark: they are reported as broken
        for check in checks:
            if skipped.intersection(check.cases):
                check.cases[:] = [case for case in check.cases if case not in skipped]
                self.warnings.append(check.error("verify.skipped", name=check.name).message)
        return [check for check in checks if check.cases]

    def _defect(
        self, checks: list[Check], check: Check, case: Case, failed: FailedCase
    ) -> Message | None:
        if isinstance(failed.error, GraderError):
            return failed.error.message
        if not self.hidden:
            is_sound = failed.calls or isinstance(failed.error, AssertionError)
            return None if is_sound else _why_broken(check, failed)
        key = tuple(checks)
        if key not in self.solution_outcomes:
            cases = [case for check in checks for case in check.cases]
            self.solution_outcomes[key] = self.run_alone(cases, self.trusted(self.reference))
        with_solution = self.solution_outcomes[key][case]
        return _why_broken(check, with_solution) if with_solution else None


def _why_broken(check: Check, failed: FailedCase) -> Message:
    """For the teacher: where and what kind, without the values or the source."""
    error = failed.error
    if isinstance(error, pytest.FixtureLookupError):
        return check.error("marking.no_fixture", name=error.argname).message
    file, line = blame(error, check.path) or (check.path, check.line)
    faults = [call.fault for call in (*failed.calls, *failed.reference_calls) if call.fault]
    if faults and faults[-1].limit:
        return Message("marking.reference_limit", file=file, line=line, limit=faults[-1].limit)
    kind = "AssertionError" if isinstance(error, AssertionError) else type(error).__name__
    if faults and isinstance(error, Stop):
        kind = faults[-1].type
    return Message("marking.broken_check", file=file, line=line, kind=kind)
