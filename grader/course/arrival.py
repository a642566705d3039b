"""Copies that arrive in an assignment: whether they belong to it, and who stays."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from grader.course.records.assignment import Assignment, Submission, participant
from grader.course.records.decisions import WHOLE
from grader.course.sources import is_same_source, sources_of, without_source
from grader.intake.model import Copy
from grader.messages import Message


@dataclass(frozen=True)
class Arrival:
    """What one source holds, before it is marked."""

    source: str
    students: dict[str, str]  # each one, with how Moodle names their files, if it does
    files: list[Copy]  # all that could be read
    copies: list[tuple[str, Copy]]  # those to mark, each with its exercise
    scope: Literal["class", "student", "file"] = "class"
    only: str | None = None  # the one exercise that was asked for
    exam: str = ""  # its title
    exam_file: str = ""
    exam_slugs: frozenset[str] = frozenset()
    is_drop: bool = False  # it was given to the app
    gives_way: bool = False  # to the copies of other sources: it is only being marked again

    @property
    def is_partial(self) -> bool:
        """It is about one student, and says nothing of the others."""
        return self.scope != "class"


Identity = Literal["same", "other"] | Message  # the message says why it is unclear


def identify(stored: Assignment, arrival: Arrival) -> Identity:
    """Whether the copies are for the stored assignment, or else why that is unclear."""
    is_awaited = stored.handed_out_from and not stored.submissions
    if is_awaited and {slug for slug, _ in arrival.copies} & {*stored.paper.slugs}:
        return "same"
    returning = _returning(stored, arrival)
    unchanged = _count_unchanged(returning, arrival)
    # The same files again are the same assignment, however they are now marked.
    among = len(returning) if arrival.is_partial else len(arrival.students)
    is_same_files = 2 * unchanged > among

    old = stored_exercises(stored)
    new = set(arrival.exam_slugs) or _usual(slug for slug, _ in arrival.copies)
    other_work = Message("classroom.other_work", old=_listed(old), new=_listed(new))
    if stored.paper.exam and not arrival.exam and new < old:
        other_work = Message("classroom.without_exam", path=stored.paths.get("exam", ""))
    if old.isdisjoint(new) and not is_same_files:
        return other_work if arrival.is_partial else "other"
    if _is_other_exam(stored, arrival) and not (is_same_files and _was_read(stored, arrival)):
        return Message("classroom.other_exam", old=stored.paper.exam, new=arrival.exam)

    # Moodle numbers its participants afresh in each assignment.
    numbers = [(own.participant, participant(arrival.students[n])) for n, own in returning.items()]
    same_numbers = [before == now for before, now in numbers if before and now]
    if same_numbers and not any(same_numbers):
        return Message("classroom.other_moodle")
    if new - old and any(d.target == WHOLE and d.state == "standing" for d in stored.decisions):
        return other_work  # a mark out of 20 would land on work that the teacher has not read
    if is_same_files:
        return "same"
    if new - old or (old - new and not arrival.is_partial and not arrival.only):
        return other_work
    if arrival.is_partial or any(same_numbers):
        return "same"
    return _by_students(stored, arrival, changed=len(returning) - unchanged)


def _by_students(stored: Assignment, arrival: Arrival, changed: int) -> Identity:
    """For a class on the same exercises, of which `changed` students have other files."""
    has_decisions = any(decision.state == "standing" for decision in stored.decisions)
    if not _new_names(stored, arrival):
        if any(own.source != arrival.source for own in stored.submissions.values()):
            return "same"
        if has_decisions or 2 * len(arrival.students) <= len(stored.submissions):
            return Message("classroom.other_students")  # they may be late copies
        return "other"
    # The same exercises may have been set again. In a folder where students are still at work,
    # copies change all the time, and only a decision could land on the wrong one.
    total = sum(bool(own.copies) for own in stored.submissions.values())
    is_at_stake = (changed >= 3 and has_decisions) if _was_read(stored, arrival) else changed >= 2
    if is_at_stake and 2 * changed > total:
        return Message("classroom.other_copies", changed=changed, total=total)
    return "same"


def stored_exercises(stored: Assignment) -> set[str]:
    """Those of the exam, or else those that the class handed in."""
    usual = _usual(m.result.exercise for own in stored.submissions.values() for m in own.copies)
    return usual if usual and not stored.paper.exam else set(stored.paper.slugs)


def _was_read(stored: Assignment, arrival: Arrival) -> bool:
    return any(own.source == arrival.source for own in stored.submissions.values())


def _returning(stored: Assignment, arrival: Arrival) -> dict[str, Submission]:
    """The stored work of the arriving students who have a copy, under their new names."""
    names = _new_names(stored, arrival)
    handed_in = (own for own in stored.submissions.values() if own.copies)
    return {names[own.name]: own for own in handed_in if own.name in names}


def _count_unchanged(returning: dict[str, Submission], arrival: Arrival) -> int:
    """How many of them hand in again every file that was marked."""
    texts = defaultdict(set)
    for file in arrival.files:
        texts[file.student].add(file.source)
    return sum(
        {file.source for marked in own.copies for _, file in marked.copy.files} <= texts[name]
        for name, own in returning.items()
    )


def _new_names(stored: Assignment, arrival: Arrival) -> dict[str, str]:
    """By stored name, the name that each student arrives under. A namesake adds a number to it."""
    by_moodle = {moodle: name for name, moodle in arrival.students.items() if moodle}
    names = {name: by_moodle.get(own.moodle, name) for name, own in stored.submissions.items()}
    return {old: new for old, new in names.items() if new in arrival.students}


def _usual(slugs: Iterable[str]) -> set[str]:
    """The exercises of the class, less the odd file that is last week's."""
    counts = Counter(slugs)
    most = max(counts.values(), default=0)
    return {slug for slug, count in counts.items() if 2 * count > most}


def _listed(slugs: set[str]) -> str:
    return ", ".join(sorted(slugs))


def _is_other_exam(stored: Assignment, arrival: Arrival) -> bool:
    if not stored.paper.exam or not arrival.exam or stored.paper.exam == arrival.exam:
        return False
    return (
        stored.paths.get("exam") != arrival.exam_file
        or set(stored.paper.slugs) != arrival.exam_slugs
    )


def staying(stored: Assignment, arrival: Arrival) -> dict[str, Submission]:
    """The stored students who are not in the arrival, less what was taken out of its source."""
    names = _new_names(stored, arrival)
    is_source_read_again = bool(names) and not arrival.is_partial
    found = {}
    for name, submission in stored.submissions.items():
        has_left = is_source_read_again and submission.source == arrival.source
        left = without_source(submission, arrival.source) if has_left else submission
        if left and name not in names:
            found[name] = left
    return found


def renumbered(stored: Assignment, arrival: Arrival) -> list[str]:
    """The names that come back with another Moodle number.

    Several are a class that Moodle numbered again: with `--same-assignment`, their decisions
    follow them. A single one, from a new source, is a namesake.
    """

    def is_renumbered(own: Submission, moodle: str) -> bool:
        # An earlier source of theirs is known to be theirs, whatever its number.
        is_theirs = any(is_same_source(each, arrival.source) for each in sources_of(own)[:-1])
        return own.participant not in ("", participant(moodle)) and not is_theirs

    return [
        name
        for name, moodle in arrival.students.items()
        if moodle and name in stored.submissions and is_renumbered(stored.submissions[name], moodle)
    ]
