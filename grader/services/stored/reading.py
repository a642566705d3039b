"""A stored assignment as it now stands, read again only when it has changed on disk."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.analysis.history import comments_in_use
from grader.analysis.unsettled import Unsettled, unsettled
from grader.course import overrides
from grader.course.deciding import AppliedRows, with_rows
from grader.course.marks.gradebook import Gradebook, gradebook
from grader.course.store.folder import Store, Stored
from grader.messages import Language
from grader.services.stored.updating import whole


@dataclass(frozen=True)
class Current:
    folder: Path
    stamp: object
    book: Gradebook
    say: Language

    @property
    def id(self) -> str:
        return self.folder.name

    @cached_property
    def comments(self) -> list[str]:
        return list(comments_in_use(self.book))

    @cached_property
    def unsettled(self) -> Unsettled:
        return unsettled(self.book, self.say)


_known: dict[Path, Current] = {}


def read_current(folder: Path, say: Language) -> Current:
    """With what was typed in the overrides. It waits for no writer."""
    store = Store(folder)
    stamp, known = store.stamp(), _known.get(folder)
    if known and (known.stamp, known.say) == (stamp, say):
        return known
    assignment = whole(store.peek() if store.exists else Stored(), folder)
    rows = overrides.read_rows(folder)
    reading = with_rows(assignment, rows) if rows else AppliedRows(assignment)
    book = gradebook(reading.assignment, say, reading.faults)
    _known[folder] = current = Current(folder, stamp, book, say)
    return current
