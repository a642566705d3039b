"""Values that came from workers: whether two are the same, and what a call did to one."""

import contextlib
import copy
import math
import sys
from collections.abc import Sequence
from typing import Any

from grader.sandbox.worker.wire import Opaque

DEEPEST = 12  # only a list that holds itself goes deeper


def alike(one: Any, other: Any, depth: int = 0) -> bool:
    """Equal, but for rounding and the kind of sequence."""
    one, other = plain(one), plain(other)
    if depth > DEEPEST:
        return True
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(alike(a, b, depth + 1) for a, b in pairs)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(one[k], other[k], depth + 1) for k in one)
    if isinstance(one, Opaque) or isinstance(other, Opaque):
        return type(one) is type(other) and one._kind == other._kind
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


def plain(value: Any) -> Any:
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.DataFrame):
        return value.to_numpy().tolist()
    return value.tolist() if hasattr(value, "tolist") else value


def written_back(value: Any, given: Sequence[Any], changed: Sequence[Any]) -> Any:
    """The arguments that were `given` become as the call left them. One may be its value."""
    for own, now in zip(given, changed, strict=False):
        if type(own) is type(now) and (type(own) in (list, dict, set) or _is_array(own)):
            _refill(own, now)
        elif type(own) is not object:  # a bare marker has nothing that could have changed
            continue
        value = own if value is now else value
    return value


def _is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray"


def _refill(own: Any, now: Any) -> None:
    with contextlib.suppress(ValueError):  # arrays have no truth value
        if own == now:
            return
    if isinstance(own, dict | set):
        own.clear()
        own.update(now)
    elif len(own) == len(now) and all(type(row) is list for row in (*own, *now)):
        for row, new in zip(own, now, strict=True):
            row[:] = new
    else:
        own[:] = now
