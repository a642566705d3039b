import dataclasses

import pytest

from repair_tickets import AlreadyDone, Status, Ticket, next_up


@pytest.fixture
def ticket():
    return Ticket("leaky tap", urgency=2)


def test_status_members():
    assert [s.name for s in Status] == ["OPEN", "WORKING", "DONE"]
    assert Status("done") is Status.DONE


def test_is_a_dataclass(ticket):
    assert dataclasses.asdict(ticket) == {"title": "leaky tap", "urgency": 2, "status": Status.OPEN, "notes": []}


def test_equality(ticket):
    assert ticket == Ticket("leaky tap", 2)
    ticket.notes.append("needs a washer")
    assert ticket != Ticket("leaky tap", 2)


@pytest.mark.parametrize("before, after", [(Status.OPEN, Status.WORKING), (Status.WORKING, Status.DONE)])
def test_advance(ticket, before, after):
    ticket.status = before
    ticket.advance()
    assert ticket.status is after


def test_cannot_go_past_done():
    with pytest.raises(AlreadyDone, match="stuck door"):
        Ticket("stuck door", status=Status.DONE).advance()


@pytest.mark.parametrize("urgency", [0, 6])
def test_bad_urgency(urgency):
    with pytest.raises(ValueError, match=r"between 1 and 5"):
        Ticket("lamp", urgency)


def test_next_up(ticket):
    assert next_up([Ticket("roof", 5, Status.WORKING), ticket, Ticket("lamp")]) is ticket
    assert next_up([]) is None
