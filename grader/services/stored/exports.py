"""The files that `export` writes on request. Once written, they follow the marks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grader.course.marks.gradebook import Gradebook
from grader.course.store.folder import Store
from grader.course.store.outputs import Outputs
from grader.errors import UsageError
from grader.exchange import moodle, spreadsheets
from grader.messages import Language, Message
from grader.publish.reports.files import report_links

WORKSHEET, FEEDBACK, COLUMN = "moodle-worksheet.csv", "moodle-feedback.zip", "marks-column.txt"
BLANK_WORKSHEET = ".moodle-blank"  # the teacher's own, kept to be filled in again

Made = tuple[bytes, list[Message]]  # a file's content, and what was left out of it


@dataclass(frozen=True)
class ExportInput:
    """What an export is made from."""

    book: Gradebook
    folder: Path
    say: Language
    worksheet: Path


def _worksheet(sources: ExportInput) -> Made:
    return moodle.worksheet(sources.worksheet, sources.book, sources.say)


def _feedback(sources: ExportInput) -> Made:
    links = report_links(sources.book)
    reports = {name: sources.folder / f"{link}.pdf" for name, link in links.items()}
    return moodle.feedback_zip(sources.book, reports, sources.say)


def _column(sources: ExportInput) -> Made:
    lines = spreadsheets.marks_column(sources.book, sources.say)
    return "".join(f"{line}\r\n" for line in lines).encode(), []


EXPORTS: dict[str, Callable[[ExportInput], Made]] = {
    WORKSHEET: _worksheet,
    FEEDBACK: _feedback,
    COLUMN: _column,
}


def refresh_exports(book: Gradebook, store: Store, outputs: Outputs, say: Language) -> None:
    """No file keeps an old mark: one that cannot be made again is set aside."""
    sources = ExportInput(book, store.folder, say, store.folder / BLANK_WORKSHEET)
    for name in EXPORTS:
        path = store.folder / name
        if not path.is_file():
            continue
        content = _remade(name, sources, outputs)
        if content is None:
            outputs.set_aside(name, store.set_aside)
        elif outputs.write(name, content):
            outputs.notices.append(Message("export.refreshed", path=path))


def _remade(name: str, sources: ExportInput, outputs: Outputs) -> bytes | None:
    if name == FEEDBACK and any(locked.endswith(".pdf") for locked in outputs.locked):
        return None
    try:
        if name == WORKSHEET and not sources.worksheet.is_file():
            # Format 1 kept no blank. Its worksheet can stay for as long as it is right.
            path = sources.folder / WORKSHEET
            return path.read_bytes() if moodle.is_current(path, sources.book, sources.say) else None
        return EXPORTS[name](sources)[0]
    except UsageError:
        return None
