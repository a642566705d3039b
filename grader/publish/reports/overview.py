"""What the class report shows."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from grader.analysis import statistics
from grader.analysis.similarity import Likeness, leads
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.review import concerns, on_confinement
from grader.messages import Language
from grader.publish.reports.excerpts import excerpt
from grader.publish.reports.student import dropped, unscored

MAX_MISTAKES = 25
MAX_LEADS = 40


def overview(book: Gradebook, links: Mapping[str, str], say: Language) -> dict[str, Any]:
    """`links` gives the address of each student's report, without its extension."""
    return {
        "paper": book.paper,
        "scale": book.scale,
        "students": book.students,
        "links": links,
        "unscored": f"{unscored(book.paper.unscored, say)} {dropped(book.paper.dropped, say)}",
        "states": Counter(student.state for student in book.students),
        "faults": [say.text(fault) for fault in book.faults],
        "concerns": [(s, said) for s in book.students if (said := list(concerns(s, book, say)))],
        "attachments": [
            {"file": file.file, "name": file.name, "reason": say.text(file.reason)}
            for file in book.assignment.attachments
        ],
        "guard": on_confinement((m for s in book.students for m in s.submission.copies), say),
        "spread": statistics.spread(book),
        "successes": statistics.successes(book),
        "outcome": statistics.outcome,
        "mistakes": statistics.mistakes(book, say)[:MAX_MISTAKES],
        **similar_pairs(book, say),
    }


def similar_pairs(book: Gradebook, say: Language) -> dict[str, Any]:
    found = leads(book)
    return {
        "leads": [
            (lead, [(each, _sides(lead.students, each, say)) for each in lead.evidence])
            for lead in found[:MAX_LEADS]
        ],
        "more_leads": found[MAX_LEADS:],
    }


def _sides(students: tuple[Student, Student], evidence: Likeness, say: Language) -> list[Any]:
    return [
        excerpt(marked.copy, question.span, lines, say)
        for student, lines in zip(students, evidence.lines, strict=True)
        if (marked := student.submission.marked(evidence.slug))
        for question in marked.result.questions
        if question.id == evidence.item.id
    ]
