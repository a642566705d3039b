"""How a service tells what it is doing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Step:
    """`waiting`: another run holds the assignment. To cancel, raise from the callback."""

    stage: Literal["waiting", "marking", "writing"]
    done: int = 0
    total: int = 0


Progress = Callable[[Step], object]


def unwatched(step: Step) -> None:
    """The callback of a caller who shows no progress."""
