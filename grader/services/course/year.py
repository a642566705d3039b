"""The year of a course, and its table for a spreadsheet."""

from fractions import Fraction
from pathlib import Path

from grader.analysis.year import Column, Year, final_mark, year
from grader.course.marks.gradebook import Student, has_work
from grader.exchange.spreadsheets import Cell, marks_xlsx
from grader.messages import Language
from grader.services.course.folder import Course
from grader.services.course.statements import skills_by_question

_columns: dict[Path, Column] = {}  # each keeps its sums for as long as its gradebook stands


def year_of(course: Course) -> Year:
    columns = []
    for current in course.assignments()[0]:
        book, known = current.book, _columns.get(current.folder)
        if not any(map(has_work, book.students)):
            continue
        if known is None or known.book is not book:
            skills = skills_by_question(book.paper, course.bank(book.assignment))
            known = _columns[current.folder] = Column(current.id, book, skills)
        columns.append(known)
    return year(columns, course.roster())


def year_workbook(found: Year, say: Language) -> bytes:
    headings = [
        say("course.year_column", name=c.book.assignment.title, weight=say.number(c.weight))
        for c in found.columns
    ]
    first = [say("export.column_student"), say("report.mean"), say("course.year_count")]
    table: list[list[Cell]] = [[*first, *headings, say("course.trend"), say("course.weakest")]]
    for record in found.records:
        students = [record.in_column(column.id) for column in found.columns]
        table.append(
            [
                record.name,
                "" if record.average is None else record.average,
                Fraction(len(record.marks)),
                *(_cell(student, say) for student in students),
                "" if record.trend is None else Fraction(record.trend),
                ", ".join(list(record.skills)[:3]),
            ]
        )
    return marks_xlsx(table, say)


def _cell(student: Student | None, say: Language) -> Cell:
    if student is None:
        return ""
    mark = final_mark(student)
    return say(f"classroom.code_{student.state}") if mark is None else mark
