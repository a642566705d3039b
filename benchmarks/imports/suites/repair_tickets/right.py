import dataclasses
import enum

Status = enum.Enum("Status", {word.upper(): word for word in ("open", "working", "done")})
_FOLLOWS = dict(zip(Status, list(Status)[1:]))


class AlreadyDone(RuntimeError):
    pass


@dataclasses.dataclass
class Ticket:
    title: str
    urgency: int = 1
    status: Status = Status.OPEN
    notes: list = dataclasses.field(default_factory=lambda: [])

    def __post_init__(self):
        if self.urgency not in range(1, 6):
            raise ValueError(f"{self.urgency} is not between 1 and 5")

    def advance(self):
        try:
            self.status = _FOLLOWS[self.status]
        except KeyError:
            raise AlreadyDone(f"{self.title} is finished") from None


def next_up(tickets):
    for ticket in sorted(tickets, key=lambda t: -t.urgency):
        if ticket.status == Status.OPEN:
            return ticket
