"""Each student's mark: the results, weighed by the paper, with the teacher's decisions on top."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from grader.course.assignment import Assignment, Submission
from grader.course.decisions import WHOLE, Decision, Ruling, Target
from grader.course.paper import Paper, PaperExercise, PaperQuestion
from grader.course.students import Member, Members
from grader.feedback.sentences import Wording
from grader.feedback.worded import WordedQuestion, WordedResult, out_of_twenty, worded
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult, Result, Status
from grader.marking.scale import Marksheet
from grader.messages import Language, Message

# `unmatched`: a line of the roster whose copy may be there, under a name that is in doubt.
State = Literal["marked", "provisional", "grader_error", "unreadable", "absent", "unmatched"]


@dataclass(frozen=True)
class AppliedRuling(Ruling):
    """All the standing decisions on one question of one student, or on their mark."""

    stale: bool = False  # the copy has changed since
    was_out_of: Fraction | None = None  # what the question was worth, if that has changed since


@dataclass(frozen=True)
class Student(Member):
    results: tuple[WordedResult, ...] = ()  # an exercise that was not handed in has no `file`
    rulings: dict[Target, AppliedRuling] = field(default_factory=dict)
    disputed: bool = False  # a decision about them could not be applied

    @property
    def whole(self) -> AppliedRuling:
        return self.rulings.get(WHOLE, AppliedRuling())

    @property
    def questions(self) -> dict[Target, WordedQuestion]:
        return {(r.exercise, q.id): q for r in self.results for q in r.questions}

    @property
    def state(self) -> State:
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

    @property
    def mark(self) -> Fraction | None:
        """Out of 20. Only a student who was marked has one, so that nothing else looks like 0."""
        if self.state not in ("marked", "provisional"):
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

    @property
    def paper(self) -> Paper:
        return self.assignment.paper


def gradebook(
    assignment: Assignment, say: Language, row_faults: Sequence[tuple[str, Message]] = ()
) -> Gradebook:
    """`row_faults` holds the rows of the overrides that made no decision, with their student."""
    members, faults = Members(assignment), list(row_faults)
    rulings: dict[str, dict[Target, AppliedRuling]] = defaultdict(dict)
    for decision in assignment.decisions:
        member = members.with_id(decision.student) if decision.state == "standing" else None
        worth = assignment.paper.worth(decision.target)
        if member is None or worth is None:
            continue
        if (points := decision.ruling.points) is not None and points > worth:
            cause = Message(
                "classroom.too_many_points", text=say.number(points), max=say.number(worth)
            )
            faults.append((member.name, Message("grade.about", names=member.shown, text=cause)))
            continue
        own = rulings[member.name]
        earlier = own.get(decision.target, AppliedRuling())
        own[decision.target] = _applied(earlier, decision, member.submission, worth)
    _share(rulings, members.all)
    disputed = {name for name, _ in faults}
    teams = {member.team for member in members.all if member.name in disputed} - {""}
    students = (
        Student(
            **vars(member),
            results=tuple(_results(member.submission, rulings[member.name], assignment, say)),
            rulings=rulings[member.name],
            disputed=member.name in disputed or member.team in teams,
        )
        for member in members.all
    )
    return Gradebook(assignment, tuple(students), tuple(fault for _, fault in faults))


def _share(rulings: dict[str, dict[Target, AppliedRuling]], members: list[Member]) -> None:
    """A ruling on a copy holds for all its authors, unless one has a mark of their own."""
    teams = defaultdict(list)
    for member in members:
        if member.team:
            teams[member.team].append(rulings[member.name])
    for team in teams.values():
        made = [(own, target, ruling) for own in team for target, ruling in own.items()]
        for author, target, ruling in made:
            for other in team:
                mine = other.get(target)
                if other is not author and not ruling.absent and not (mine and mine.gives_mark):
                    other[target] = replace(ruling, **vars((mine or Ruling()).then(ruling)))


def _applied(
    earlier: AppliedRuling, decision: Decision, submission: Submission, worth: Fraction
) -> AppliedRuling:
    was_out_of = earlier.was_out_of
    if decision.ruling.gives_mark:
        was_out_of = None if decision.out_of == worth else decision.out_of
    stale = decision.made_on != submission.fingerprint(decision.target[0])
    return AppliedRuling(**vars(earlier.then(decision.ruling)), stale=stale, was_out_of=was_out_of)


def _results(
    submission: Submission,
    rulings: dict[Target, AppliedRuling],
    assignment: Assignment,
    say: Language,
) -> Iterator[WordedResult]:
    paper = assignment.paper
    ruled = {slug for (slug, _), ruling in rulings.items() if ruling.points is not None}
    sat = (ruled | {marked.result.exercise for marked in submission.copies}) & set(paper.slugs)
    marksheet = Marksheet(assignment.scale)
    for section in paper.sections:
        if section.slug in sat or (sat and paper.exam):
            copy, result = _weighed(submission, section)
            # Without an exam, each exercise is a piece of work of its own.
            result = (marksheet if paper.exam else Marksheet(assignment.scale)).scaled(result)
            questions = (_ruled(q, rulings.get((section.slug, q.id))) for q in result.questions)
            wording = Wording(
                say,
                {item.id: item.label for item in section.items},
                assignment.inputs,
                assignment.show_mends,
            )
            yield worded(replace(result, questions=tuple(questions)), copy, wording)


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
    is_void = question.pending or (is_full and (not question.is_right or question.mend))
    kept = () if is_void else [f for f in question.facts if not isinstance(f, facts.Count)]
    status: Status = "passed" if is_full else "failed"
    mend = None if is_void else question.mend
    return replace(question, status=status, score=ruling.points, facts=tuple(kept), mend=mend)
