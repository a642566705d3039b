from dataclasses import dataclass, field
from enum import Enum


class Status(Enum):
    OPEN = "open"
    WORKING = "working"
    DONE = "done"


class AlreadyDone(Exception):
    pass


@dataclass
class Ticket:
    title: str
    urgency: int = 1
    status: Status = Status.OPEN
    notes: list = field(default_factory=list)

    def __post_init__(self):
        if not 1 <= self.urgency <= 5:
            raise ValueError("urgency must be between 1 and 5")

    def advance(self):
        if self.status is Status.DONE:
            raise AlreadyDone(self.title)
        self.status = Status.WORKING if self.status is Status.OPEN else Status.DONE


def next_up(tickets):
    waiting = [t for t in tickets if t.status is not Status.DONE]
    return max(waiting, key=lambda t: t.urgency, default=None)
