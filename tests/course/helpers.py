"""Invented classes: as files to mark, or as results that need no marking."""

import csv
import io
import zipfile
from fractions import Fraction

from grader.course.gradebook import gradebook
from grader.course.overrides import read_entries
from grader.course.paper import Item, Paper, Section
from grader.course.register import Aside, Marked, Record, Register
from grader.course.roster import Listed
from grader.intake.model import Copy
from grader.marking.result import QuestionResult, Result
from grader.messages import Language
from tests.support import SEUIL, edited, text

RIGHT = text(SEUIL["solution"]).replace("  # blank", "")
WRONG = edited(RIGHT, "u < a", "u <= a")
PROOF = (
    SEUIL["statement"] + "\n        ### Question {#preuve points=2 written}\n        Justifier.\n"
)
HEADINGS = "Élève;Exercice;Question;Points;Sur;Commentaire;Motif;Relu\n"
ITEMS = (
    Item("seuil", "1", Fraction(2), "function", 3),
    Item("preuve", "2.a", Fraction(2), "written", 0),
)
PAPER = Paper((Section("seuil", "Suite et seuil", ITEMS, ()),))


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return data.getvalue()


def write_zip(folder, files, name="export.zip"):
    return write_files(folder, {name: zipped(files)}) / name


def moodle(name, number, file="seuil.py"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def rows(path, delimiter=";"):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def marks(out):
    return {row[0]: row[1] for row in rows(out / "marks.csv")[1:]}


def type_in(out, *lines):
    with (out / "overrides.csv").open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def record(name, score=2, status="passed", source=RIGHT, number=None, **more):
    """A student whose `seuil` is marked, and whose `preuve` awaits the teacher."""
    span = 1, source.count("\n")
    questions = (
        QuestionResult("seuil", "1", status, Fraction(score), Fraction(2), span=span, **more),
        QuestionResult("preuve", "2.a", "to_review", Fraction(), Fraction(2)),
    )
    marked = Marked(Copy(name, "s.py", source), Result(name, "seuil", "s.py", questions))
    return Record(name, "classe", moodle(name, number, "") if number else "", (marked,))


def unreadable(name):
    return Record(name, "classe", skipped=(Aside("photo.jpg", "c'est une image"),))


def book_of(*records, roster=(), folder=None, paper=PAPER, before=None):
    listed = tuple(Listed(name, line) for line, name in enumerate(roster, 2))
    register = Register(paper, {r.name: r for r in records}, "fr", roster=listed)
    return gradebook(register, Language(), read_entries(folder) if folder else (), before)
