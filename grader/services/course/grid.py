"""The points of a paper test, typed cell by cell or pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from grader.course.deciding import adjusted, typed_ruling
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.names import folded
from grader.course.records.adjustments import Presence
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import WHOLE, Target
from grader.course.students import Members
from grader.course.tables import tidied
from grader.errors import GraderError, UsageError
from grader.services.stored.adjusting import attendance
from grader.services.stored.deciding import Entry, with_entries

MAX_PASTE = 1_000_000  # characters
_AWAY: dict[str, Presence] = {
    **dict.fromkeys(("abs", "absent", "absente", "a"), "absent"),
    **dict.fromkeys(("exc", "excuse", "excusee", "excused", "disp", "e"), "excused"),
}
_NOT_ANSWERED = ("-", "–", "—", "/", "nt")
_ABOVE_NAMES = re.compile(r"((noms?|prenoms?|et|eleves?|etudiants?|name|first|last|student) ?)*")
_NOT_STUDENTS = ("bareme", "moyenne", "moyennes", "total", "average", "points", "sur")


def with_cells(book: Gradebook, cells: Sequence[Entry]) -> Assignment:
    """A cell holds points, a dash for no answer, or a word for a student who was away."""
    presences: dict[str, Presence] = {}
    entries = []
    for cell in cells:
        text, student = cell.points.strip(), book.student(cell.student)
        if folded(text) in _AWAY:
            presences[student.name] = _AWAY[folded(text)]
            continue
        entries.append(replace(cell, points="0" if text.casefold() in _NOT_ANSWERED else text))
        _check(entries[-1], student, book)
        if text and student.presence != "present":
            presences.setdefault(student.name, "present")
    assignment = with_entries(book, entries)
    for presence in dict.fromkeys(presences.values()):
        students = [book.student(name) for name in presences if presences[name] == presence]
        assignment = adjusted(assignment, attendance(students, presence))
    return assignment


def empty_cells(book: Gradebook) -> list[Entry]:
    """A 0 for each cell that is still empty, in the rows that were begun."""
    return [
        Entry(student.name, target, "0")
        for student in book.students
        if student.state == "provisional"
        for target, question in student.questions.items()
        if question.pending
    ]


def pasted_cells(book: Gradebook, text: str, student: str, target: Target) -> list[Entry]:
    """A block pasted at one cell. Its names, if any, choose the rows, and headings the columns."""
    if len(text) > MAX_PASTE:
        raise UsageError("course.long_paste")
    reader = csv.reader(io.StringIO(text.rstrip("\r\n"), newline=""), delimiter="\t")
    rows = [[tidied(cell) for cell in row] for row in reader]
    targets = book.paper.targets
    if target not in targets or not any(map(any, rows)):
        raise UsageError("course.nothing_pasted")
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    names = _name_columns(rows)
    columns: list[Target | None] = [*targets[targets.index(target) :]]
    if _is_heading(rows[0], names, book):
        columns = [_column(cell, book) for cell in rows.pop(0)[names:]]
        if len(found := list(filter(None, columns))) > len(set(found)) or not found:
            raise UsageError("course.bad_headings")
    if any(any(row[names + len(columns) :]) for row in rows):
        raise UsageError("course.wide_paste", count=width - names, room=len(columns))
    return [
        Entry(name, column, cell)
        for name, row in _with_students(rows, names, student, book)
        for column, cell in zip(columns, row[names:], strict=False)
        if column and cell
    ]


def _check(cell: Entry, student: Student, book: Gradebook) -> None:
    """Among many cells, an error has to name its own."""
    item = book.paper.item(cell.target)
    if item is None:
        return
    try:
        typed_ruling({"points": cell.points, "comment": ""}, cell.target, item.points)
    except UsageError as error:
        label = book.paper.label(cell.target[0], item)
        raise UsageError(
            "course.in_cell", name=student.shown, label=label, cause=error.message
        ) from None


def _is_name(cell: str) -> bool:
    is_word = folded(cell) in _AWAY or cell.casefold() in _NOT_ANSWERED
    return bool(re.search(r"[^\W\d]{2}", cell)) and not is_word


def _name_columns(rows: list[list[str]]) -> int:
    """How many of the first two columns hold names."""
    body = [row for row in rows[1:] if any(row)] or rows
    most = min(2, len(rows[0]))
    for column in range(most):
        if 2 * sum(_is_name(row[column]) for row in body) <= len(body):
            return column
    return most


def _is_heading(row: list[str], names: int, book: Gradebook) -> bool:
    """`1  2  3` are headings only above a column of names, beside what is not a student."""
    if any(re.match(r"(?i)(q|question) ?\d|\d+\W?[a-z]\b", cell) for cell in row[names:]):
        return True
    return bool(names and _ABOVE_NAMES.fullmatch(folded(" ".join(row[:names]))))


def _column(heading: str, book: Gradebook) -> Target | None:
    """The question that a heading names, as in `Q2.a (/3)`. None for any other column."""
    text = re.sub(r"\(?\s*(/|sur )\s*[\d.,]+\s*\)?$|\([\d.,]+ ?\w*\)$", "", heading).strip()
    for words in (text, text.partition(" ")[0]):
        with suppress(GraderError):
            target = book.paper.target("", words)
            return None if target == WHOLE else target
    if re.match(r"(?i)(q|question)? ?\d", text):
        raise UsageError("classroom.no_question", name=heading, hint="")
    return None


def _with_students(
    rows: list[list[str]], names: int, first: str, book: Gradebook
) -> list[tuple[str, list[str]]]:
    if not names:
        order = [student.name for student in book.students]
        below = order[order.index(book.student(first).name) :]
        if len(rows) > len(below):
            raise UsageError("course.long_block", count=len(rows), room=len(below))
        return list(zip(below, rows, strict=False))
    members, found = Members(book.assignment), dict[str, list[str]]()
    for row in rows:
        name = " ".join(row[:names]).strip()
        if not any(row) or folded(name) in _NOT_STUDENTS:
            continue
        member = members.named(name)
        if member.name in found:
            raise UsageError("course.pasted_twice", name=member.shown)
        found[member.name] = row
    return list(found.items())
