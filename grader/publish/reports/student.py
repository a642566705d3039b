"""What a student's report says, as plain data for the HTML and the PDF templates.

It is made from that student's results and copies alone, and never from `Result.errors`.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from grader.analysis.statistics import outcome
from grader.attempts.failure import Picture
from grader.course.marks.gradebook import Student
from grader.course.records.decisions import TWENTY, Ruling
from grader.course.records.paper import Paper, PaperExercise
from grader.feedback.worded import WordedQuestion, WordedResult
from grader.intake.model import Copy
from grader.messages import Language
from grader.publish.reports.excerpts import excerpt, whole_copy

MAX_PICTURE = 30  # rows, and columns


def student_report(student: Student, paper: Paper, say: Language) -> dict[str, Any]:
    sections = {section.slug: section for section in paper.sections}
    mark, state = student.mark, student.state
    is_awaited = state in ("provisional", "grader_error", "unreadable")
    remarks = [say(f"report.explain_{state}")] if is_awaited else []
    remarks += [say("report.mark_by_teacher")] if student.whole.points is not None else []
    remarks += filter(None, [mark_steps(student, say)])
    remarks += [
        say("grade.skipped", file=f.name, reason=f.reason) for f in student.submission.skipped
    ]
    titles = ", ".join(sections[result.exercise].title for result in student.results)
    return {
        "name": student.shown,
        "title": paper.exam or titles or paper.title,
        "mark": "" if mark is None else out_of(mark, TWENTY, say),
        "state": "" if state == "marked" else say(f"classroom.state_{state}"),
        "remarks": remarks,
        "comment": student.whole.comment,
        "exercises": [_exercise(student, r, sections[r.exercise], say) for r in student.results],
    }


def mark_steps(student: Student, say: Language) -> str:
    """How the points became the mark, if more than a division is behind it."""
    if student.presence == "zero":
        return say("report.step_zero")
    if not student.steps or student.raw_mark is None:
        return ""
    steps = [("raw", student.raw_mark), *student.steps]
    return " ".join(say(f"report.step_{name}", mark=say.number(mark)) for name, mark in steps)


def copies_in_full(student: Student, say: Language) -> list[dict[str, Any]]:
    copies = {own.file: own for marked in student.submission.copies for _, own in marked.copy.files}
    return [{"file": copy.name, "cells": whole_copy(copy, say)} for copy in copies.values()]


def unscored(labels: Sequence[str], say: Language) -> str:
    """Why some numbers are missing from the marks."""
    return say("report.unscored", count=len(labels), labels=", ".join(labels)) if labels else ""


def dropped(labels: Sequence[str], say: Language) -> str:
    return say("report.dropped", count=len(labels), labels=", ".join(labels)) if labels else ""


def out_of(score: Fraction, total: Fraction, say: Language) -> str:
    return f"{say.number(score)}\xa0/\xa0{say.number(total)}"


def _exercise(
    student: Student, result: WordedResult, section: PaperExercise, say: Language
) -> dict[str, Any]:
    marked = student.submission.marked(result.exercise)
    copy = marked.copy if marked else None
    missing = unscored(section.unscored, say), dropped(section.dropped, say)
    return {
        "slug": result.exercise,
        "title": section.title,
        "file": ", ".join(own.name for _, own in copy.files) if copy else "",
        "points": out_of(result.score, result.max, say),
        "notes": [*result.notes, *filter(None, missing)],
        "questions": [
            question_report(q, student.rulings.get((result.exercise, q.id), Ruling()), copy, say)
            | {"name": item.name}
            for q, item in zip(result.questions, section.items, strict=True)
        ],
    }


def question_report(
    question: WordedQuestion, ruling: Ruling, copy: Copy | None, say: Language
) -> dict[str, Any]:
    status = "report.by_teacher" if ruling.points is not None else f"grade.{question.verdict}"
    lines = question.explanation.splitlines()
    # The sentence that holds the diagnosis opens the feedback.
    opening = len(question.diagnosis.splitlines())
    diagnosis = "\n".join(lines[:opening]) if question.diagnosis in question.explanation else ""
    points = out_of(question.score, question.max, say)
    # Calls, values and output keep their spacing; sentences are set as sentences.
    blocks = groupby(lines[opening:] if diagnosis else lines, _is_sentence)
    code = []
    if copy:
        ticked, gaps = question.right_blanks, question.gaps
        code = excerpt(copy, question.span, question.lines, say, ticked=ticked, gaps=gaps)
    return {
        "label": question.label,
        "id": question.id,
        "points": f"?\xa0/\xa0{say.number(question.max)}" if question.pending else points,
        "status": say(status) if copy or ruling.points is None else "",  # on paper, all are
        "outcome": outcome(question),
        "is_faulty": not question.is_right or bool(question.lines),
        "diagnosis": diagnosis,
        "feedback": [{"prose": prose, "lines": list(block)} for prose, block in blocks],
        "picture": _picture(question.picture) if question.picture else None,
        "comment": ruling.comment,
        "code": code,
    }


def _is_sentence(line: str) -> bool:
    return line.endswith((".", " :", "\xa0:")) and line[0].isupper() and "  " not in line


def _picture(picture: Picture) -> dict[str, Any]:
    rows = [row[:MAX_PICTURE] for row in picture.rows[:MAX_PICTURE]]
    width = max(map(len, rows), default=0)
    cells = [
        [(row[j] if j < len(row) else "", (i, j) in picture.marked) for j in range(width)]
        for i, row in enumerate(rows)
    ]
    return {"caption": picture.caption, "rows": cells if width else []}
