"""Handing out a paper to a class: each student's statement, files and correction."""

import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.names import file_stems
from grader.course.people.roster import RosterLine, read_roster
from grader.course.records.allotments import Allotment, Allotments
from grader.course.records.assignment import Assignment
from grader.course.records.paper import Paper
from grader.course.store.folder import HANDOUT, Store
from grader.errors import UsageError
from grader.exchange.variants_table import variants_workbook
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Level, Scale
from grader.exercise.skeleton import files_to_fill
from grader.files import write_atomically, zipped
from grader.messages import Language, Message
from grader.publish.code_process import processes_kept
from grader.publish.document import SheetOptions
from grader.publish.pdf import two_sided
from grader.publish.sheet import sheet_bytes
from grader.services.allotting import Allotter, by_slug
from grader.services.printing import SheetSource
from grader.services.progress import Progress, Step, unwatched
from grader.services.stored.updating import whole

STATEMENTS, CORRECTIONS, TABLE = "statements.pdf", "corrections.pdf", "variants.xlsx"
FILES, MOODLE = "students.zip", "moodle-feedback.zip"
DESCRIBED = {
    STATEMENTS: "variants.file_statements",
    FILES: "variants.file_students",
    MOODLE: "variants.file_moodle",
    CORRECTIONS: "variants.file_corrections",
    TABLE: "variants.file_table",
}


@dataclass(frozen=True, kw_only=True)
class HandoutRequest:
    source: str  # a slug, or the path of an exam file
    bank: Bank
    out: Path  # the assignment's folder
    roster: Path | None = None  # by default, the assignment's
    level: Level | None = None
    as_notebook: bool = False
    points: bool = False
    space: bool = False


@dataclass(frozen=True)
class HandedOut:
    folder: Path
    students: int
    variants: int  # how many different statements
    notices: list[Message]


@dataclass(frozen=True)
class _StudentPack:
    """What one student gets."""

    line: RosterLine
    exam: Exam
    statement: bytes
    correction: bytes
    files: dict[str, bytes]


def hand_out(request: HandoutRequest, say: Language, progress: Progress = unwatched) -> HandedOut:
    """It can be done again: a student keeps the variant that they were given."""
    source = SheetSource.of(request.source, request.bank, request.level)
    exam = source.exam()
    if not any(entry.exercise.variant for entry in exam.entries):
        raise UsageError("variants.nothing_varies", name=source.stem)
    listed = read_roster(request.roster) if request.roster else None
    store = Store(request.out)
    with store.locked(on_wait=lambda: progress(Step("waiting"))):
        before = whole(store.load(), request.out) if store.exists else None
        roster, notices = listed or (before.roster if before else (), [])
        if not roster:
            raise UsageError("variants.no_roster")
        assignment = _assignment(before, request, source, exam, roster, say)
        allotter = Allotter(source.bank, [e.exercise.slug for e in exam.entries], exam, before)
        given = Allotments(allotter.dealt([line.name for line in roster]))
        rows = [given.of_student(line.name, allotter.parameters) for line in roster]
        packs = _packs(roster, rows, source, request, say, progress)
        files = dict(_files(packs, rows, say))
        handed_out_from = allotter.fingerprints | assignment.handed_out_from
        store.ignore_in_git()
        store.commit(replace(assignment, allotments=given.rows, handed_out_from=handed_out_from))
        shutil.rmtree(request.out / HANDOUT, ignore_errors=True)
        for name, content in files.items():
            write_atomically(request.out / HANDOUT / name, content)
    distinct = len({tuple(row.variant for row in own) for own in rows})
    return HandedOut(request.out / HANDOUT, len(roster), distinct, notices + allotter.edits())


def _assignment(
    before: Assignment | None,
    request: HandoutRequest,
    source: SheetSource,
    exam: Exam,
    roster: tuple[RosterLine, ...],
    say: Language,
) -> Assignment:
    """The one that the copies will join. It must not be another piece of work's."""
    paper = Paper.of((entry.exercise for entry in exam.entries), exam.title if source.path else "")
    if before and before.paper.sections and not set(paper.slugs) & set(before.paper.slugs):
        raise UsageError("variants.other_assignment", path=request.out, name=before.title)
    if before and before.submissions and not before.handed_out_from:
        raise UsageError("variants.already_marked", path=request.out)
    assignment = before or Assignment(paper, {}, language=say.code, scale=Scale())
    if request.roster is None:  # the paper is the assignment's own
        return assignment
    paths = {"bank": source.bank.roots[0], "exam": source.path}
    return replace(
        assignment,
        paper=assignment.paper if assignment.submissions else paper,
        roster=roster,
        paths={key: str(path.resolve()) for key, path in paths.items() if path},
    )


def _packs(
    roster: Sequence[RosterLine],
    rows: Sequence[Sequence[Allotment]],
    source: SheetSource,
    request: HandoutRequest,
    say: Language,
    progress: Progress,
) -> list[_StudentPack]:
    statement = SheetOptions(points=request.points, space=request.space)

    def pack(line: RosterLine, own: Sequence[Allotment], exam: Exam) -> _StudentPack:
        sheets = (
            source.sheet(exam, options, say, line.name, own)
            for options in (statement, SheetOptions(correction=True))
        )
        first, second = (sheet_bytes(sheet, "pdf", source.bank, say) for sheet in sheets)
        suffixes = [".ipynb" if request.as_notebook else ".py"]
        files = {
            name: content
            for entry in exam.entries
            for name, content in files_to_fill(entry.exercise, say, entry.level, suffixes).items()
        }
        return _StudentPack(line, exam, first, second, files)

    exams, made = [source.exam(by_slug(own)) for own in rows], []
    # Typst lets other threads run, and so does the wait for a figure.
    with processes_kept(), ThreadPoolExecutor(os.cpu_count()) as printers:
        for done in printers.map(pack, roster, rows, exams):
            made.append(done)
            progress(Step("writing", len(made), len(roster)))
    return made


def _files(
    packs: Sequence[_StudentPack], rows: Sequence[Sequence[Allotment]], say: Language
) -> Iterator[tuple[str, bytes]]:
    stems = file_stems(pack.line.name for pack in packs)
    yield STATEMENTS, two_sided([pack.statement for pack in packs])
    yield CORRECTIONS, two_sided([pack.correction for pack in packs])
    table = [(p.line.name, own, p.exam) for p, own in zip(packs, rows, strict=True)]
    yield TABLE, variants_workbook(table, say)
    by_folder, for_moodle = {}, {}
    for pack in packs:
        line = pack.line
        yield f"corrections/{stems[line.name]}.pdf", pack.correction
        own_files = {say("variants.statement_file"): pack.statement, **pack.files}
        for name, content in own_files.items():
            by_folder[f"{stems[line.name]}/{name}"] = content
            if line.participant:
                whose = line.name.replace("/", " ").replace("_", " ")
                for_moodle[f"{whose}_{line.participant}_assignsubmission_file/{name}"] = content
    yield FILES, zipped(by_folder)
    if for_moodle:
        yield MOODLE, zipped(for_moodle)
