"""From a failed item to the call and the two values that show the mistake."""

import re
from dataclasses import dataclass
from typing import Any

from grader.attempts.attempt import FailedCase
from grader.attempts.behaviour import alike
from grader.attempts.calls import Call
from grader.attempts.display import show_call
from grader.attempts.failure import UNSET, Failure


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


def evidence(miss: FailedCase) -> Evidence:
    failure = miss.failure
    call = miss.faulty or _culprit(miss)
    if call is None or call.run is None:
        return Evidence(call, failure.expected, failure.obtained)
    value = call.run.value if call.mode in ("read", "call") and not call.answer.adapter else UNSET
    if failure.obtained is not UNSET:
        # A count or an element makes little sense without the value that it was taken from.
        is_view = type(failure.obtained) is not type(value) and value is not None
        return Evidence(call, failure.expected, failure.obtained, value if is_view else UNSET)
    if isinstance(miss.error, Failure) or value is UNSET:
        return Evidence(call, failure.expected)
    twin = _twin(call, miss)
    if twin and twin.run and not alike(twin.run.value, value):
        return Evidence(call, twin.run.value, value)
    was_tested = type(value) is bool and type(miss.error) is AssertionError and len(miss.calls) == 1
    return Evidence(call, (not value) if was_tested else UNSET, value)


def size(miss: FailedCase) -> tuple[bool, int, float]:
    """Orders failures from the smallest input up, after those that stopped the attempt."""
    call = miss.faulty or _culprit(miss)
    text = show_call(call) if call and call.mode != "map" else ""
    magnitude = sum(float(number) for number in re.findall(r"\d+\.?\d*", text))
    return not (miss.fault and not miss.fault.type), len(text), magnitude


def _culprit(miss: FailedCase) -> Call | None:
    """The last call, unless the check made several and compared them all at once."""
    last = miss.calls[-1] if miss.calls else None
    if last is None or last.run is None or miss.failure.obtained is last.run.value:
        return last
    twin = _twin(last, miss)
    if twin and twin.run and alike(twin.run.value, last.run.value):
        for call in miss.calls[:200]:
            twin = _twin(call, miss)
            if call.run and twin and twin.run and not alike(twin.run.value, call.run.value):
                return call
    return last


def _twin(call: Call, miss: FailedCase) -> Call | None:
    """The same call, made on the reference."""
    for other in reversed(miss.reference_calls):
        same_name = (other.answer.name, other.mode) == (call.answer.name, call.mode)
        if same_name and alike((other.args, other.kwargs), (call.args, call.kwargs)):
            return other
    return None
