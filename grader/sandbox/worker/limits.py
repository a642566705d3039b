"""What one request to a worker may use."""

from typing import NamedTuple


class Limits(NamedTuple):
    """An exercise sets its own under `limits` in its front matter."""

    steps: int = 10_000_000  # turns of a loop and calls of a function
    cpu: float = 4  # seconds of processor time
    wall: float = 4  # seconds spent waiting, asleep or blocked
    memory: int = 512  # megabytes, on top of the libraries
    output: int = 20_000_000  # characters printed
    depth: int = 3000  # nested calls
