"""A whole sheet, from an exercise or an exam, as PDF, HTML or LaTeX."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Exercise, Level, Prose
from grader.exercise.skeleton import script
from grader.files import read_text
from grader.markup.macros import Macros
from grader.messages import Language
from grader.publish.document import SheetOptions, exercise_nodes, worth
from grader.publish.figures import ImageFile
from grader.publish.nodes import Node, walk
from grader.publish.pdf import pdf_bytes
from grader.publish.templates import environment, render
from grader.publish.text import MarkdownReader, spaced

Format = Literal["pdf", "html", "tex"]
FORMATS: tuple[Format, ...] = ("pdf", "html", "tex")


@dataclass(frozen=True)
class SheetSection:
    """An exercise on the sheet."""

    label: str  # `Exercice 2`, or empty if the sheet is not an exam
    title: str
    points: str  # empty unless they are printed
    nodes: list[Node]


@dataclass(frozen=True)
class Sheet:
    """All that the templates are given. A statement holds no hidden fragment."""

    title: str
    subject: str
    class_name: str
    date: str
    duration: str
    points: str
    correction: bool
    cover: bool
    space: bool  # answers are written on the sheet
    instructions: list[Node]
    sections: list[SheetSection]
    annex: list[Node]
    attachments: dict[str, bytes]  # the skeletons
    student: str = ""  # whose it is, if it was made for one
    number: str = ""  # `Sujet B`, or the number of their variant

    @classmethod
    def of_exercise(
        cls, exercise: Exercise, bank: Bank, say: Language, level: Level, options: SheetOptions
    ) -> "Sheet":
        sheet = cls.of_exam(Exam.of(exercise, level), bank, say, options)
        return replace(sheet, sections=[SheetSection("", "", "", sheet.sections[0].nodes)])

    @classmethod
    def of_exam(cls, exam: Exam, bank: Bank, say: Language, options: SheetOptions) -> "Sheet":
        scored, statement = options.points or options.correction, not options.correction
        folders = (exam.path.resolve().parent,)
        read = MarkdownReader(exam.path, say, Macros.of(bank.roots[0]), folders)
        sections = [
            SheetSection(
                say("sheet.exercise", number=number),
                spaced(entry.exercise.title, say),
                worth(entry.exercise.points, say) if scored else "",
                exercise_nodes(entry.exercise, say, entry.level, options),
            )
            for number, entry in enumerate(exam.entries, 1)
        ]
        skeletons = {
            f"{entry.exercise.slug}.py": script(entry.exercise, say, entry.level).encode()
            for entry in exam.entries
            if statement and entry.exercise.code().strip()
        }
        return cls(
            title=spaced(exam.title, say),
            subject=spaced(exam.subject, say),
            class_name=spaced(exam.class_name, say),
            date=_date(exam.date, say),
            duration=_duration(exam.duration, say) if statement else "",
            points=worth(exam.total, say) if scored else "",
            correction=options.correction,
            cover=exam.cover and statement,
            space=options.space and statement,
            instructions=read.blocks(exam.instructions) if exam.instructions and statement else [],
            sections=sections,
            annex=_annex(exam, bank, read) if statement else [],
            attachments=skeletons,
        )

    def nodes(self) -> Iterator[Node]:
        inner = (node for section in self.sections for node in section.nodes)
        return walk([*self.instructions, *inner, *self.annex])

    def pictures(self) -> set[ImageFile]:
        return {node.attrs["picture"] for node in self.nodes() if node.kind == "image"}


def sheet_bytes(sheet: Sheet, format: Format, bank: Bank, say: Language) -> bytes:
    """The sheet as one file. LaTeX also needs its `latex_figures` beside it."""
    try:
        syntax = "typ" if format == "pdf" else format
        source = render(environment(bank, say, syntax), f"sheet/sheet.{syntax}", sheet=sheet)
        if format != "pdf":
            return source.encode() + b"\n"
        files = {picture.name: picture.data for picture in sheet.pictures()}
        return pdf_bytes(source, files | sheet.attachments, strict=True)
    except ExerciseError as error:
        if character := str(error.message.params.get("character", "")):
            for node in sheet.nodes():
                if character in node.text and node.origin:
                    raise error.at(*node.origin) from None
        raise


def latex_figures(sheet: Sheet, bank: Bank, say: Language) -> dict[str, bytes]:
    """The figure files that the LaTeX source includes. pdflatex reads no SVG: these become PDF."""
    env, files = environment(bank, say, "typ"), {}
    for picture in sheet.pictures():
        if picture.format == "svg":
            source = render(env, "sheet/figure.typ", picture=picture)
            files[f"{picture.stem}.pdf"] = pdf_bytes(source, {picture.name: picture.data})
        else:
            files[picture.name] = picture.data
    return files


def _annex(exam: Exam, bank: Bank, read: MarkdownReader) -> list[Node]:
    """The teacher's file, or the reminders on the libraries that the exercises import."""
    if isinstance(exam.annex, Path):
        own = replace(read, path=exam.annex, folders=(exam.annex.resolve().parent,))
        return own.blocks(Prose(read_text(exam.annex), 1))
    if not exam.annex:
        return []
    name = f"sheet/annex.{read.say.code}.md"
    exercises = [entry.exercise for entry in exam.entries]
    imports = "\n".join(exercise.imports for exercise in exercises)
    themes = {theme.casefold() for exercise in exercises for theme in exercise.themes}
    text = render(environment(bank, read.say), name, imports=imports, themes=themes)
    return replace(read, path=Path("templates", name)).blocks(Prose(text, 1))


def _date(date: datetime.date | str, say: Language) -> str:
    if isinstance(date, str):
        return spaced(date, say)
    return say(
        "sheet.date",
        weekday=say("sheet.weekdays").split()[date.weekday()],
        day=say("sheet.first") if date.day == 1 else date.day,
        month=say("sheet.months").split()[date.month - 1],
        year=date.year,
    )


def _duration(duration: int | str, say: Language) -> str:
    if isinstance(duration, int):
        hours, minutes = divmod(duration, 60)
        key = "minutes" if not hours else "hours_minutes" if minutes else "hours"
        duration = say(f"sheet.{key}", count=hours, minutes=minutes)
    return spaced(say("sheet.duration", duration=duration), say) if duration else ""
