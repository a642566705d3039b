"""Where a source goes in a results folder: into the stored assignment, or into a new one."""

from contextlib import suppress
from typing import Literal

from grader.course.arrival import Arrival, identify
from grader.course.records.assignment import Assignment
from grader.course.store.folder import Store, Stored
from grader.errors import UsageError
from grader.messages import Message
from grader.services.copies.source import GradeRequest
from grader.services.stored.updating import as_typed


def identity(
    request: GradeRequest, arrival: Arrival, before: Assignment, store: Store
) -> Literal["same", "other"]:
    """Refuses when it is unclear, and the request does not say."""
    if request.assignment == "same":
        return "same"
    found = identify(as_typed(before, store), arrival)
    if found == "other" and arrival.is_drop:
        found = Message("classroom.other_class")
    if isinstance(found, Message):
        raise UsageError("classroom.unclear", path=store.folder, why=found)
    return found


def make_room(
    request: GradeRequest, arrival: Arrival, stored: Stored, store: Store
) -> list[Message]:
    """Set the stored assignment aside, unless that would start again one that already was."""
    retired = store.retired()
    for previous in retired:
        if request.assignment is None and _holds_decisions_on(arrival, previous):
            raise UsageError("classroom.was_set_aside", path=previous.folder)
    if stored.assignment:
        return [Message("classroom.set_aside", path=store.retire())]
    # A run was killed after it had made room.
    return [Message("classroom.set_aside", path=previous.folder) for previous in retired[-1:]]


def _holds_decisions_on(arrival: Arrival, store: Store) -> bool:
    with suppress(UsageError), store.locked():
        if assignment := store.load().assignment:
            typed = as_typed(assignment, store)
            is_its_class = not arrival.students.keys().isdisjoint(typed.submissions)
            return bool(typed.decisions) and is_its_class and identify(typed, arrival) == "same"
    return False
