"""Reading whatever a student returned, without importing numpy or pandas."""

import math
import sys
from collections import deque
from collections.abc import Callable
from numbers import Number
from typing import Any

from grader.attempts.display import show
from grader.attempts.failure import Failure
from grader.attempts.remote import Remote
from grader.messages import Message

Key = Callable[[Any], Any]
_ITERATORS = ("generator", "map", "filter", "zip")
_MOST_YIELDED = 1000
_SEQUENCES = list, tuple, range, deque


def arguments(given: object) -> tuple[Any, ...]:
    """A tuple is the arguments of a call. Anything else is its only argument."""
    return given if isinstance(given, tuple) else (given,)


def is_a(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def elements(value: Any) -> list[Any] | None:
    """The elements of a list, tuple, range, array or series. None for anything else."""
    if isinstance(value, Remote) and value._kind in _ITERATORS:
        if "_yielded" not in vars(value):  # it can be read only once
            vars(value)["_yielded"] = list(value._operate("take", value, _MOST_YIELDED))
        return list(value._yielded)
    if isinstance(value, _SEQUENCES):
        return list(value)
    if is_a(value, "pandas", "DataFrame"):
        return list(value.to_numpy().tolist())
    return list(value.tolist()) if getattr(value, "ndim", 0) else None


def scalar(value: Any) -> Any:
    """An array of one element, as `rd.random(1)` gives, stands for that element."""
    is_array = hasattr(value, "ndim") and hasattr(value, "item")
    return value.item() if is_array and value.size == 1 else value


def real(value: Any) -> float | None:
    """A finite real number as a float. None for anything else."""
    if type(value) is float:  # nearly every draw
        return value if abs(value) < 1e300 else None
    value = scalar(value)
    try:
        number = float(value) if isinstance(value, Number) else math.nan  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) < 1e300 else None


def keyed(key: Key | None, value: Any) -> Any:
    """`key(value)`. An author's key is written for right answers, and may fail on others."""
    if key is None:
        return value
    try:
        return key(value)
    except Failure:
        raise
    except Exception:
        raise unusable("form", value) from None


def unusable(why: str, value: Any, **params: object) -> Failure:
    """The failure for a random value of the wrong kind. Its kind is its behaviour."""
    reason = Message(f"checks.{why}", value=show(value, 80), **params)
    if value is None:
        reason = Message("feedback.none")
    items = elements(value)
    kind = type(value).__name__ if items is None else len(items)
    return Failure(reason, behaviour=(why, kind))


def number_text(number: float) -> str:
    return f"{number:.4g}"
