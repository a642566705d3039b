"""How the number of steps grows with the size of the input."""

from collections.abc import Callable
from typing import Any

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer
from grader.checks.values import arguments
from grader.errors import ExerciseError
from grader.messages import Message

_SLACK = 2


def grows_at_most(
    answer: Answer,
    order: Callable[[int], float],
    *,
    sizes: tuple[int, int] = (50, 500),
    args: Callable[[int], Any] = lambda n: n,
) -> None:
    """From one size to the other, the steps of `answer(*args(n))` grow no faster than `order`."""
    small, large = sizes
    if not (small < large and order(small) > 0):
        raise ExerciseError("checks.bad_sizes")
    few, many = (answer.run(*arguments(args(n))).steps for n in sizes)
    ratio = order(large) / order(small)
    if many > _SLACK * ratio * (few + 1):
        reason = Message(
            "checks.growth", small=small, large=large, few=few, many=many, ratio=f"{ratio:.3g}"
        )
        raise Failure(reason, behaviour="growth")
