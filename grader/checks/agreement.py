"""Agreement with the reference over many inputs."""

import contextlib
import copy
from collections.abc import Callable, Iterable
from typing import Any

from grader.attempts.display import show
from grader.attempts.failure import UNSET, Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.closeness import ABS, REL, close, is_close
from grader.checks.values import Key, arguments, elements, keyed, real
from grader.errors import ExerciseError
from grader.messages import Message


def agrees(
    answer: Answer,
    reference: Answer | Callable[..., Any],
    inputs: Iterable[Any],
    *,
    rel: float = REL,
    abs: float = ABS,
    key: Key | None = None,
    draw: Callable[..., Picture] | None = None,
) -> None:
    """Both give close values on each input. `draw(*args)` pictures the smallest that fails."""
    calls = list(map(arguments, inputs))
    if not calls:
        raise ExerciseError("checks.no_input")
    if isinstance(reference, Answer):
        expected = reference.map(calls)
    else:
        expected = [reference(*copy.deepcopy(args)) for args in calls]
    obtained = answer.map(calls)
    with contextlib.suppress(ValueError, TypeError, OverflowError):  # arrays have no truth value
        if expected == obtained:
            return
    if key:
        expected = list(map(key, expected))
        obtained = [_normalised(key, value) for value in obtained]
    wrong = [
        index
        for index, value in enumerate(obtained)
        if not is_close(value, expected[index], rel=rel, abs=abs)
    ]
    if not wrong:
        return
    index = min(wrong, key=lambda index: _size(calls[index]))
    # Feedback shows the last call that was made, so the smallest failing one is made again.
    again = answer(*calls[index])
    try:
        keyed(key, again)
        close(obtained[index], expected[index], rel=rel, abs=abs)
    except Failure as failure:
        if failure.obtained is not UNSET and key and show(again) != show(obtained[index]):
            failure.reason = Message("checks.keyed", value=show(again), why=failure.reason)
        failure.picture = draw(*calls[index]) if draw else None
        failure.behaviour = [(index, obtained[index]) for index in wrong]
        raise


def _normalised(key: Key, value: Any) -> Any:
    try:
        return keyed(key, value)
    except Failure:
        return "unusable", value


def _size(value: Any) -> tuple[int, float]:
    """How many things an input holds, then how large they are."""
    items = list(value.values()) if isinstance(value, dict) else elements(value)
    if items is None:
        number = real(value)
        if number is not None:
            return 1, abs(number) + len(repr(value))  # 0.1 is plainer than 0.0001
        if isinstance(value, int):  # too large for `real`
            return 1, 1e300
        return 1, len(value) if isinstance(value, str) else 0
    sizes = [_size(item) for item in items]
    return 1 + sum(count for count, _ in sizes), sum(weight for _, weight in sizes)
