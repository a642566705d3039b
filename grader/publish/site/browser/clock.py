"""The limit on processor time, where no other process can measure it."""

import signal
import sys

from grader.sandbox.worker.meter import Meter

SLOWER = 3  # than a desktop's Python: the limit is stretched by as much


class Clock:
    """Its `tick` is a signal handler, which the page's worker raises at a steady pace."""

    def __init__(self, period: float) -> None:
        self.period = period
        self.meter: Meter | None = None
        self.spent = 0.0

    def tick(self, *details: object) -> None:
        meter = sys.stdout  # while a worker runs a request, that request's meter stands there
        if isinstance(meter, Meter):
            self.spent = self.spent + self.period if meter is self.meter else 0
            self.meter = meter
            if self.spent > meter.limits.cpu:
                meter.stop("cpu")


def listen(number: int, period: float) -> None:
    signal.signal(number, Clock(period).tick)
