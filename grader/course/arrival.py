"""Copies that arrive in an assignment: whether they belong to it, and what they replace."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from grader.course.records.assignment import Assignment, MarkedCopy, Submission, participant
from grader.course.records.decisions import WHOLE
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

    @property
    def is_partial(self) -> bool:
        """It is about one student, and says nothing of the others."""
        return self.scope != "class"


def identify(stored: Assignment, arrival: Arrival) -> Literal["same", "other"] | Message:
    """Whether the copies are for the stored assignment, or else why that is unclear."""
    is_awaited = stored.handed_out_from and not stored.submissions
    if is_awaited and {slug for slug, _ in arrival.copies} & {*stored.paper.slugs}:
        return "same"
    handed_in = [own for own in stored.submissions.values() if own.copies]
    names = _new_names(stored, arrival)
    known = {names[own.name]: own for own in handed_in if own.name in names}
    texts = defaultdict(set)
    for file in arrival.files:
        texts[file.student].add(file.source)
    unchanged = [
        name
        for name, own in known.items()
        if {file.source for marked in own.copies for _, file in marked.copy.files} <= texts[name]
    ]
    is_same_source = any(own.source == arrival.source for own in stored.submissions.values())
    old = _usual(m.result.exercise for own in handed_in for m in own.copies)
    old = set(stored.paper.slugs) if stored.paper.exam or not old else old
    new = set(arrival.exam_slugs) or _usual(slug for slug, _ in arrival.copies)
    other_work = Message("classroom.other_work", old=_listed(old), new=_listed(new))
    if stored.paper.exam and not arrival.exam and new < old:
        other_work = Message("classroom.without_exam", path=stored.paths.get("exam", ""))
    standing = [decision for decision in stored.decisions if decision.state == "standing"]

    # The same files again are the same assignment, however they are now marked.
    among = len(known) if arrival.is_partial else len(arrival.students)
    is_same_files = 2 * len(unchanged) > among
    if old.isdisjoint(new) and not is_same_files:
        return other_work if arrival.is_partial else "other"
    if _is_other_exam(stored, arrival) and not (is_same_files and is_same_source):
        return Message("classroom.other_exam", old=stored.paper.exam, new=arrival.exam)
    # Moodle numbers its participants afresh in each assignment.
    numbers = [(own.participant, participant(arrival.students[n])) for n, own in known.items()]
    same_numbers = [before == now for before, now in numbers if before and now]
    if same_numbers and not any(same_numbers):
        return Message("classroom.other_moodle")
    if new - old and any(decision.target == WHOLE for decision in standing):
        return other_work  # a mark out of 20 would land on work that the teacher has not read
    if is_same_files:
        return "same"
    if new - old or (old - new and not arrival.is_partial and not arrival.only):
        return other_work
    if arrival.is_partial or any(same_numbers):
        return "same"
    if not names:
        is_replaced = all(own.source == arrival.source for own in stored.submissions.values())
        if is_replaced and (standing or 2 * len(arrival.students) <= len(stored.submissions)):
            return Message("classroom.other_students")  # they may be late copies
        return "other" if is_replaced else "same"
    # The same exercises may have been set again. In a folder where students are still at work,
    # copies change all the time, and only a decision could land on the wrong one.
    changed = len(known) - len(unchanged)
    is_at_stake = (changed >= 3 and standing) if is_same_source else changed >= 2
    if is_at_stake and 2 * changed > len(handed_in):
        return Message("classroom.other_copies", changed=changed, total=len(handed_in))
    return "same"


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
    """The stored students who are not in the arrival, unless they were taken out of its source."""
    names = _new_names(stored, arrival)
    is_source_read_again = bool(names) and not arrival.is_partial
    return {
        name: submission
        for name, submission in stored.submissions.items()
        if name not in names and not (is_source_read_again and submission.source == arrival.source)
    }


def renumbered(stored: Assignment, arrival: Arrival) -> list[str]:
    """The names that come back with another Moodle number."""
    return [
        name
        for name, moodle in arrival.students.items()
        if name in stored.submissions and moodle
        if stored.submissions[name].participant not in ("", participant(moodle))
    ]


def untouched_copies(stored: Assignment, arrival: Arrival) -> list[MarkedCopy]:
    """The stored copies of the arriving students, for the exercises that it is not about."""
    fresh = {(copy.student, slug) for slug, copy in arrival.copies}
    files = {(file.student, file.file) for file in arrival.files}
    kept = []
    for name in arrival.students.keys() & stored.submissions.keys():
        for marked in stored.submissions[name].copies:
            slug = marked.result.exercise
            is_not_asked = arrival.only not in (None, slug) and (name, marked.copy.file) in files
            if (name, slug) not in fresh and (arrival.scope == "file" or is_not_asked):
                kept.append(marked)
    return kept
