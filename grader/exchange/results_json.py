"""The gradebook as JSON: what `--json` prints, and results.json holds."""

from collections.abc import Iterable
from typing import Any

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.variant_leads import code_of
from grader.feedback.worded import JSON_FORMAT, WordedResult
from grader.marking.result import weakest
from grader.messages import Language, rounded


def document(book: Gradebook, students: Iterable[Student], say: Language) -> dict[str, Any]:
    chosen = list(students)
    authors: dict[str, Student] = {}  # one for each copy
    for student in chosen:
        authors.setdefault(student.submission.name, student)
    results = [(student, r) for student in authors.values() for r in student.results if r.file]
    aside = [(name, file) for name, own in authors.items() for file in own.submission.skipped]
    aside += [("", file) for file in book.assignment.attachments]
    return {
        "format": JSON_FORMAT,
        "assignment": book.assignment.id or None,
        "scale": book.scale.name,
        "slip_cost": str(book.scale.slip_cost),
        "confinement": weakest(result.confinement for _, result in results),
        "copies": [_copy(student, result) for student, result in results],
        "skipped": [
            {"file": f.file, "student": name, "reason": say.text(f.reason)} for name, f in aside
        ],
        "students": [_student(student) for student in chosen],
    }


def _copy(student: Student, result: WordedResult) -> dict[str, Any]:
    data = result.to_json()
    for question in data["questions"]:
        if ruling := student.rulings.get((result.exercise, question["id"])):
            question["feedback"] = "\n".join(filter(None, [question["feedback"], ruling.comment]))
            points = None if ruling.points is None else rounded(ruling.points)
            question["override"] = {
                "points": points,
                "comment": ruling.comment,
                "stale": ruling.stale,
            }
    return data


def _student(student: Student) -> dict[str, Any]:
    mark = student.mark
    return {
        "student": student.submission.name,
        "name": student.shown,
        "state": student.state,
        "mark": None if mark is None else rounded(mark),
        "raw_mark": None if student.raw_mark is None else rounded(student.raw_mark),
        "comment": student.whole.comment,
        "overridden": any(ruling.gives_mark for ruling in student.rulings.values()),
        "stale": any(ruling.stale for ruling in student.rulings.values()),
        "doubts": list(student.doubts),
        "team": student.team or None,
        "leads": [
            {
                "exercise": lead.slug,
                "variant": code_of(lead.other) if lead.other else None,
                "students": list(filter(None, lead.owners)),
            }
            for lead in student.open_leads
        ],
    }
