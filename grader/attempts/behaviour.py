"""Whether two programs failed a check in the same way."""

import math
import sys
from typing import Any

from grader.attempts.attempt import FailedCase
from grader.attempts.failure import UNSET
from grader.sandbox.worker.wire import Opaque


def same_failure(one: FailedCase | None, other: FailedCase | None) -> bool:
    if one is None or other is None:
        return one is other
    return alike(_behaviour(one), _behaviour(other))


def _behaviour(miss: FailedCase) -> object:
    if fault := miss.fault:
        return "fault", fault.limit, fault.type, "" if fault.name else fault.text, len(miss.calls)
    if miss.failure.behaviour is not UNSET:
        return "said", miss.failure.behaviour
    return "returned", [call.run.value if call.run else None for call in miss.calls]


def alike(one: Any, other: Any, depth: int = 0) -> bool:
    """Equal, but for rounding and the kind of sequence."""
    one, other = _plain(one), _plain(other)
    if depth > 12:
        return True  # only a list that holds itself goes this deep
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(alike(a, b, depth + 1) for a, b in pairs)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(one[k], other[k], depth + 1) for k in one)
    if isinstance(one, Opaque) and isinstance(other, Opaque):
        return one.kind == other.kind
    try:
        if isinstance(one, float) or isinstance(other, float):
            return math.isclose(one, other, abs_tol=1e-12) or (
                math.isnan(one) and math.isnan(other)
            )
        return bool(one == other)
    except (TypeError, ValueError, OverflowError):
        return False


def _plain(value: Any) -> Any:
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.DataFrame):
        return value.to_numpy().tolist()
    return value.tolist() if hasattr(value, "tolist") else value
