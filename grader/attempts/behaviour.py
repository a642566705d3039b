"""What a wrong program does: whether two failed a check in the same way, and a fingerprint."""

import hashlib
import re
import reprlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from grader.attempts.attempt import Attempt, FailedCase
from grader.attempts.failure import UNSET
from grader.attempts.values import DEEPEST, alike, plain
from grader.code.recovery import BROKEN
from grader.code.trees import BLANK
from grader.sandbox.worker.wire import Opaque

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


def _outline(value: Any, depth: int = 0) -> Iterator[object]:
    """A value, piece by piece, without its rounding errors or its kinds of sequence."""
    value = plain(value)
    if isinstance(value, Opaque):
        value = f"<{value._kind}>"
    elif isinstance(value, set | frozenset):
        value = sorted(list(map(str, _outline(item, depth + 1))) for item in value)
    elif isinstance(value, dict):
        value = list(value.items())
    elif hasattr(value, "__dict__"):
        value = list(vars(value).values())
    if isinstance(value, list | tuple):
        yield f"[{len(value)}]"
        if depth < DEEPEST:
            for item in value:
                yield from _outline(item, depth + 1)
    elif isinstance(value, float):
        yield hex(int(value)) if value.is_integer() else f"{value:.9g}"
    elif isinstance(value, int):
        yield hex(value)  # unlike `str`, it takes an integer of any size
    else:
        yield value if isinstance(value, str) else re.sub(r" at 0x\w+", "", _SHORT.repr(value))
