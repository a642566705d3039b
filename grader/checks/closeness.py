"""Equality up to rounding, whatever kind of sequence holds the numbers."""

import cmath
import math
from dataclasses import dataclass, replace
from numbers import Number
from typing import Any

from grader.attempts.display import WIDTH, show
from grader.attempts.failure import Failure
from grader.checks.values import elements, is_a, real, scalar
from grader.messages import Message

REL, ABS = 1e-9, 1e-12


@dataclass(frozen=True)
class Mismatch:
    """The first place where two values differ."""

    obtained: Any
    expected: Any
    path: str = ""
    reason: Message | None = None


def is_close(obtained: Any, expected: Any, *, rel: float = REL, abs: float = ABS) -> bool:
    """Whether `close` would pass."""
    return mismatch(obtained, expected, rel, abs) is None


def close(obtained: Any, expected: Any, *, rel: float = REL, abs: float = ABS) -> None:
    """The two values are equal, up to rounding and to the kind of sequence."""
    found = mismatch(obtained, expected, rel, abs)
    if found is None:
        return
    reason = found.reason or _why(found)
    shapes = _shape(obtained), _shape(expected)
    is_table = is_a(expected, "pandas", "DataFrame")
    if all(shapes) and shapes[0] != shapes[1] and not found.reason:
        if hasattr(obtained, "ndim") or len(shapes[0]) != len(shapes[1]):
            reason = Message("checks.shape", obtained=shapes[0], expected=shapes[1])
    elif found.path and (is_table or not _is_legible(obtained, expected)):
        place = Message("checks.at", path=found.path, why=reason or "")
        raise Failure(
            place,
            expected=_tidied(found.expected, rel, abs),
            obtained=found.obtained,
            behaviour=obtained,
        )
    if is_table and reason:
        raise Failure(reason, behaviour=obtained)
    shown = _in_same_containers(expected, obtained, rel, abs)
    tolerance = _tolerance(found.expected, rel, abs)
    if not reason and tolerance and (rel > REL or abs > ABS) and real(found.obtained) is not None:
        reason = Message("checks.within", tolerance=f"{tolerance:.2g}")
    raise Failure(reason or "", expected=shown, obtained=obtained)


def mismatch(obtained: Any, expected: Any, rel: float, abs: float) -> Mismatch | None:
    """Follows the structure of `expected`, so that a list that holds itself does no harm."""
    here = Mismatch(obtained, expected)
    parts: list[tuple[Any, Any, Any]]
    if is_a(expected, "pandas", "DataFrame"):
        if not is_a(obtained, "pandas", "DataFrame"):
            return replace(here, reason=Message("checks.not_table", value=show(obtained, 80)))
        names, found = list(expected.columns), list(obtained.columns)
        if sorted(map(show, names)) != sorted(map(show, found)):
            reason = Message("checks.columns", expected=show(names), obtained=show(found))
            return replace(here, reason=reason)
        if len(obtained) != len(expected):
            reason = Message("checks.rows", expected=len(expected), count=len(obtained))
            return replace(here, reason=reason)
        parts = [(name, obtained[name], expected[name]) for name in names]
    elif isinstance(expected, dict):
        obtained = obtained.to_dict() if is_a(obtained, "pandas", "Series") else obtained
        if not isinstance(obtained, dict) or obtained.keys() != expected.keys():
            return here
        parts = [(name, obtained[name], expected[name]) for name in expected]
    elif (wanted := elements(expected)) is not None:
        items = elements(obtained)
        if items is None or len(items) != len(wanted):
            return here
        parts = list(zip(range(len(items)), items, wanted, strict=True))
    else:
        return None if _same(scalar(obtained), scalar(expected), rel, abs) else here
    for name, one, other in parts:
        if type(one) is type(other) and type(one) in (int, float, str) and one == other:
            continue
        if inner := mismatch(one, other, rel, abs):
            return replace(inner, path=f"[{name!r}]{inner.path}")
    return None


def _same(one: Any, other: Any, rel: float, abs: float) -> bool:
    if not (isinstance(one, Number) and isinstance(other, Number)):
        return elements(one) is None and (one == other) is True
    a: Any = one
    b: Any = other
    if isinstance(a, int) and isinstance(b, int):
        return a == b or -abs <= a - b <= abs
    try:
        a, b = complex(a), complex(b)
    except (OverflowError, ValueError):
        return False
    return cmath.isclose(a, b, rel_tol=rel, abs_tol=abs) or (cmath.isnan(a) and cmath.isnan(b))


def _why(found: Mismatch) -> Message | None:
    """Never quotes the expected value, which may be a secret."""
    one, other = scalar(found.obtained), scalar(found.expected)
    if one is None and isinstance(other, bool):
        return Message("checks.none_is_not_false")
    if isinstance(one, float) and isinstance(other, Number):
        if cmath.isnan(one):
            return Message("checks.nan")
        if cmath.isinf(one):
            return Message("checks.infinite")
    may_be_truncated = type(one) is int and isinstance(other, float) and cmath.isfinite(other)
    if may_be_truncated and found.path and one == int(other):
        return Message("checks.truncated")
    return None


def _shape(value: Any, depth: int = 0) -> tuple[int, ...]:
    """Empty for anything but a rectangular arrangement."""
    if is_a(value, "numpy", "ndarray"):
        return tuple(value.shape)
    items = elements(value) if depth < 3 else None
    if items is None:
        return ()
    inner = {_shape(item, depth + 1) for item in items[:50]} or {()}
    return (len(items), *inner.pop()) if len(inner) == 1 else ()


def _is_legible(obtained: Any, expected: Any) -> bool:
    """Whether the feedback, which shows both values, lets the student find the difference."""
    return isinstance(obtained, list | tuple | dict) and len(show(expected, 2 * WIDTH)) < WIDTH


def _tolerance(expected: Any, rel: float, abs: float) -> float:
    """0 for anything but a finite float."""
    value = scalar(expected)
    is_finite = isinstance(value, float) and math.isfinite(value)
    return max(abs, rel * math.fabs(value)) if is_finite else 0


def _tidied(expected: Any, rel: float, abs: float) -> Any:
    """`3.0` for `2.9999999999995453`: digits far below the tolerance are not part of the answer."""
    tolerance = _tolerance(expected, rel, abs)
    if not 0 < tolerance < math.inf:
        return expected
    return round(scalar(expected), 2 - math.floor(math.log10(tolerance)))


def _in_same_containers(expected: Any, obtained: Any, rel: float, abs: float) -> Any:
    """`expected` in the student's own containers, so that only the real mistake stands out."""
    if mismatch(obtained, expected, rel, abs) is None:
        return obtained
    wanted, items = elements(expected), elements(obtained)
    if wanted is None or items is None:
        return _tidied(expected, rel, abs)
    if is_a(obtained, "numpy", "ndarray"):
        import numpy

        return numpy.array(wanted) if _shape(wanted) else wanted
    both = [_in_same_containers(b, a, rel, abs) for a, b in zip(items, wanted, strict=False)]
    return (tuple if isinstance(obtained, tuple) else list)(both + wanted[len(both) :])
