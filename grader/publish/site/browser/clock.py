"""The limit on processor time, where no other process can measure it."""

import signal
import sys

from grader.sandbox.worker.meter import Meter

SLOWER = 3  # Pyodide is this much slower than a desktop's Python, so the limit is this much longer


class Clock:
    """Its `tick` is a signal handler, which the page's worker raises at a steady pace."""

    def __init__(self, period: float) -> None:
        self.period = period
        self.meter: Meter | None = None
        self.spent = 0.0

    def tick(self, *details: object) -> None:
        meter = sys.stdout  # during a request, `sys.stdout` is that request's meter
        if isinstance(meter, Meter):
            self.spent = self.spent + self.period if meter is self.meter else 0
            self.meter = meter
            if self.spent > meter.limits.cpu:
                meter.stop("cpu")


def listen(number: int, period: float) -> None:
    signal.signal(number, Clock(period).tick)
