"""From a failed case to the call and the two values that show the mistake."""

import re
from dataclasses import dataclass
from typing import Any

from grader.attempts.attempt import FailedCase
from grader.attempts.calls import Call
from grader.attempts.display import show_call
from grader.attempts.failure import UNSET, Failure
from grader.attempts.values import alike
from grader.sandbox.worker.protocol import OPERATE


@dataclass(frozen=True)
class Evidence:
    call: Call | None
    expected: Any = UNSET
    obtained: Any = UNSET
    returned: Any = UNSET  # the call's own value, when `obtained` is only a part or a view of it

    @property
    def returned_none(self) -> bool:
        return (
            self.obtained is None and bool(self.call and self.call.run) and self.returned is UNSET
        )


def evidence(failed: FailedCase) -> Evidence:
    failure = failed.failure
    call = failed.faulty or _culprit(failed)
    if call is None or call.run is None:
        return Evidence(call, failure.expected, failure.obtained)
    value = call.run.value if call.mode in ("read", "call") and not call.answer.adapter else UNSET
    if failure.obtained is not UNSET:
        # A count or an element makes little sense without the value that it was taken from.
        is_other_number = type(value) in (int, float) and not alike(value, failure.obtained)
        is_view = is_other_number or (
            type(failure.obtained) is not type(value) and value is not None
        )
        return Evidence(call, failure.expected, failure.obtained, value if is_view else UNSET)
    if isinstance(failed.error, Failure) or value is UNSET:
        return Evidence(call, failure.expected)
    reference = _same_call_on_reference(call, failed)
    if reference and reference.run and not alike(reference.run.value, value):
        return Evidence(call, reference.run.value, value)
    was_tested = (
        type(value) is bool and type(failed.error) is AssertionError and len(failed.calls) == 1
    )
    return Evidence(call, (not value) if was_tested else UNSET, value)


def size(failed: FailedCase) -> tuple[bool, int, float]:
    """Orders failures from the smallest input up, after those that stopped the attempt."""
    call = failed.faulty or _culprit(failed)
    text = show_call(call) if call and call.mode != "map" else ""
    magnitude = sum(float(number) for number in re.findall(r"\d+\.?\d*", text))
    return not failed.is_stopped, len(text), magnitude


def _culprit(failed: FailedCase) -> Call | None:
    """The call that the check found wrong. It may have made others before looking at it."""
    # unittest asks an object for its text once a comparison has failed.
    calls = [c for c in failed.calls if c.answer.name != OPERATE or c.args[0] != "repr"]
    returned = [(call, call.run.value) for call in calls or failed.calls if call.run]
    if not returned:
        return failed.calls[-1] if failed.calls else None
    last, value = returned[-1]
    obtained = failed.failure.obtained
    if obtained is value or last.answer.name == OPERATE:
        return last
    if sources := [call for call, value in returned if value is obtained]:
        # Small numbers are the same object from one call to the next.
        wrong = [call for call in sources[:200] if _agrees(call, failed) is not True]
        return wrong[0] if len(wrong) == 1 else None
    if _agrees(last, failed):
        return next((call for call, _ in returned[:200] if _agrees(call, failed) is False), last)
    return last


def _agrees(call: Call, failed: FailedCase) -> bool | None:
    """With the same call on the reference. None if the check did not make that one."""
    reference = _same_call_on_reference(call, failed)
    return (
        alike(reference.run.value, call.run.value)
        if call.run and reference and reference.run
        else None
    )


def _same_call_on_reference(call: Call, failed: FailedCase) -> Call | None:
    for other in reversed(failed.reference_calls):
        same_name = (other.answer.name, other.mode) == (call.answer.name, call.mode)
        if same_name and alike((other.args, other.kwargs), (call.args, call.kwargs)):
            return other
    return None
