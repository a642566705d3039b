"""From what the teacher typed to decisions."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, TypeVar

from grader.course.marks.terms import worths
from grader.course.names import folded, in_any_order
from grader.course.overrides import TypedRow
from grader.course.records.adjustments import Adjustment, Change
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import WHOLE, Decision, KnownRow, Ruling, StudentId, Target
from grader.course.students import Member, Members
from grader.course.tables import number
from grader.errors import GraderError, UsageError
from grader.messages import Language, Message, rounded

T = TypeVar("T")


@dataclass
class AppliedRows:
    """An assignment that holds the decisions of some rows, and what is to be said of them."""

    assignment: Assignment
    faults: list[tuple[str, Message]] = field(default_factory=list)  # with the student, if known
    notices: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class NewRuling:
    member: Member
    target: Target
    ruling: Ruling
    pile: str  # the alike answers that it is made for
    was_right: bool | None  # the grader's verdict, if it has one


def ruled(assignment: Assignment, rulings: Sequence[NewRuling]) -> Assignment:
    """With these rulings in place of any earlier ones."""
    decisions = list(assignment.decisions)
    for id, new in enumerate(rulings, assignment.next_id):
        worth = worths(assignment, new.target)[0]
        decision = _decision(id, new.member, new.target, new.ruling, worth)
        decisions.append(replace(decision, replaces=True, pile=new.pile, was_right=new.was_right))
    return replace(assignment, decisions=tuple(decisions))


def adjusted(assignment: Assignment, changes: Iterable[Change]) -> Assignment:
    made = (Adjustment(id, change) for id, change in enumerate(changes, assignment.next_id))
    return replace(assignment, adjustments=(*assignment.adjustments, *made))


def as_one(assignment: Assignment, first: int, when: str) -> Assignment:
    """All that was decided from the number `first` on is undone together."""
    decisions = (
        replace(d, batch=first, when=when) if d.id >= first else d for d in assignment.decisions
    )
    adjustments = (
        replace(a, batch=first, when=when) if a.id >= first else a for a in assignment.adjustments
    )
    return replace(assignment, decisions=tuple(decisions), adjustments=tuple(adjustments))


def undone(assignment: Assignment, id: int, *, again: bool = False) -> Assignment:
    """With `again`, what was undone stands once more."""
    every: list[Decision | Adjustment] = [*assignment.decisions, *assignment.adjustments]
    batch = next((each.batch or each.id for each in every if each.id == id), None)
    if batch is None:
        raise UsageError("classroom.no_decision", id=id)
    state: Literal["standing", "undone"] = "standing" if again else "undone"
    decisions = (
        replace(d, state=state) if batch in (d.id, d.batch) else d for d in assignment.decisions
    )
    adjustments = (
        replace(a, state=state) if batch in (a.id, a.batch) else a for a in assignment.adjustments
    )
    return replace(assignment, decisions=tuple(decisions), adjustments=tuple(adjustments))


def without_numbers(assignment: Assignment, names: Collection[str]) -> Assignment:
    """These students are now known by their names alone, as Moodle has numbered them again."""

    def bare(student: StudentId) -> StudentId:
        return replace(student, participant="") if student.copy in names else student

    decisions = (replace(each, student=bare(each.student)) for each in assignment.decisions)
    rows = (replace(row, student=row.student and bare(row.student)) for row in assignment.rows)
    return replace(assignment, decisions=tuple(decisions), rows=tuple(rows))


def with_rows(
    assignment: Assignment, rows: Sequence[TypedRow], before: Assignment | None = None
) -> AppliedRows:
    """Each sound row stands for one decision. That of any other row is set aside.

    A new row speaks of the numbers and of the copies that the teacher saw: those of `before`.
    """
    if before is not None and before is not assignment:
        typed = with_rows(before, rows).assignment
        assignment = replace(assignment, decisions=typed.decisions, rows=typed.rows)
    filled = [row for row in rows if row.is_filled]
    if not filled and not assignment.rows:
        return AppliedRows(assignment)
    reader = _RowReader(assignment)
    earlier, gone = _earlier_versions(filled, assignment)
    known = [reader.read(row, version) for row, version in zip(filled, earlier, strict=True)]
    known += [replace(row, is_removed=True) for row in gone]
    from_rows = {row.decision for row in known}
    decisions = [
        replace(decision, state="standing" if decision.id in reader.sound else "set_aside")
        if decision.id in from_rows and decision.state != "undone"
        else decision
        for decision in reader.decisions.values()
    ]
    updated = replace(assignment, decisions=tuple(decisions), rows=tuple(known))
    return AppliedRows(updated, reader.faults, reader.notices)


def _earlier_versions(
    rows: list[TypedRow], assignment: Assignment
) -> tuple[list[KnownRow | None], list[KnownRow]]:
    """Each row as it was last read, and the known rows that are no longer there."""
    by_address = defaultdict(list)
    for known in assignment.rows:
        by_address[_address(known.cells)].append(known)

    def is_unchanged(row: TypedRow, known: KnownRow) -> bool:
        return known.cells == row.cells

    def has_same_comment(row: TypedRow, known: KnownRow) -> bool:
        return is_edited(row, known) and known.cells["comment"] == row.cells["comment"]

    def is_edited(row: TypedRow, known: KnownRow) -> bool:
        exercise = row.cells["exercise"]
        slugs = assignment.paper.slugs_called(exercise)
        is_its_exercise = bool(
            known.target
            and known.target[0] in slugs
            and (not exercise or not known.cells["exercise"])
        )
        return not known.is_removed and (
            is_its_exercise or folded(exercise) == folded(known.cells["exercise"])
        )

    found: list[KnownRow | None] = [None] * len(rows)
    for fits in (is_unchanged, has_same_comment, is_edited):
        for index, row in enumerate(rows):
            left = by_address[_address(row.cells)]
            fitting = [] if found[index] else [known for known in left if fits(row, known)]
            if fitting and (fits is is_unchanged or len({known.target for known in fitting}) == 1):
                best = min(fitting, key=lambda known: known.is_removed)
                found[index] = best
                left.remove(best)
    return found, [known for left in by_address.values() for known in left]


def _address(cells: dict[str, str]) -> tuple[str, str]:
    return in_any_order(cells["student"]), folded(cells["question"])


class _RowReader:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment, self.paper = assignment, assignment.paper
        self.members = Members(assignment)
        self.decisions = {decision.id: decision for decision in assignment.decisions}
        self.sound: set[int] = set()  # the decisions whose rows can be applied
        self.marks: dict[tuple[str, Target], list[Decision]] = defaultdict(list)
        self.faults: list[tuple[str, Message]] = []
        self.notices: list[Message] = []

    def read(self, row: TypedRow, earlier: KnownRow | None) -> KnownRow:
        """The student and the question are each tied as soon as they can be found."""
        cells, errors = row.cells, list[GraderError]()

        def found(find: Callable[[], T]) -> T | None:
            try:
                return find()
            except GraderError as error:
                errors.append(error)
                return None

        known = replace(earlier or KnownRow(cells), cells=cells, is_removed=False)
        is_new_text = earlier is None or earlier.cells != cells
        member = self.members.with_id(known.student) if known.student else None
        if member is None and (known.student is None or is_new_text):
            member = found(lambda: self.members.named(cells["student"]))
            known = replace(known, student=member.id if member else None)
        if known.target is None:
            target = found(lambda: self.paper.target(cells["exercise"], cells["question"]))
            known = replace(known, target=target)
        if not errors:
            known = found(lambda: self.decide(row, known, member)) or known
        if errors:
            self.faults.append((member.name if member else "", row.at(errors[0].message)))
        return known

    def decide(self, row: TypedRow, known: KnownRow, member: Member | None) -> KnownRow:
        assert known.student and known.target
        target, decision = known.target, self.decisions.get(known.decision or 0)
        worth = self.worth(row, target, decision)
        if member is None or worth is None:
            # It will apply again if the student or the question comes back.
            key = "classroom.student_gone" if member is None else "classroom.question_gone"
            self.notices.append(row.at(Message(key, name=known.student.name, id=target[1])))
            return known
        self.tell_if_renumbered(row, target)
        ruling = typed_ruling(row.cells, target, worth)
        is_same = decision and decision.ruling == ruling and decision.student == known.student
        if not decision or not is_same or (row.cells["max"] and decision.out_of != worth):
            if decision and decision.state == "standing":
                self.decisions[decision.id] = replace(decision, state="set_aside")
            decision = _decision(self.next_id(), member, target, ruling, worth)
            self.decisions[decision.id] = decision
        known = replace(known, student=decision.student, decision=decision.id)
        self.sound.add(decision.id)
        if ruling.gives_mark and decision.state != "undone":
            self.cancel_if_contradicted(row, member, decision)
        return known

    def next_id(self) -> int:
        return len(self.decisions) + len(self.assignment.adjustments) + 1

    def worth(self, row: TypedRow, target: Target, decision: Decision | None) -> Fraction | None:
        """What the row's points are out of. One that predates a reweighing keeps its meaning."""
        known = worths(self.assignment, target)
        typed = number(row.cells["max"])
        if typed is not None:
            known = [w for w in known if rounded(w) == rounded(typed)] or known
        elif decision and decision.out_of in known:
            points, given = number(row.cells["points"]), decision.ruling.points
            if points is not None and given is not None and rounded(points) == rounded(given):
                return decision.out_of
        return known[0] if known else None

    def cancel_if_contradicted(self, row: TypedRow, member: Member, decision: Decision) -> None:
        """Rows that give different marks for one thing cancel out."""
        is_shared = member.team and decision.target != WHOLE
        rivals = self.marks[member.team if is_shared else member.name, decision.target]
        rivals.append(decision)
        if len({(rival.ruling.points, rival.ruling.absent) for rival in rivals}) > 1:
            self.sound -= {rival.id for rival in rivals}
            self.faults.append((member.name, row.at(Message("classroom.twice", name=member.name))))

    def tell_if_renumbered(self, row: TypedRow, target: Target) -> None:
        try:
            is_same = self.paper.target(row.cells["exercise"], row.cells["question"]) == target
        except GraderError:
            is_same = False
        if not is_same and target != WHOLE:
            told = Message("classroom.renumbered", typed=row.cells["question"], id=target[1])
            self.notices.append(row.at(told))


