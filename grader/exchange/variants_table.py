"""Who has which variant, with its short answers, for marking on paper."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress

from grader.course.records.allotments import Allotment, number_of
from grader.errors import ExerciseError
from grader.exchange.spreadsheets import Cell, marks_xlsx
from grader.exercise.bank import filler_of
from grader.exercise.exam import Exam
from grader.exercise.model import Exercise, Question
from grader.exercise.variants.evaluation import literal
from grader.messages import Language


def variants_workbook(
    rows: Sequence[tuple[str, Sequence[Allotment], Exam]], say: Language
) -> bytes:
    """Each row has a student, their variants, and the paper as they have it."""
    table: list[list[Cell]] = []
    for name, own, exam in rows:
        cells = [(say("export.column_student"), name), (say("variants.column"), number_of(own))]
        cells += _cells(exam, say)
        table = table or [[heading for heading, _ in cells]]
        table.append([value for _, value in cells])
    return marks_xlsx(table, say, title=say("variants.table"))


def _cells(exam: Exam, say: Language) -> Iterator[tuple[str, str]]:
    for rank, entry in enumerate(exam.entries, 1):
        exercise, start = entry.exercise, f"{rank}-" if exam.entries[1:] else ""
        for name, text in exercise.variant.values if exercise.variant else ():
            yield start + name, text
        for question in exercise.questions:
            if question.kind == "answer":
                yield f"Q{start}{question.label} {question.id}", _short_answer(exercise, question)


def _short_answer(exercise: Exercise, question: Question) -> str:
    """Its value if it can be worked out, or else its code."""
    statement = ast.parse((exercise.solution or "")[slice(*question.span)]).body[0]
    is_worked_out = isinstance(getattr(statement, "value", None), ast.Constant)
    if not is_worked_out and (filler := filler_of(exercise)):
        with suppress(ExerciseError):
            return literal(filler.parameters.evaluator.value(question.id, filler.values))
    return " ".join(ast.unparse(statement).partition(" = ")[2].replace("\\n", " ").split())
