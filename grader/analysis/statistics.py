"""How the class did: the spread of marks, each question's success, the commonest mistakes."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.records.paper import PaperQuestion
from grader.feedback.mends import mend_summary
from grader.feedback.worded import WordedQuestion
from grader.marking.facts import Assisted, KnownMistake, Values
from grader.marking.result import QuestionResult
from grader.messages import Language

_LONGEST_VALUE = 40  # characters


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
    item: PaperQuestion
    outcomes: Counter[str]  # `full`, `partial`, `zero`, `unanswered`, `pending`
    share: Fraction | None  # of the points, among the answers that have a verdict


@dataclass(frozen=True)
class CommonMistake:
    slug: str
    item: PaperQuestion
    text: str
    example: str  # one student's lines and their mend, and the call that shows it
    students: list[Student]
    answered: str = ""  # the value that they gave to a short answer


def spread(book: Gradebook, *, raw: bool = False) -> Spread | None:
    """Among the students who have a mark. With `raw`, before the terms that move it."""
    given = (s.raw_mark if raw and s.steps else s.mark for s in book.students)
    marks = [mark for mark in given if mark is not None]
    if not marks:
        return None
    bins = Counter(min(mark // 2, 9) for mark in marks)
    return Spread(
        count=len(marks),
        mean=statistics.mean(marks),
        median=statistics.median(marks),
        deviation=float(statistics.pstdev(marks)),
        lowest=min(marks),
        highest=max(marks),
        bins=tuple(bins[i] for i in range(10)),
    )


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
    if question.is_right:
        return "full"
    if question.status == "unanswered":
        return "unanswered"
    return "partial" if question.score else "zero"


def mistakes(book: Gradebook, say: Language) -> list[CommonMistake]:
    """Wrong answers, gathered by what their code does, or else by what kept it from running."""
    items = {(slug, item.id): item for slug, item in book.paper.questions}
    groups, varying = defaultdict(list), set(filter(book.varies, book.paper.slugs))
    for student in book.students:
        for target, question in student.questions.items():
            is_wrong = question.mend or question.status in ("failed", "limit")
            if is_wrong and not _only_lacks_points(question):
                alike = likeness(question, varies=target[0] in varying)
                groups[target, alike].append((student, question))
    found = []
    for (target, _), answers in groups.items():
        student, shown = max(answers, key=lambda answer: bool(answer[1].diagnosis))
        students = [student for student, _ in answers]
        example = "" if shown.diagnosis else shown.example
        if shown.mend and (marked := student.submission.marked(target[0])):
            example = f"{mend_summary(shown.mend, marked.copy, say)}\n{shown.example}".strip()
        item = items[target]
        given = _given_value(answer for _, answer in answers) if item.kind == "answer" else ""
        found.append(CommonMistake(target[0], item, _headline(shown), example, students, given))
    return sorted(found, key=lambda mistake: -len(mistake.students))


def _given_value(questions: Iterable[WordedQuestion]) -> str:
    """`D` for `'D'`, if it is short and they all gave it."""
    given = {_obtained(question).strip("'") for question in questions}
    value = given.pop()
    return value if not given and len(value) <= _LONGEST_VALUE else ""


def _obtained(question: WordedQuestion) -> str:
    return next((fact.obtained for fact in question.facts if isinstance(fact, Values)), "")


def likeness(question: WordedQuestion, *, varies: bool = False) -> object:
    """A slip is the same however Python takes it, and a mistake whatever the student's numbers.

    Other answers are alike if they behave alike. So simulations with no known mistake are grouped
    only if their draws are the same.
    """
    if question.mend and question.mend.kind == "slip":
        return tuple(sorted({mistake.kind for mistake in question.mend.mistakes}))
    if varies and any(isinstance(fact, KnownMistake) for fact in question.facts):
        return _without_numbers(question.diagnosis)
    if varies and question.mend:
        return tuple(_without_numbers(f"{edit.was} {edit.now}") for edit in question.mend.edits)
    return question.behaviour or _headline(question)


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+([.,]\d+)?", "0", "".join(text.split()))


def _only_lacks_points(question: WordedQuestion) -> bool:
    """The teacher took points off an answer in which the grader saw nothing wrong."""
    return not question.explanation or question.facts == (Assisted(),)


def _headline(question: WordedQuestion) -> str:
    return question.diagnosis or question.explanation.partition("\n")[0]
