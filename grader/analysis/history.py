"""Every decision that was made on an assignment, in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from grader.course.marks.gradebook import Gradebook
from grader.course.records import adjustments as changes
from grader.course.records.adjustments import Adjustment, Change
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import WHOLE, Decision, StudentId, Target
from grader.messages import Language

_MOST_NAMED = 3


@dataclass(frozen=True)
class Event:
    """What was decided in one go."""

    id: int
    when: str
    text: str
    is_undone: bool


def history(assignment: Assignment, say: Language) -> list[Event]:
    """The latest first. A row of the overrides that was changed or removed is left out."""
    batches: dict[int, list[Decision | Adjustment]] = defaultdict(list)
    every: list[Decision | Adjustment] = [*assignment.decisions, *assignment.adjustments]
    for each in every:
        if each.state != "set_aside":
            batches[each.batch or each.id].append(each)
    return [
        Event(id, made[0].when, _told(made, assignment, say), made[0].state == "undone")
        for id, made in sorted(batches.items(), reverse=True)
    ]


def comments_in_use(book: Gradebook) -> dict[str, Counter[Target]]:
    """Each line of comment, with how many students read it, on each question."""
    uses: dict[str, Counter[Target]] = defaultdict(Counter)
    for student in book.students:
        for target, ruling in student.rulings.items():
            for line in filter(None, ruling.comment.split("\n")):
                uses[line][target] += 1
    return dict(sorted(uses.items(), key=lambda use: -use[1].total()))


def _told(made: list[Decision | Adjustment], assignment: Assignment, say: Language) -> str:
    decisions = [each for each in made if isinstance(each, Decision)]
    said = [_rulings(decisions, assignment, say)] if decisions else []
    said += (told(each.change, assignment, say) for each in made if isinstance(each, Adjustment))
    return " ".join(said)


def _rulings(decisions: list[Decision], assignment: Assignment, say: Language) -> str:
    # A ruling on a pile also notes the answers that the teacher left out of it.
    decisions = [d for d in decisions if d.ruling.gives_mark or d.ruling.comment] or decisions
    first, who = decisions[0], _names((decision.student for decision in decisions), say)
    if any((d.target, d.ruling) != (first.target, first.ruling) for d in decisions):
        return say("course.told_cells", count=len(decisions), who=who)
    ruling = first.ruling
    what = [say("classroom.code_absent")] if ruling.absent else []
    if ruling.points is not None:
        what.append(f"{say.number(ruling.points)}\xa0/\xa0{say.number(first.out_of)}")
    if ruling.comment:
        what.append(say("course.quoted", text=ruling.comment))
    return say(
        "course.told_ruling",
        question=_question(first.target, assignment, say),
        who=who,
        what=", ".join(what) or say("course.told_automatic"),
    )


def told(change: Change, assignment: Assignment, say: Language) -> str:
    number = say.number
    match change:
        case changes.Reweigh(target, points):
            key = "course.told_reweigh" if points else "course.told_drop"
            return say(key, question=_question(target, assignment, say), points=say.points(points))
        case changes.ChooseScale(scale):
            return say(f"report.scale_{scale.name}", cost=number(100 * scale.slip_cost))
        case changes.Rescale(1, 0):
            return say("course.told_no_rescale")
        case changes.Rescale(factor, offset):
            shift = f" {'+' if offset > 0 else '−'} {number(abs(offset))}" if offset else ""
            times = f" × {number(factor)}" if factor != 1 else ""
            return say("course.told_rescale", times=times, shift=shift)
        case changes.Round(step, up):
            key = "no_round" if not step else "round_up" if up else "round"
            return say(f"course.told_{key}", step=say.points(step))
        case changes.Bonus(points, students):
            who = _names(students, say) if students else say("course.whole_class")
            return say("course.told_bonus", points=say.points(points), who=who)
        case changes.Late(students, amount, is_share):
            cost = say("report.percent", value=number(100 * amount)) if is_share else None
            return say(
                "course.told_late", cost=cost or say.points(amount), who=_names(students, say)
            )
        case changes.Attendance(students, presence):
            return say(f"course.told_{presence}", who=_names(students, say))
        case changes.Authors(copy, authors):
            key = "course.told_authors" if authors else "course.told_no_author"
            return say(key, copy=copy, who=", ".join(author.name for author in authors))
        case changes.Discard(copy):
            return say("course.told_discard", copy=copy)
        case changes.ChooseVersion(copy, file):
            return say("course.told_version", copy=copy, file=file)
        case changes.ChooseVariant(copy, _, code, is_own):
            return say(f"variants.told_{'own' if is_own else 'other'}", copy=copy, code=code)
        case changes.Reword(old, new):
            return say("course.told_reword" if new else "course.told_erase", old=old, new=new)


def _question(target: Target, assignment: Assignment, say: Language) -> str:
    if target == WHOLE:
        return say("course.whole_copy")
    item = assignment.paper.item(target)
    return say(
        "exercise.question", label=assignment.paper.label(target[0], item) if item else target[1]
    )


def _names(students: Iterable[StudentId], say: Language) -> str:
    names = list(dict.fromkeys(student.name for student in students))
    return (
        ", ".join(names) if len(names) <= _MOST_NAMED else say("report.students", count=len(names))
    )
