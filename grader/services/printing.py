"""Printing the statement or the correction of exercises and exams."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Level
from grader.files import write_atomically
from grader.messages import Language
from grader.publish.document import SheetOptions
from grader.publish.sheet import Format, Sheet, latex_figures, sheet_bytes
from grader.services.progress import Progress, Step, unwatched


@dataclass(frozen=True, kw_only=True)
class PrintRequest:
    sources: Sequence[str]  # slugs, and paths of exam files
    bank: Bank
    out: Path
    options: SheetOptions
    format: Format = "pdf"
    level: Level | None = None


def print_sheets(
    request: PrintRequest, say: Language, progress: Progress = unwatched
) -> list[Path]:
    """Every sheet is made before any is written: a fault leaves the folder as it was."""
    if request.out.is_file():
        raise UsageError("sheet.not_a_folder", path=request.out)
    sheets: dict[str, bytes] = {}
    figures: dict[str, bytes] = {}
    sources = dict.fromkeys(request.sources)
    for done, source in enumerate(sources):
        progress(Step("writing", done, len(sources)))
        stem, sheet = _sheet(source, request, say)
        if request.level == "write":
            stem += say("sheet.suffix_write")
        if request.options.correction:
            stem += say("sheet.suffix_correction")
        if (name := f"{stem}.{request.format}") in sheets:
            raise UsageError("sheet.same_name", name=name)
        sheets[name] = sheet_bytes(sheet, request.format, request.bank, say)
        if request.format == "tex":
            figures |= latex_figures(sheet, request.bank, say)
    files = {request.out / name: content for name, content in (figures | sheets).items()}
    for path, content in files.items():
        try:
            write_atomically(path, content)
        except PermissionError:
            raise UsageError("sheet.locked", path=path) from None
    return list(files)


def _sheet(source: str, request: PrintRequest, say: Language) -> tuple[str, Sheet]:
    bank, level, path = request.bank, request.level, Path(source)
    if ".toml" in path.name.lower():  # Notepad saves devoir.toml as devoir.toml.txt
        exam = Exam.read(path, bank)
        entries = tuple(replace(entry, level=level or entry.level) for entry in exam.entries)
        stem = path.name[: path.name.lower().rindex(".toml")]
        return stem, Sheet.of_exam(replace(exam, entries=entries), bank, say, request.options)
    if path.parent.name == "exercises" and path.is_dir():  # as a shell completes it
        bank, source = Bank.open(path.parent.parent), path.name
    exercise = bank.load(source)
    return source, Sheet.of_exercise(exercise, bank, say, level or "complete", request.options)
