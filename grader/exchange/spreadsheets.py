"""The marks as a table, with the points of each question: CSV, xlsx, or one column to paste."""

import io
import re
from fractions import Fraction

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.review import concerns
from grader.course.tables import csv_bytes
from grader.errors import UsageError
from grader.marking.result import QuestionResult
from grader.messages import Language, rounded

Cell = str | Fraction


def marks_table(book: Gradebook, say: Language) -> list[list[Cell]]:
    """A row of headings, then a row for each student. What is not a mark is a word."""
    paper = book.paper
    heading: list[Cell] = [say(f"export.column_{key}") for key in ("student", "mark", "state")]
    heading += [
        f"Q{paper.label(slug, item)} {item.name}".rstrip() + f" (/{say.number(item.points)})"
        for slug, item in paper.questions
    ]
    is_adjusted = any(student.steps for student in book.students)
    if is_adjusted:
        heading.append(say("export.column_raw"))
    rows = [[*heading, say("export.column_comment"), say("export.column_concerns")]]
    for student in book.students:
        mark, questions = student.mark, student.questions
        rows.append(
            [
                student.shown,
                student.verdict(say) if mark is None else mark,
                say(f"classroom.state_{student.state}"),
                *(_points(questions.get((slug, item.id)), say) for slug, item in paper.questions),
                *(["" if student.raw_mark is None else student.raw_mark] if is_adjusted else []),
                student.whole.comment,
                " ".join(concerns(student, book, say)),
            ]
        )
    return rows


def _points(question: QuestionResult | None, say: Language) -> Cell:
    if question and question.pending:
        state = "grader_error" if question.status == "grader_error" else "provisional"
        return say(f"classroom.code_{state}")
    return question.score if question else ""


def marks_csv(table: list[list[Cell]], say: Language) -> bytes:
    return csv_bytes(([c if isinstance(c, str) else say.number(c) for c in r] for r in table), say)


def marks_xlsx(table: list[list[Cell]], say: Language, title: str = "") -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title or say("export.sheet"), "C2"
    # Numbered from 1: after the name, the mark and the state, and before the two of remarks.
    mark_column, question_columns = 2, range(4, len(table[0]) - 1)
    centred, bold = Alignment(horizontal="center"), Font(bold=True)
    for i, row in enumerate(table, 1):
        for j, value in enumerate(row, 1):
            if isinstance(value, Fraction):
                cell = sheet.cell(i, j, rounded(value))
            elif value:
                cell = sheet.cell(i, j, re.sub(r"[\0-\x08\x0b-\x1f\ufffe\uffff]", " ", value))
                cell.data_type = "s"  # or `=...` would be a formula
                cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
            else:
                continue
            if j == mark_column or j in question_columns:
                cell.alignment = centred
    for j in range(1, len(table[0]) + 1):
        top = sheet.cell(1, j)
        top.font, top.fill = bold, PatternFill("solid", fgColor="E8ECF4")
        top.alignment = Alignment(horizontal="center", vertical="center", wrap_text=True)
        if j in question_columns:  # its heading wraps
            words = str(top.value).split()
        else:
            words = [str(row[j - 1]) for row in table]
        width = max(len(word) for word in words) + 3
        sheet.column_dimensions[get_column_letter(j)].width = min(max(width, 10), 60)
    sheet.row_dimensions[1].height = 46
    sheet.auto_filter.ref = sheet.dimensions
    book.save(content := io.BytesIO())
    return content.getvalue()


def marks_column(book: Gradebook, say: Language) -> list[str]:
    """One line for each line of the roster. A provisional mark is not one to enter."""
    if not book.assignment.roster:
        raise UsageError("export.no_roster")

    def line(student: Student) -> str:
        is_open = student.state == "provisional"
        return say("classroom.code_provisional") if is_open else student.verdict(say)

    return [line(student) for student in book.students if student.listed]
