"""The end of every transaction: read the overrides, commit, and bring the outputs up to date."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from grader.course import overrides
from grader.course.deciding import with_rows
from grader.course.marks import review
from grader.course.marks.gradebook import Gradebook, Student, gradebook
from grader.course.records.assignment import Assignment, digest
from grader.course.store.codec import json_text
from grader.course.store.digests import grader_digest
from grader.course.store.folder import Store, Stored
from grader.course.store.outputs import Output, Outputs
from grader.errors import UsageError
from grader.exchange import spreadsheets
from grader.exchange.results_json import document
from grader.exercise.bank import Bank
from grader.messages import Language, Message
from grader.publish.reports.files import report_files
from grader.services.progress import Progress, Step, unwatched
from grader.services.stored.exports import refresh_exports


@dataclass(frozen=True)
class Updated:
    book: Gradebook
    moves: list[str]  # once they are shown, call `confirm_shown`
    notices: list[Message]
    locked: list[str]  # the files that could not be written


@contextlib.contextmanager
def opened(folder: Path, progress: Progress) -> Iterator[tuple[Store, Assignment, list[Message]]]:
    """A stored assignment, whole and under its lock, and what there is to say of its opening."""
    store = Store(folder)
    lock = store.locked(on_wait=lambda: progress(Step("waiting")))
    with lock if folder.is_dir() else contextlib.nullcontext():
        stored = store.load() if folder.is_dir() else Stored()
        yield store, whole(stored, folder), stored.notices


def whole(stored: Stored, folder: Path) -> Assignment:
    if stored.assignment is None or not stored.is_complete:
        raise UsageError("export.no_results", path=folder)
    if stored.damaged:
        raise UsageError("classroom.damaged_results", names=", ".join(sorted(stored.damaged)))
    return stored.assignment


def as_typed(assignment: Assignment, store: Store) -> Assignment:
    """With the decisions typed since it was stored. A missing file cancels none."""
    rows = overrides.read_rows(store.folder)
    return with_rows(assignment, rows).assignment if rows else assignment


def bank_of(assignment: Assignment, given: Path | None = None) -> Bank:
    """Reports keep the templates of the bank that the class was marked with."""
    used = Path(assignment.paths.get("bank", ""))
    return Bank.open(given or (used if (used / "exercises").is_dir() else None))


def update(
    store: Store,
    assignment: Assignment,
    before: Assignment | None,
    bank: Bank,
    say: Language,
    progress: Progress,
) -> Updated:
    """Make `assignment` the stored one. `before` holds the copies and the paper last seen."""
    notices = []
    typed = [row.cells for row in assignment.rows if not row.is_removed]
    if typed and not any(path.stat().st_size for path in overrides.files(store.folder)):
        overrides.append(store.folder, typed, say)
        notices.append(Message("classroom.rewritten", path=store.folder / overrides.FILE))
    rows = overrides.read_rows(store.folder)
    reading = with_rows(assignment, rows, before)
    known = set(map(str, typed))
    notices += [row.at(row.remark) for row in rows if row.remark and str(row.cells) not in known]
    book = gradebook(store.commit(reading.assignment), say, reading.faults)

    id, marks = book.assignment.id, review.marks(book)
    shown = store.shown_marks(id)
    if shown is None:
        store.note_shown(id, shown := marks)
    elif before is not None:
        shown = review.under_new_names(shown, before, book.assignment)
    with contextlib.closing(Outputs(store.folder)) as outputs:
        try:
            overrides.append(store.folder, review.blank_rows(book, rows, say), say)
        except PermissionError:
            outputs.notices.append(Message("classroom.locked", path=store.folder / overrides.FILE))
        files = list(_files(book, bank, say))
        names = {file.name for file in files}
        outputs.remove(lambda name: name.startswith("reports") and name not in names)
        stale = [file for file in files if not outputs.is_fresh(file)]
        with contextlib.closing(outputs.write_all(stale)) as written:
            for done, _ in enumerate(written, 1):
                progress(Step("writing", done, len(stale)))
        refresh_exports(book, store, outputs, say)
    if not outputs.locked:
        store.note_outputs(due=False)
    notices += reading.notices + outputs.notices
    return Updated(book, review.moves(shown, marks, say), notices, outputs.locked)


def refresh(folder: Path, progress: Progress = unwatched) -> Updated:
    """Bring the outputs up to date with decisions that were only recorded."""
    with opened(folder, progress) as (store, before, _):
        return update(store, before, before, bank_of(before), Language(before.language), progress)


def confirm_shown(folder: Path, book: Gradebook) -> None:
    """Until this is called, every run names again the marks that moved: a kill hides none."""
    Store(folder).note_shown(book.assignment.id, review.marks(book))


def _files(book: Gradebook, bank: Bank, say: Language) -> Iterator[Output]:
    """Every file that is made from the gradebook unasked."""
    terms = book.assignment
    shared = digest(grader_digest(), say, book.paper, terms.inputs, terms.show_mends, book.scale)
    stamps = {student.name: _stamp(student, shared) for student in book.students}
    roster = [
        (student.listed, student.doubts, [lead.owners for lead in student.leads])
        for student in book.students
    ]
    of_class = digest(book.assignment.id, stamps, roster, book.faults, book.assignment.attachments)
    table = cache(partial(spreadsheets.marks_table, book, say))
    yield from report_files(book, bank, say, stamps, of_class)
    yield Output("results.json", of_class, lambda: json_text(document(book, book.students, say)))
    yield Output("marks.csv", of_class, lambda: spreadsheets.marks_csv(table(), say), editable=True)
    yield Output(
        "marks.xlsx", of_class, lambda: spreadsheets.marks_xlsx(table(), say), editable=True
    )


def _stamp(student: Student, shared: str) -> str:
    """The keys of the stored results stand for the copies and for their facts."""
    keys = [marked.key for marked in student.submission.copies]
    statuses = [(q.status, q.score) for q in student.questions.values()]
    shown = student.shown, student.state, student.rulings, student.submission.skipped
    return digest(shared, keys, statuses, *shown, student.presence, student.steps)
