"""Printing the statement or the correction of exercises and exams."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.names import file_stem
from grader.course.records.allotments import Allotment, number_of
from grader.course.store.folder import Store
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Level, Variant
from grader.files import write_atomically
from grader.messages import Language
from grader.publish.code_process import processes_kept
from grader.publish.document import SheetOptions
from grader.publish.sheet import Format, Sheet, latex_figures, sheet_bytes
from grader.publish.text import spaced
from grader.services.allotting import Allotter, by_slug
from grader.services.progress import Progress, Step, unwatched


@dataclass(frozen=True, kw_only=True)
class PrintRequest:
    sources: Sequence[str]  # slugs, and paths of exam files
    bank: Bank
    out: Path
    options: SheetOptions
    format: Format = "pdf"
    level: Level | None = None
    student: str | None = None


@dataclass(frozen=True)
class SheetSource:
    """An exercise or an exam file, as a command names it."""

    stem: str
    bank: Bank
    level: Level | None
    path: Path | None = None  # of the exam file

    @classmethod
    def of(cls, word: str, bank: Bank, level: Level | None) -> "SheetSource":
        path = Path(word)
        if ".toml" in path.name.lower():  # Notepad saves devoir.toml as devoir.toml.txt
            return cls(path.name[: path.name.lower().rindex(".toml")], bank, level, path)
        if path.parent.name == "exercises" and path.is_dir():  # as a shell completes it
            return cls(path.name, Bank.open(path.parent.parent), level)
        return cls(word, bank, level)

    def exam(self, variants: Mapping[str, Variant] | None = None) -> Exam:
        bank = self.bank.with_variants(variants or {})
        exam = Exam.read(self.path, bank) if self.path else Exam.of(bank.load(self.stem))
        entries = tuple(replace(entry, level=self.level or entry.level) for entry in exam.entries)
        return replace(exam, entries=entries)

    def sheet(
        self,
        exam: Exam,
        options: SheetOptions,
        say: Language,
        student: str = "",
        own: Sequence[Allotment] = (),
    ) -> Sheet:
        entry = exam.entries[0]
        if self.path:
            sheet = Sheet.of_exam(exam, self.bank, say, options)
        else:
            sheet = Sheet.of_exercise(entry.exercise, self.bank, say, entry.level, options)
        key = "variants.letter" if any(row.letter for row in own) else "variants.number"
        number = say(key, number=number_of(own)) if own and exam.versions != 1 else ""
        return replace(sheet, student=spaced(student, say), number=spaced(number, say))


@processes_kept()
def print_sheets(
    request: PrintRequest, say: Language, progress: Progress = unwatched
) -> list[Path]:
    """Every sheet is made before any is written: a fault leaves the folder as it was."""
    if request.out.is_file():
        raise UsageError("sheet.not_a_folder", path=request.out)
    sheets: dict[str, bytes] = {}
    figures: dict[str, bytes] = {}
    words = dict.fromkeys(request.sources)
    for done, word in enumerate(words):
        progress(Step("writing", done, len(words)))
        source = SheetSource.of(word, request.bank, request.level)
        for stem, sheet in _sheets(source, request, say):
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


def _sheets(
    source: SheetSource, request: PrintRequest, say: Language
) -> Iterator[tuple[str, Sheet]]:
    """The student's, or each lettered version, or the only one. Each with its file's stem."""
    exam, student, store = source.exam(), request.student, Store(request.out)
    stored = store.peek().assignment if store.exists else None
    allotter = Allotter(source.bank, [entry.exercise.slug for entry in exam.entries], exam, stored)
    if student is not None:
        wanted = {f"{source.stem}-{file_stem(student)}": allotter.of_student(student)}
    else:
        wanted = {f"{source.stem}-{letter}": own for letter, own in allotter.by_letter().items()}
    for stem, own in (wanted or {source.stem: []}).items():
        varied = source.exam(by_slug(own)) if own else exam
        yield stem, source.sheet(varied, request.options, say, student or "", own)