def _decision(id: int, member: Member, target: Target, ruling: Ruling, worth: Fraction) -> Decision:
    return Decision(id, member.id, target, ruling, worth, member.submission.fingerprint(target[0]))


def typed_ruling(cells: dict[str, str], target: Target, worth: Fraction) -> Ruling:
    """What the cells of a row say, if there is no doubt about it."""
    text, comment = cells["points"], cells["comment"]
    if extra := cells.get("extra"):
        raise UsageError("classroom.extra_cell", text=extra)
    if re.fullmatch(r"#[A-ZÉ/0]+[?!]|Err ?:\d+", comment):
        raise UsageError("classroom.spoilt_comment", text=comment)
    ruling = Ruling(comment=comment, reread=cells.get("reread", ""))
    if not text:
        return ruling
    if target == WHOLE and folded(text) in ("abs", "absent", "absente"):
        return replace(ruling, absent=True)
    first, slash, second = (part.strip() for part in text.partition("/"))
    points, shown = number(first), Language().number(worth)
    # `1/2` may be half a point, half the points, or one point out of two.
    if points is None or re.fullmatch(r"[1-3] ?/ ?[2-4]", text):
        raise UsageError("classroom.bad_points", text=text)
    scales = [cells["max"]] if cells.get("max") else []
    if slash:
        scales.append(second)
    for scale in scales:
        if (given := number(scale)) is None or rounded(given) != rounded(worth):
            raise UsageError("classroom.other_scale", text=scale, max=shown)
    if rounded(points) > rounded(worth):
        raise UsageError("classroom.too_many_points", text=text, max=shown)
    return replace(ruling, points=worth if rounded(points) == rounded(worth) else points)
