"""Each student's mark: the results, weighed by the paper, with the teacher's decisions on top."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Literal

from grader.course.marks.rulings import AppliedRuling, applied_rulings
from grader.course.marks.terms import (
    MarkTerms,
    attendance_of,
    mark_terms,
    paper_in_force,
    scale_in_force,
)
from grader.course.marks.variant_leads import Earnings, VariantJudge, VariantLead
from grader.course.records.adjustments import ChooseVariant, Presence
from grader.course.records.allotments import Allotments
from grader.course.records.assignment import Assignment, MarkedCopy, Submission, digest
from grader.course.records.decisions import WHOLE, Ruling, Target
from grader.course.records.paper import Paper, PaperExercise, PaperQuestion
from grader.course.students import Member, Members
from grader.errors import UsageError
from grader.exercise.model import Scale
from grader.feedback.sentences import Wording
from grader.feedback.worded import WordedQuestion, WordedResult, out_of_twenty, worded
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult, Result, Status
from grader.marking.scale import Marksheet
from grader.messages import Language, Message

# `unmatched`: a line of the roster whose copy may be there, under a name that is in doubt.
State = Literal[
    "marked", "provisional", "grader_error", "unreadable", "absent", "unmatched", "excused"
]
AWAY: tuple[State, ...] = ("absent", "excused")


@dataclass(frozen=True)
class Student(Member):
    results: tuple[WordedResult, ...] = ()  # an exercise that was not handed in has no `file`
    rulings: dict[Target, AppliedRuling] = field(default_factory=dict)
    disputed: bool = False  # a decision about them could not be applied
    automatic: dict[Target, QuestionResult] = field(default_factory=dict)  # before any ruling
    presence: Presence = "present"
    terms: MarkTerms = field(default_factory=MarkTerms)
    leads: tuple[VariantLead, ...] = ()

    @property
    def open_leads(self) -> list[VariantLead]:
        """Those that still hold back some points."""
        held = (t for t, q in self.questions.items() if facts.OtherVariant() in q.facts and q.max)
        slugs = set() if self.whole.gives_mark else {slug for slug, _ in held}
        return [lead for lead in self.leads if lead.slug in slugs]

    @property
    def whole(self) -> AppliedRuling:
        return self.rulings.get(WHOLE, AppliedRuling())

    def verdict_on(self, target: Target) -> bool | None:
        """Whether the grader finds the answer right. None if it leaves that to the teacher."""
        found = self.automatic.get(target)
        return None if found is None or found.pending else found.is_right

    def is_overturned(self, target: Target) -> bool:
        """The grader has changed its mind since the ruling, as when a solution is mended."""
        return {self.rulings[target].was_right, self.verdict_on(target)} == {True, False}

    def seen(self, target: Target) -> str:
        """It changes with all that the teacher read before ruling on this answer."""
        ruling, answer = self.rulings.get(target, Ruling()), self.questions.get(target)
        read = self.submission.fingerprint(target[0]) if self.submission.source else ""
        worth = answer.max if answer and read else None
        return digest(read, worth, ruling.points, ruling.absent, ruling.comment)[:10]

    @cached_property
    def questions(self) -> dict[Target, WordedQuestion]:
        return {(r.exercise, q.id): q for r in self.results for q in r.questions}

    @cached_property
    def state(self) -> State:
        if self.presence != "present":
            return "marked" if self.presence == "zero" else self.presence
        if self.whole.points is not None:
            return "provisional" if self.disputed else "marked"
        if self.whole.absent:
            return "absent"
        if not self.results and self.submission.skipped:
            return "unreadable"
        if not self.results:
            return "unmatched" if self.doubts else "absent"
        pending = {q.status for r in self.results for q in r.questions if q.max and q.pending}
        if "grader_error" in pending:
            return "grader_error"
        return "provisional" if pending or self.disputed else "marked"

    @cached_property
    def mark(self) -> Fraction | None:
        """Out of 20. Only a student who was marked has one, so that nothing else looks like 0."""
        if self.presence == "zero":
            return Fraction()
        return self.steps[-1][1] if self.steps else self.raw_mark

    @cached_property
    def steps(self) -> list[tuple[str, Fraction]]:
        """Each term that moved the mark, with what it became."""
        if self.raw_mark is None:
            return []
        last, steps = self.raw_mark, []
        for name, mark in self.terms.steps(self.raw_mark):
            if mark != last:
                steps.append((name, mark))
            last = mark
        return steps

    @cached_property
    def raw_mark(self) -> Fraction | None:
        """Before any rescaling, bonus, penalty or rounding."""
        if self.state not in ("marked", "provisional") or self.presence == "zero":
            return None
        if self.whole.points is not None:
            return self.whole.points
        score = sum((result.score for result in self.results), Fraction())
        return out_of_twenty(score, sum((result.max for result in self.results), Fraction()))

    def verdict(self, say: Language) -> str:
        """The mark, or the word that stands in its place."""
        mark = self.mark
        return say(f"classroom.code_{self.state}") if mark is None else say.number(mark)


@dataclass(frozen=True)
class Gradebook:
    assignment: Assignment
    students: tuple[Student, ...]  # the roster in its order, then the others by name
    faults: tuple[Message, ...]  # the decisions that could not be applied
    paper: Paper  # as it is in force
    scale: Scale  # likewise

    def wording(self, section: PaperExercise, say: Language) -> Wording:
        return _wording(self.assignment, section, say)

    def alone(self, version: MarkedCopy) -> Result:
        """What a copy earns by itself, before any ruling."""
        return _alone(version, self.paper, self.scale)

    def varies(self, slug: str) -> bool:
        """Whether the class has several variants of this exercise."""
        rows = (row for row in self.assignment.allotments if row.slug == slug and row.name)
        return len({row.variant for row in rows}) > 1

    def student(self, name: str) -> Student:
        """By a `name` that was read in this gradebook, or in an earlier one."""
        for student in self.students:
            if student.name == name:
                return student
        raise UsageError("course.student_changed", name=name)


def gradebook(
    assignment: Assignment, say: Language, row_faults: Sequence[tuple[str, Message]] = ()
) -> Gradebook:
    """`row_faults` holds the rows of the overrides that made no decision, with their student."""
    members, paper = Members(assignment), paper_in_force(assignment)
    scale = scale_in_force(assignment)
    rulings, faults = applied_rulings(assignment, paper, members, say)
    faults = [*row_faults, *faults]
    disputed = {name for name, _ in faults}
    teams = {member.team for member in members.all if member.name in disputed} - {""}
    terms, attendance = mark_terms(assignment, members), attendance_of(assignment, members)
    score = partial(_score, paper=paper, scale=scale)
    judge = VariantJudge(
        Allotments(assignment.allotments), assignment.changes(ChooseVariant), score
    )
    authors = defaultdict(list)
    for member in members.all:
        authors[member.copy_key].append(member.author)
    students = []
    for member in members.all:
        own = rulings[member.name]
        submission, leads = judge.settled(member.submission, authors[member.copy_key])
        scaled = list(_scaled(submission, own, leads, paper, scale))
        student = Student(
            **vars(replace(member, submission=submission)),
            leads=leads,
            results=tuple(
                worded(_with_rulings(result, own), copy, _wording(assignment, section, say))
                for section, copy, result in scaled
            ),
            rulings=own,
            disputed=member.name in disputed or member.team in teams,
            automatic={(r.exercise, q.id): q for _, _, r in scaled for q in r.questions},
            terms=terms[member.name],
        )
        said = attendance.get(member.name)
        if said and (said.had_work or not has_work(student)):
            student = replace(student, presence=said.presence)
        students.append(student)
    return Gradebook(assignment, tuple(students), tuple(f for _, f in faults), paper, scale)


def has_work(student: Student) -> bool:
    return bool(student.results or student.submission.skipped) or student.whole.points is not None


def _alone(marked: MarkedCopy, paper: Paper, scale: Scale) -> Result:
    submission, slug = Submission(marked.copy.student, copies=(marked,)), marked.result.exercise
    result = _weighed(submission, paper.section(slug))[1] if slug in paper.slugs else marked.result
    return Marksheet(scale).scaled(result)


def _score(marked: MarkedCopy, paper: Paper, scale: Scale) -> Earnings:
    questions = _alone(marked, paper, scale).questions
    points = sum((q.score for q in questions), Fraction())
    return Earnings(points, right=sum(q.is_right for q in questions))


def _scaled(
    submission: Submission,
    rulings: dict[Target, AppliedRuling],
    leads: Sequence[VariantLead],
    paper: Paper,
    scale: Scale,
) -> Iterator[tuple[PaperExercise, Copy, Result]]:
    """Each exercise that the student is marked on."""
    ruled = {slug for (slug, _), ruling in rulings.items() if ruling.points is not None}
    sat = (ruled | {marked.result.exercise for marked in submission.copies}) & set(paper.slugs)
    marksheet = Marksheet(scale)
    for section in paper.sections:
        if section.slug in sat or (sat and paper.exam):
            copy, result = _weighed(submission, section)
            for lead in (lead for lead in leads if lead.slug == section.slug):
                result = lead.awaited(result)
            # Without an exam, each exercise is a piece of work of its own.
            yield section, copy, (marksheet if paper.exam else Marksheet(scale)).scaled(result)


def _wording(assignment: Assignment, section: PaperExercise, say: Language) -> Wording:
    labels = {item.id: item.label for item in section.items}
    return Wording(say, labels, assignment.inputs, assignment.show_mends)


def _with_rulings(result: Result, rulings: dict[Target, AppliedRuling]) -> Result:
    questions = (_ruled(q, rulings.get((result.exercise, q.id))) for q in result.questions)
    return replace(result, questions=tuple(questions))


def _weighed(submission: Submission, section: PaperExercise) -> tuple[Copy, Result]:
    """The questions that the paper sets, with the points that it gives them."""
    marked = submission.marked(section.slug)
    found = {question.id: question for question in marked.result.questions} if marked else {}

    def unmarked(item: PaperQuestion, status: Status, why: facts.Fact) -> QuestionResult:
        return QuestionResult(item.id, status, Fraction(), item.points, (why,))

    def weighed(item: PaperQuestion) -> QuestionResult:
        if not marked and (submission.skipped or not submission.copies or item.kind == "written"):
            return unmarked(item, "to_review", facts.MaybeElsewhere())
        if not marked:
            return unmarked(item, "unanswered", facts.NotHandedIn())
        question = found.get(item.id)
        if not question and item.kind == "written":  # only the paper gives it points
            return unmarked(item, "to_review", facts.Written())
        if not question or (item.points and not question.max):
            return unmarked(item, "grader_error", facts.ChangedSince())
        score = question.score * item.points / (question.max or 1)
        return replace(question, score=score, max=item.points)

    questions = tuple(map(weighed, section.items))
    if marked:
        return marked.copy, replace(marked.result, questions=questions)
    return Copy(submission.name, "", ""), Result(submission.name, section.slug, "", questions)


def _ruled(question: QuestionResult, ruling: Ruling | None) -> QuestionResult:
    if not ruling or ruling.points is None:
        return question
    is_full = ruling.points == question.max
    # What the grader said of the answer goes, unless it still explains some lost points.
    is_found = question.status == "unanswered" and ruling.points
    is_void = question.pending or is_found or (is_full and (not question.is_right or question.mend))
    kept = () if is_void else [f for f in question.facts if not isinstance(f, facts.Count)]
    status: Status = "passed" if is_full else "failed"
    mend = None if is_void else question.mend
    return replace(question, status=status, score=ruling.points, facts=tuple(kept), mend=mend)
