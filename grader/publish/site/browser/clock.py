"""The passing of time, where no other process can measure it."""

import signal
import sys
from types import FrameType

from grader.publish.site.browser.running import Console
from grader.sandbox.worker.meter import Meter

SLOWER = 3  # Pyodide is this much slower than a desktop's Python, so the limit is this much longer


class Stopwatch:
    """Its `tick` is a signal handler, which the page's worker raises at a steady pace."""

    def __init__(self, period: float) -> None:
        self.period = period
        self.meter: Meter | None = None
        self.spent = 0.0

    def tick(self, number: int, frame: FrameType | None) -> None:
        output = sys.stdout  # a check's meter, or the console of the Run button
        if isinstance(output, Console):
            output.tick(self.period, frame)
        elif isinstance(output, Meter):
            self.spent = self.spent + self.period if output is self.meter else 0
            self.meter = output
            if self.spent > output.limits.cpu:
                output.stop("cpu")


def listen(number: int, period: float) -> None:
    signal.signal(number, Stopwatch(period).tick)
