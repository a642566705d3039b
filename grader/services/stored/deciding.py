"""Storing decisions, without a row of the overrides."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.course.deciding import NewRuling, as_one, ruled, typed_ruling
from grader.course.marks.gradebook import Gradebook
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import WHOLE, Ruling, Target
from grader.course.store.folder import Store
from grader.errors import UsageError
from grader.messages import Language
from grader.services.progress import Progress, Step, unwatched
from grader.services.stored.reading import read_current

MAX_COMMENT = 4000  # characters

Edit = Callable[[Gradebook], Assignment]


@dataclass(frozen=True)
class Entry:
    """What the teacher typed for one answer, or for a whole copy."""

    student: str  # their `name` in the gradebook
    target: Target
    points: str = ""  # none leaves the points to the grader
    comment: str | None = None  # by default, the present one
    seen: str = ""  # the student's `seen` when the teacher read it, if that matters
    pile: str = ""


def record(folder: Path, edit: Edit, say: Language, progress: Progress = unwatched) -> int:
    """Store what `edit` makes of the assignment as it now is. Returns the number that undoes it.

    It is on disk when this returns. The outputs, which are slow to make, are left due.
    """
    store = Store(folder)
    if not store.exists:
        raise UsageError("export.no_results", path=folder)
    with store.locked(on_wait=lambda: progress(Step("waiting"))):
        book = read_current(folder, say).book
        first, edited = book.assignment.next_id, edit(book)
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        store.note_outputs(due=True)
        store.commit(as_one(edited, first, now))
    return first if edited.next_id > first else 0


def with_entries(book: Gradebook, entries: Sequence[Entry]) -> Assignment:
    """Each takes the place of the ruling on its answer. One that is refused refuses them all."""
    return ruled(book.assignment, [found for e in entries for found in _rulings(book, e)])


def _rulings(book: Gradebook, entry: Entry) -> Iterator[NewRuling]:
    student, target = book.student(entry.student), entry.target
    worth = book.paper.worth(target)
    if worth is None:
        raise UsageError("course.question_changed")
    if entry.seen and entry.seen != student.seen(target):
        raise UsageError("course.changed_since", name=student.shown)
    comment = student.rulings.get(target, Ruling()).comment
    if entry.comment is not None:
        comment = tidy_comment(entry.comment)
    ruling = typed_ruling({"points": entry.points.strip(), "comment": comment}, target, worth)
    is_shared = student.team and not (target == WHOLE and ruling.absent)
    authors = [s for s in book.students if s.team == student.team] if is_shared else [student]
    for author in authors:
        yield NewRuling(author, target, ruling, entry.pile, author.verdict_on(target))


def tidy_comment(text: str) -> str:
    if len(text) > MAX_COMMENT:
        raise UsageError("course.long_comment", limit=MAX_COMMENT)
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(filter(None, map(str.strip, lines)))
