"""Bringing an output folder up to date with its results and the teacher's overrides."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course import overrides, review
from grader.course.gradebook import Gradebook, Student, gradebook
from grader.course.names import file_stems
from grader.course.outputs import Outputs
from grader.course.register import Register, digest
from grader.course.sitting import Progress
from grader.course.store import Store, files_digest, grader_digest, json_text
from grader.exchange import spreadsheets
from grader.exchange.results_json import document
from grader.exercise.bank import Bank
from grader.messages import Language, Message

if TYPE_CHECKING:
    from grader.publish.reports.rendering import Renderer

VOLUME = 100  # reports in one PDF: Typst holds a whole document in memory

Job = tuple[str, str, Callable[[], str | bytes]]  # a file, its stamp, and how to make it


@dataclass(frozen=True)
class Update:
    book: Gradebook
    moves: list[str]
    notices: list[Message]
    locked: list[str]  # the files that could not be written
    reports: dict[str, Path]  # each student's PDF


def update_folder(
    store: Store,
    register: Register,
    before: Register | None,
    bank: Bank,
    say: Language,
    progress: Progress,
) -> Update:
    book = gradebook(register, say, overrides.read_entries(store.folder), before)
    store.save(replace(book.register, marks=review.marks(book)))
    links = {
        name: f"reports/{stem}"
        for name, stem in file_stems(s.name for s in book.students if _has_report(s)).items()
    }
    with closing(Outputs(store.folder)) as outputs:
        try:
            overrides.append(store.folder, review.blank_rows(book, say), say)
        except PermissionError:
            outputs.notices.append(Message("classroom.locked", path=store.folder / overrides.FILE))
        jobs = {name: (stamp, make) for name, stamp, make in _jobs(book, links, bank, say)}
        outputs.remove(lambda name: name.startswith("reports") and name not in jobs)
        stale = [name for name, (stamp, _) in jobs.items() if not outputs.is_fresh(name, stamp)]
        with progress(len(stale)) as advance:
            for name in stale:
                stamp, make = jobs[name]
                is_sheet = name.startswith("marks")
                outputs.write(name, stamp, make(), editable=is_sheet)
                if is_sheet:
                    outputs.close()
                advance()
    moves = review.moves(book, before.marks, say) if before else []
    reports = {name: store.folder / f"{link}.pdf" for name, link in links.items()}
    return Update(book, moves, outputs.notices, outputs.locked, reports)


def _has_report(student: Student) -> bool:
    return student.state not in ("absent", "unmatched")


def _jobs(book: Gradebook, links: dict[str, str], bank: Bank, say: Language) -> Iterator[Job]:
    @cache
    def renderer() -> "Renderer":
        from grader.publish.reports.rendering import Renderer

        return Renderer(book, bank, say)

    def html(student: Student) -> str:
        return renderer().student_html(student)

    def pdf(*students: Student) -> bytes:
        return renderer().pdf(students)

    looks = files_digest(
        *(top / part for top in bank.templates() for part in ("reports", "shared"))
    )
    shared = digest(grader_digest(), looks, say, book.paper)
    stamps = {student.name: _stamp(student, shared) for student in book.students}
    standing = [(student.listed, student.doubts) for student in book.students]
    whole = digest(stamps, standing, links, book.faults, book.register.attachments)
    table = cache(partial(spreadsheets.marks_table, book, say))
    yield "results.json", whole, lambda: json_text(document(book, book.students))
    yield "marks.csv", whole, lambda: spreadsheets.marks_csv(table(), say)
    yield "marks.xlsx", whole, lambda: spreadsheets.marks_xlsx(table(), say)
    reported = [student for student in book.students if student.name in links]
    batches = [reported[start : start + VOLUME] for start in range(0, len(reported), VOLUME)]
    volumes = [
        f"reports-{n:02}.pdf" if batches[1:] else "reports.pdf" for n, _ in enumerate(batches, 1)
    ]
    yield "class.html", whole, lambda: renderer().class_html(links, volumes)
    for volume, batch in zip(volumes, batches, strict=True):
        for student in batch:
            yield f"{links[student.name]}.html", stamps[student.name], partial(html, student)
            yield f"{links[student.name]}.pdf", stamps[student.name], partial(pdf, student)
        yield volume, digest([stamps[student.name] for student in batch]), partial(pdf, *batch)


def _stamp(student: Student, shared: str) -> str:
    """The keys of the stored results stand for the copies."""
    keys = [marked.key for marked in student.record.copies]
    facts = student.shown, student.state, student.results, student.rulings, student.record.skipped
    return digest(shared, keys, *facts)
