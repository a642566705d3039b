"""Invented classes: as files to mark, or as results that need no marking."""

import contextlib
import csv
import io
import os
import zipfile
from fractions import Fraction

import pytest

from grader.course.deciding import with_rows
from grader.course.marks.gradebook import gradebook
from grader.course.overrides import read_rows
from grader.course.people.roster import RosterLine
from grader.course.records.assignment import Assignment, MarkedCopy, SkippedFile, Submission
from grader.course.records.paper import Paper, PaperExercise, PaperQuestion
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult, Result
from grader.messages import Language, verbatim
from tests.support import SEUIL, edited, statement, text

RIGHT = text(SEUIL["solution"]).replace("  # blank", "")
WRONG = edited(RIGHT, "u < a", "u <= a", "2 * u + 1", "u + 9", "return n", "return u")  # earns 0
PROOF = (
    SEUIL["statement"] + "\n        ### Question {#preuve points=2 written}\n        Justifier.\n"
)
HEADINGS = "Élève;Exercice;Question;Points;Sur;Commentaire;Motif;Relu\n"
ITEMS = (
    PaperQuestion("seuil", "1", Fraction(2), "function", 3),
    PaperQuestion("preuve", "2.a", Fraction(2), "written", 0),
)
PAPER = Paper((PaperExercise("seuil", "Suite et seuil", ITEMS, ()),))
DOUBLE = {
    "statement": statement("double"),
    "solution": "def double(x):\n    return 2 * x\n",
    "hidden": """
        import pytest

        @pytest.mark.question("double")
        def test_double(student):
            assert student.double(4) == 8
        """,
}


def dates(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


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


def record(name, score=2, status="passed", source=RIGHT, number=None, found=(), behaviour=""):
    """A student whose `seuil` is marked, and whose `preuve` awaits the teacher."""
    span = 1, source.count("\n")
    questions = (
        QuestionResult("seuil", status, Fraction(score), Fraction(2), found, span, (), behaviour),
        QuestionResult("preuve", "to_review", Fraction(), Fraction(2), (facts.Written(),)),
    )
    marked = MarkedCopy(Copy(name, "s.py", source), Result(name, "seuil", "s.py", questions))
    return Submission(name, "classe", moodle(name, number, "") if number else "", (marked,))


def unreadable(name):
    return Submission(
        name, "classe", skipped=(SkippedFile("photo.jpg", verbatim("c'est une image")),)
    )


def book_of(*records, roster=(), folder=None, paper=PAPER, before=None):
    """The rows of `folder` were typed on the gradebook `before`, if there is one."""
    listed = tuple(RosterLine(name, line) for line, name in enumerate(roster, 2))
    assignment = Assignment(paper, {r.name: r for r in records}, roster=listed)
    typed = read_rows(folder) if folder else []
    reading = with_rows(assignment, typed, before.assignment if before else None)
    return gradebook(reading.assignment, Language(), reading.faults)


class Killed(BaseException):
    pass


@contextlib.contextmanager
def killed_after(changes):
    """After so many changes to the disk, no other is made, not even while unwinding."""
    left = [changes]

    def counted(change):
        def run(*args, **options):
            left[0] -= 1
            if left[0] < 0:
                raise Killed
            return change(*args, **options)

        return run

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
        if changes is not None:
            patch.setattr(os, "replace", counted(os.replace))
            patch.setattr(os, "rename", counted(os.rename))
        yield
