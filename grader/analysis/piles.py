"""The answers to one question, in piles that one ruling can serve.

Piles are made from what the grader found, so that a ruling never moves an answer to another.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.analysis.statistics import likeness
from grader.code.shapes import shape, token_lines
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.rulings import AppliedRuling
from grader.course.records.assignment import MarkedCopy, digest
from grader.course.records.decisions import Target
from grader.feedback.worded import WordedQuestion, worded_question
from grader.intake.model import Copy
from grader.locating.doubts import values_in
from grader.marking import facts
from grader.marking.result import QuestionResult
from grader.messages import Language

Kind = Literal["pending", "wrong", "unanswered", "right"]
KINDS: tuple[Kind, ...] = ("pending", "wrong", "unanswered", "right")
_AROUND = 12  # lines on each side of one that may be in an answer
_LONGEST_CELL = 4000  # characters of a text cell that are shown


@dataclass(frozen=True, eq=False)
class PiledAnswer:
    """That of one copy, which may have several authors."""

    students: tuple[Student, ...]
    target: Target
    question: WordedQuestion  # before any ruling
    copy: Copy | None
    span: tuple[int, ...]  # the lines to read
    text: str  # what was written in words, if anything
    was_considered: bool  # some decision is about it, if only to leave it out of a ruling

    @property
    def student(self) -> Student:
        return self.students[0]

    @property
    def ruling(self) -> AppliedRuling | None:
        return self.student.rulings.get(self.target)

    @property
    def is_waiting(self) -> bool:
        return self.student.questions[self.target].pending and not self.student.whole.gives_mark

    @cached_property
    def wording(self) -> str:
        """The same for answers that differ only by spacing, or if right by names too."""
        if self.text or not (self.copy and self.span):
            return " ".join(self.text.casefold().split())
        code = "\n".join(self.copy.source.split("\n")[self.span[0] - 1 : self.span[1]])
        if self.question.pending:  # it may be in a comment
            return " ".join(code.split())
        tokens = [token for line in token_lines(code).values() for token in (*line, ";")]
        return shape(tokens, [self.target[1]]) if self.question.is_right else " ".join(tokens)


@dataclass(frozen=True)
class Pile:
    key: str
    kind: Kind
    answers: tuple[PiledAnswer, ...]

    @property
    def size(self) -> int:
        return sum(len(answer.students) for answer in self.answers)

    @property
    def waiting(self) -> int:
        return sum(answer.is_waiting for answer in self.answers)

    @cached_property
    def ruling(self) -> AppliedRuling | None:
        """The commonest of those that were made for this pile."""
        made = (answer.ruling for answer in self.answers)
        counts = Counter(r for r in made if r and (r.pile or not self.answers[1:]))
        return counts.most_common(1)[0][0] if counts else None

    @property
    def latecomers(self) -> list[PiledAnswer]:
        """Those that joined it after its ruling. None gets the ruling unasked."""
        return [a for a in self.answers if self.ruling and not (a.ruling or a.was_considered)]

    @cached_property
    def next_ruling(self) -> tuple[list[PiledAnswer], AppliedRuling | None]:
        """Whom the next ruling is most likely for, and what it starts from."""
        if self.latecomers:
            return self.latecomers, self.ruling
        if self.ruling and (waiting := [a for a in self.answers if a.is_waiting and not a.ruling]):
            return waiting, None
        return [answer for answer in self.answers if answer.ruling == self.ruling], self.ruling

    @cached_property
    def wordings(self) -> list[list[PiledAnswer]]:
        """Its answers by how they are written, the commonest first."""
        groups = defaultdict(list)
        for answer in self.answers:
            groups[answer.wording].append(answer)
        return sorted(groups.values(), key=lambda group: -len(group))


def piles(
    book: Gradebook,
    target: Target,
    say: Language,
    written: Callable[[MarkedCopy], str] = lambda marked: "",
) -> list[Pile]:
    """What awaits the teacher first, then the largest. `written` finds an answer in words."""
    groups, varies = defaultdict(list), book.varies(target[0])
    for answer in _answers(book, target, say, written):
        kind = _kind(answer.question)
        groups[kind, digest(kind, _trait(answer, kind, varies))[:12]].append(answer)
    found = (Pile(key, kind, tuple(answers)) for (kind, key), answers in groups.items())
    return sorted(found, key=lambda pile: (KINDS.index(pile.kind), -pile.size, pile.key))


def _answers(
    book: Gradebook, target: Target, say: Language, written: Callable[[MarkedCopy], str]
) -> Iterator[PiledAnswer]:
    wording = book.wording(book.paper.section(target[0]), say)
    decisions = (d for d in book.assignment.decisions if d.target == target)
    considered = {decision.student.name for decision in decisions if decision.state == "standing"}
    teams = defaultdict(list)
    for student in book.students:
        if target in student.automatic and student.presence == "present":
            teams[student.copy_key].append(student)
    # In no alphabetical order, which would betray the names that the teacher has hidden.
    for _, students in sorted(teams.items(), key=lambda team: digest(book.assignment.id, team[0])):
        question, marked = students[0].automatic[target], students[0].submission.marked(target[0])
        copy = marked.copy if marked else None
        text = _in_words(question, marked, written) if marked else ""
        worded = worded_question(question, copy or Copy("", "", ""), wording)
        span = _lines_to_read(worded, copy) if copy else ()
        is_considered = students[0].id.name in considered
        yield PiledAnswer(tuple(students), target, worded, copy, span, text, is_considered)


def _in_words(
    question: QuestionResult, marked: MarkedCopy, written: Callable[[MarkedCopy], str]
) -> str:
    reason = question.facts[0] if question.facts else None
    if isinstance(reason, facts.Written):
        return written(marked)
    if isinstance(reason, facts.InTextCell):
        cell = "\n".join(text for number, text in marked.copy.prose if number == reason.cell)
        return cell[:_LONGEST_CELL]
    return ""


def _lines_to_read(question: WordedQuestion, copy: Copy) -> tuple[int, ...]:
    """The answer. If it was not found for sure, the paragraph that may hold it."""
    if question.span or not question.pending or not question.lines:
        return question.span
    lines = copy.source.split("\n")
    first = last = line = question.lines[0]
    while first > max(1, line - _AROUND) and lines[first - 2].strip():
        first -= 1
    while last < min(len(lines), line + _AROUND) and lines[last].strip():
        last += 1
    return first, last


def _kind(question: QuestionResult) -> Kind:
    if question.pending:
        return "pending"
    if question.status == "unanswered":
        return "unanswered"
    return "right" if question.is_right and not question.mend else "wrong"


def _trait(answer: PiledAnswer, kind: Kind, varies: bool) -> object:
    """What the answers of one pile have in common."""
    question = answer.question
    if kind == "wrong":
        mend = question.mend
        kinds = sorted({mistake.kind for mistake in mend.mistakes}) if mend else None
        return likeness(question, varies=varies), kinds
    if kind != "pending":
        return None
    reason = question.facts[0] if question.facts else None
    has_files_alone = answer.student.submission.skipped and not answer.wording
    if isinstance(reason, facts.MaybeElsewhere | facts.OtherVariant) or has_files_alone:
        return answer.student.name  # their other files have to be read
    if isinstance(reason, facts.MayBeMeant) and (reason.passes or question.behaviour):
        return reason.passes, "" if reason.passes else question.behaviour
    if isinstance(reason, facts.SetAside | facts.InTextCell) and (value := _lone_value(answer)):
        return value
    return type(reason).__name__, question.behaviour or answer.wording


def _lone_value(answer: PiledAnswer) -> str:
    """`22`, for a short answer given in words: `# Q3 : il y en a 22`."""
    lines = answer.text.split("\n") if answer.text else []
    if answer.copy and not lines:
        lines = list(map(answer.copy.text, answer.question.lines))
    values = {value for line in lines for value in values_in(line)}
    is_code = re.search(r"def |for |while ", answer.wording)
    return values.pop() if len(values) == 1 and not is_code else ""
