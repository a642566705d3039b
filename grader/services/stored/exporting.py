"""Exporting a stored assignment. It needs neither the copies nor the exercises."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.course.marks.gradebook import Gradebook
from grader.course.marks.terms import with_scale
from grader.course.people.roster import read_roster
from grader.course.records.assignment import Assignment
from grader.course.store.outputs import Outputs
from grader.errors import UsageError
from grader.exchange.spreadsheets import marks_column
from grader.exercise.model import ScaleChoice
from grader.files import write_atomically
from grader.marking.facts import StoredWords
from grader.messages import Language, Message
from grader.services.progress import Progress, unwatched
from grader.services.stored import exports
from grader.services.stored.updating import Updated, bank_of, opened, update


@dataclass(frozen=True, kw_only=True)
class ExportRequest:
    out: Path
    moodle: Path | None = None  # the grading worksheet to fill in
    feedback: bool = False
    column: bool = False
    roster: Path | None = None
    scale: ScaleChoice = field(default_factory=ScaleChoice)
    show_mends: bool = False  # from now on
    bank: Path | None = None
    language: str | None = None  # of the files; by default, the one that they were marked in


@dataclass(frozen=True)
class Exported:
    book: Gradebook
    moves: list[str]  # once they are shown, call `confirm_shown`
    notices: list[Message]
    refusal: UsageError | None = None  # the outputs are up to date, but nothing was exported
    written: list[Path] = field(default_factory=list)
    column: list[str] = field(default_factory=list)


def export_marks(request: ExportRequest, progress: Progress = unwatched) -> Exported:
    with opened(request.out, progress) as (store, before, notices):
        show_mends = request.show_mends or before.show_mends
        assignment = replace(with_scale(before, request.scale), show_mends=show_mends)
        if request.scale.name == "concours" and _has_stored_words(before):
            notices.append(Message("classroom.no_mends"))
        if request.roster:
            roster, ignored = read_roster(request.roster)
            paths = before.paths | {"roster": str(request.roster.resolve())}
            assignment, notices = replace(assignment, roster=roster, paths=paths), notices + ignored
        say = Language(request.language or before.language)
        done = update(store, assignment, before, bank_of(before, request.bank), say, progress)
        exported = Exported(done.book, done.moves, notices + done.notices)
        try:
            names, left_out = _write_asked(request, done, say)
        except UsageError as error:
            return replace(exported, refusal=error)
    return replace(
        exported,
        notices=exported.notices + left_out,
        written=[request.out / name for name in names or ("marks.csv", "marks.xlsx")],
        column=marks_column(done.book, say) if request.column else [],
    )


def _has_stored_words(assignment: Assignment) -> bool:
    """Some results were stored as sentences, and so have no mend."""
    copies = (marked for own in assignment.submissions.values() for marked in own.copies)
    found = (fact for marked in copies for q in marked.result.questions for fact in q.facts)
    return any(isinstance(fact, StoredWords) for fact in found)


def _write_asked(
    request: ExportRequest, done: Updated, say: Language
) -> tuple[list[str], list[Message]]:
    """All of them are made before any is written."""
    if done.book.faults:
        raise UsageError("export.faults", count=len(done.book.faults))
    if done.locked:
        raise UsageError("export.incomplete")
    asked = {
        exports.WORKSHEET: request.moodle,
        exports.FEEDBACK: request.feedback,
        exports.COLUMN: request.column,
    }
    blank = request.out / exports.BLANK_WORKSHEET
    sources = exports.ExportInput(done.book, request.out, say, request.moodle or blank)
    made = {name: exports.EXPORTS[name](sources) for name in asked if asked[name]}
    if request.moodle and request.moodle.resolve() != (request.out / exports.WORKSHEET).resolve():
        write_atomically(blank, request.moodle.read_bytes())
    with closing(Outputs(request.out)) as outputs:
        for name, (content, _) in made.items():
            outputs.write(name, content)
    if outputs.locked:
        raise UsageError("classroom.locked", path=request.out / outputs.locked[0])
    return list(made), [notice for _, left_out in made.values() for notice in left_out]
