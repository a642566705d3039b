"""The terms in force: the paper, the scale, the comments and the marks, once they are adjusted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeVar

from grader.course.records.adjustments import (
    Adjustment,
    Attendance,
    Bonus,
    ChooseScale,
    Late,
    Rescale,
    Reweigh,
    Reword,
    Round,
)
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import TWENTY, Decision, Target
from grader.course.records.paper import Paper, PaperExercise
from grader.course.students import Members
from grader.exercise.model import Scale, ScaleChoice

Personal = TypeVar("Personal", Attendance, Bonus, Late)


def paper_in_force(assignment: Assignment) -> Paper:
    points = {change.target: change.points for change in assignment.changes(Reweigh)}

    def reweighed(section: PaperExercise) -> PaperExercise:
        dropped = [q for q in section.items if points.get((section.slug, q.id)) == 0]
        items = (
            replace(q, points=points.get((section.slug, q.id), q.points))
            for q in section.items
            if q not in dropped
        )
        return replace(section, items=tuple(items), dropped=tuple(q.label for q in dropped))

    paper = assignment.paper
    return replace(paper, sections=tuple(map(reweighed, paper.sections))) if points else paper


def worths(assignment: Assignment, target: Target) -> list[Fraction]:
    """What a question is worth, then what it was before each reweighing, undone or not.

    Points that were given out of any of these follow the question in proportion.
    """
    set_at = assignment.paper.worth(target)
    if set_at is None:
        return []
    ever = (adjustment.change for adjustment in assignment.adjustments)
    given = [c.points for c in ever if isinstance(c, Reweigh) and c.target == target and c.points]
    standing = [c.points for c in assignment.changes(Reweigh) if c.target == target and c.points]
    return [*standing[-1:], set_at, *given]


def scale_in_force(assignment: Assignment) -> Scale:
    chosen = assignment.changes(ChooseScale)
    return chosen[-1].scale if chosen else assignment.scale


def with_scale(assignment: Assignment, choice: ScaleChoice) -> Assignment:
    """What an option or an exam file says of the scale has the last word."""
    scale = scale_in_force(assignment).chosen(choice)
    if not assignment.changes(ChooseScale):
        return replace(assignment, scale=scale)
    if scale == scale_in_force(assignment):
        return assignment
    adjustment = Adjustment(assignment.next_id, ChooseScale(scale))
    return replace(assignment, adjustments=(*assignment.adjustments, adjustment))


def comment_in_force(assignment: Assignment, decision: Decision) -> str:
    comment = decision.ruling.comment
    if not comment:
        return comment
    for adjustment in assignment.adjustments:
        change = adjustment.change
        is_since = adjustment.state == "standing" and adjustment.id > decision.id
        if isinstance(change, Reword) and is_since and change.old in comment.split("\n"):
            lines = (change.new if line == change.old else line for line in comment.split("\n"))
            comment = "\n".join(filter(None, lines))
    return comment


@dataclass(frozen=True)
class MarkTerms:
    """All that stands between one student's points and their mark."""

    rescale: Rescale | None = None
    class_bonus: Fraction = Fraction()
    own_bonus: Fraction = Fraction()
    late: Late | None = None
    rounding: Round | None = None

    def steps(self, mark: Fraction) -> Iterator[tuple[str, Fraction]]:
        """The mark after each term. A penalty follows the cap, or a bonus would swallow it."""
        if self.rescale:
            mark = _within_twenty(mark * self.rescale.factor + self.rescale.offset)
            yield "rescale", mark
        if bonus := self.class_bonus + self.own_bonus:
            mark = _within_twenty(mark + bonus)
            yield "bonus", mark
        if self.late:
            mark = _within_twenty(mark - self.late.amount * (mark if self.late.is_share else 1))
            yield "late", mark
        if self.rounding and self.rounding.step:
            count = mark / self.rounding.step
            whole = math.ceil(count) if self.rounding.up else math.floor(count + Fraction(1, 2))
            yield "round", _within_twenty(whole * self.rounding.step)


def mark_terms(assignment: Assignment, members: Members) -> dict[str, MarkTerms]:
    bonuses = assignment.changes(Bonus)
    for_all = next((bonus.points for bonus in reversed(bonuses) if not bonus.students), Fraction())
    own = {name: bonus.points for name, bonus in _latest(bonuses, members).items()}
    late = _latest(assignment.changes(Late), members)
    rescale = next(reversed(assignment.changes(Rescale)), None)
    rounding = next(reversed(assignment.changes(Round)), None)
    return {
        name: MarkTerms(rescale, for_all, own.get(name, Fraction()), late.get(name), rounding)
        for name in (member.name for member in members.all)
    }


def attendance_of(assignment: Assignment, members: Members) -> dict[str, Attendance]:
    return _latest(assignment.changes(Attendance), members)


def _latest(changes: list[Personal], members: Members) -> dict[str, Personal]:
    """The last of these changes that names each student."""
    named = ((members.with_id(id), change) for change in changes for id in change.students)
    return {member.name: change for member, change in named if member}


def _within_twenty(mark: Fraction) -> Fraction:
    return max(Fraction(), min(mark, TWENTY))
