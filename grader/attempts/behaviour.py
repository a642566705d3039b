"""What a wrong program does: whether two failed a check in the same way, and a fingerprint."""

import copy
import hashlib
import math
import re
import reprlib
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

from grader.attempts.attempt import Attempt, FailedCase
from grader.attempts.failure import UNSET
from grader.code.recovery import BROKEN
from grader.code.trees import BLANK
from grader.sandbox.worker.wire import Opaque

_DEEPEST = 12  # only a list that holds itself goes deeper
_LONGEST_OUTLINE = 5000  # values that count in the fingerprint of one case
_SHORT = reprlib.Repr()
_SHORT.maxother = 200


def same_failure(one: FailedCase | None, other: FailedCase | None) -> bool:
    if one is None or other is None:
        return one is other
    return alike(_behaviour(one), _behaviour(other))


def fingerprint(attempt: Attempt) -> str:
    """The same for two attempts that fail the same cases with the same values."""
    outlines = [
        (case.names, case.rank, list(outline(_behaviour(failed))))
        for _, case, failed in attempt.failures
    ]
    return hashlib.sha256(ascii(outlines).encode()).hexdigest()[:20]


def outline(value: Any) -> tuple[object, ...]:
    """The same for two values that are alike."""
    return tuple(islice(_outline(value), _LONGEST_OUTLINE))


def _behaviour(failed: FailedCase) -> object:
    if fault := failed.fault:
        # A misspelt name is one mistake whatever the name, but a syntax error or a blank is not.
        text = "" if fault.name and fault.name not in (BROKEN, BLANK) else fault.text
        return "fault", fault.limit, fault.type, text, len(failed.calls)
    if failed.failure.behaviour is not UNSET:
        return "said", failed.failure.behaviour
    return "returned", [call.run.value if call.run else None for call in failed.calls]


def alike(one: Any, other: Any, depth: int = 0) -> bool:
    """Equal, but for rounding and the kind of sequence."""
    one, other = plain(one), plain(other)
    if depth > _DEEPEST:
        return True
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(alike(a, b, depth + 1) for a, b in pairs)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(one[k], other[k], depth + 1) for k in one)
    if isinstance(one, Opaque) and isinstance(other, Opaque):
        return one.kind == other.kind
    try:
        if isinstance(one, float) or isinstance(other, float):
            both_nan = math.isnan(one) and math.isnan(other)
            return both_nan or math.isclose(one, other, abs_tol=1e-12)
        if type(one) is not type(other) and repr(type(one)) == repr(type(other)):
            # A class of the author's, which each run of the checks defines anew.
            other = copy.copy(other)
            object.__setattr__(other, "__class__", type(one))
        return bool(one == other)
    except (TypeError, ValueError, OverflowError):
        return False


def _outline(value: Any, depth: int = 0) -> Iterator[object]:
    """A value, piece by piece, without its rounding errors or its kinds of sequence."""
    value = plain(value)
    if isinstance(value, set | frozenset):
        value = sorted(list(map(str, _outline(item, depth + 1))) for item in value)
    elif isinstance(value, dict):
        value = list(value.items())
    elif hasattr(value, "__dict__"):
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        yield f"[{len(value)}]"
        if depth < _DEEPEST:
            for item in value:
                yield from _outline(item, depth + 1)
    elif isinstance(value, float):
        yield hex(int(value)) if value.is_integer() else f"{value:.9g}"
    elif isinstance(value, int):
        yield hex(value)  # unlike `str`, it takes an integer of any size
    else:
        yield value if isinstance(value, str) else re.sub(r" at 0x\w+", "", _SHORT.repr(value))


def plain(value: Any) -> Any:
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.DataFrame):
        return value.to_numpy().tolist()
    return value.tolist() if hasattr(value, "tolist") else value
