"""From the decisions on answers to the one ruling that holds for each."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction

from grader.course.marks.terms import comment_in_force, worths
from grader.course.records.assignment import Assignment, Submission
from grader.course.records.decisions import WHOLE, Decision, Ruling, Target
from grader.course.records.paper import Paper
from grader.course.students import Member, Members
from grader.messages import Language, Message


@dataclass(frozen=True)
class AppliedRuling(Ruling):
    """All the standing decisions on one question of one student, or on their mark."""

    stale: bool = False  # the copy has changed since
    was_out_of: Fraction | None = None  # what the question was worth, if that has changed since
    pile: str = field(default="", compare=False)  # the alike answers that it was made for
    was_right: bool | None = field(default=None, compare=False)  # as the grader then thought


def applied_rulings(
    assignment: Assignment, paper: Paper, members: Members, say: Language
) -> tuple[dict[str, dict[Target, AppliedRuling]], list[tuple[str, Message]]]:
    """Each student's rulings, and the decisions that cannot be applied."""
    by_name = {member.name: member for member in members.all}
    in_force = [WHOLE, *paper.targets]
    known_worths = {target: worths(assignment, target) for target in in_force}
    rulings: dict[str, dict[Target, AppliedRuling]] = defaultdict(dict)
    faults = []
    for (name, target), decisions in _standing(assignment, members).items():
        if target not in known_worths:  # its question has left the paper
            continue
        for decision in decisions:
            member, worth = by_name[name], known_worths[target][0]
            decision = _in_force(decision, assignment, known_worths[target])
            if (points := decision.ruling.points) is not None and points > worth:
                cause = Message(
                    "classroom.too_many_points", text=say.number(points), max=say.number(worth)
                )
                faults.append((name, Message("grade.about", names=member.shown, text=cause)))
                continue
            earlier = rulings[name].get(target, AppliedRuling())
            rulings[name][target] = _applied(earlier, decision, member.submission, worth)
    _share(rulings, members.all)
    return rulings, faults


def _standing(assignment: Assignment, members: Members) -> dict[tuple[str, Target], list[Decision]]:
    """By student and question, the decisions that still count, the oldest first."""
    standing: dict[tuple[str, Target], list[Decision]] = defaultdict(list)
    for decision in assignment.decisions:
        member = members.with_id(decision.student) if decision.state == "standing" else None
        if member is None:
            continue
        earlier = standing[member.name, decision.target]
        if decision.replaces:
            earlier.clear()
        only_clears = decision.replaces and decision.ruling == Ruling()
        if not only_clears:
            earlier.append(decision)
    return standing


def _in_force(decision: Decision, assignment: Assignment, known: list[Fraction]) -> Decision:
    """With its comment as it now reads, and its points in proportion to a reweighed question."""
    ruling, out_of, worth = decision.ruling, decision.out_of, known[0]
    if ruling.comment:
        ruling = replace(ruling, comment=comment_in_force(assignment, decision))
    if ruling.points is not None and out_of not in (0, worth) and out_of in known:
        ruling, out_of = replace(ruling, points=ruling.points * worth / out_of), worth
    if ruling is decision.ruling:
        return decision
    return replace(decision, ruling=ruling, out_of=out_of)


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
    ruling = earlier.then(decision.ruling)
    return AppliedRuling(
        **vars(ruling),
        stale=stale,
        was_out_of=was_out_of,
        pile=decision.pile,
        was_right=decision.was_right,
    )
