"""How the class did: the spread of marks, each question's success, the commonest mistakes."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction

from grader.course.gradebook import Gradebook, Student
from grader.course.paper import Item
from grader.marking.result import QuestionResult


@dataclass(frozen=True)
class Spread:
    count: int
    mean: Fraction
    median: Fraction
    deviation: float
    lowest: Fraction
    highest: Fraction
    bins: tuple[int, ...]  # of two points each; the last one includes 20


@dataclass(frozen=True)
class Success:
    slug: str
    item: Item
    outcomes: Counter[str]  # `full`, `partial`, `zero`, `unanswered`, `pending`
    share: Fraction | None  # of the points, among the answers that have a verdict


@dataclass(frozen=True)
class Mistake:
    slug: str
    item: Item
    text: str
    students: list[Student]


def spread(book: Gradebook) -> Spread | None:
    """Among the students who have a mark."""
    marks = [mark for student in book.students if (mark := student.mark) is not None]
    if not marks:
        return None
    bins = Counter(min(mark // 2, 9) for mark in marks)
    middle = statistics.mean(marks), statistics.median(marks), float(statistics.pstdev(marks))
    return Spread(len(marks), *middle, min(marks), max(marks), tuple(bins[i] for i in range(10)))


def successes(book: Gradebook) -> list[Success]:
    answers = [student.questions for student in book.students]
    found = []
    for slug, item in book.paper.questions:
        given = [own[slug, item.id] for own in answers if (slug, item.id) in own]
        outcomes = Counter(outcome(q) for q in given)
        worth = sum(q.max for q in given if not q.pending)
        score = sum((q.score for q in given if not q.pending), Fraction())
        found.append(Success(slug, item, outcomes, score / worth if worth else None))
    return found


def outcome(question: QuestionResult) -> str:
    if question.pending:
        return "pending"
    if question.status in ("passed", "assisted"):
        return "full"
    return (
        "unanswered" if question.status == "unanswered" else "partial" if question.score else "zero"
    )


def mistakes(book: Gradebook) -> list[Mistake]:
    """Wrong answers, gathered by their diagnosis or else by the first thing said of them."""
    items = {(slug, item.id): item for slug, item in book.paper.questions}
    groups = defaultdict(list)
    for student in book.students:
        for target, question in student.questions.items():
            text = question.diagnosis or question.explanation.partition("\n")[0]
            if question.status in ("failed", "limit") and text:
                groups[target, text].append(student)
    found = [Mistake(target[0], items[target], text, who) for (target, text), who in groups.items()]
    return sorted(found, key=lambda mistake: -len(mistake.students))
