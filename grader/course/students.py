"""Who is in the class: the roster joined to the copies, and finding a student again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.course.assignment import Assignment, Submission
from grader.course.decisions import StudentId
from grader.course.matching import is_personal, match
from grader.course.names import Directory, folded, without_number
from grader.course.roster import RosterLine
from grader.errors import UsageError, suggestion

_MOST_SUGGESTED = 500  # names among which a near match is sought


@dataclass(frozen=True)
class Member:
    submission: Submission  # empty if they handed in nothing
    shown: str  # as the roster spells it, unless a namesake's is spelt alike
    id: StudentId
    doubts: tuple[str, ...] = ()  # the copies that may be theirs
    team: str = ""  # the same for the students who handed in one copy together

    @property
    def name(self) -> str:
        """No two have the same. It is the name on the copy, unless that one is shared."""
        return self.shown if self.team else self.submission.name

    @property
    def listed(self) -> bool:
        return bool(self.id.listed)


class Members:
    """The roster in its order, then the others by name."""

    def __init__(self, assignment: Assignment) -> None:
        self.all = list(_members(assignment))

    def named(self, name: str) -> Member:
        """The one that the teacher means by this name."""
        if not name:
            raise UsageError("classroom.no_name")
        found = [self.all[index] for index in self._directory.find(name) or self._copies.find(name)]
        if len({member.team or member.name for member in found}) > 1:
            names = ", ".join(sorted(member.name for member in found))
            raise UsageError("classroom.namesakes", name=name, names=names)
        if not found:
            known = self._directory.exact
            hint = suggestion(name, known) if len(known) < _MOST_SUGGESTED else ""
            raise UsageError("classroom.no_student", name=name, hint=hint)
        return found[0]

    def with_id(self, wanted: StudentId) -> Member | None:
        """The same student, after their copy has arrived or was renamed, or the roster changed."""
        names = {wanted.copy, wanted.listed} - {""}
        indices = {i for name in names for i in self._directory.alike(without_number(name))}
        indices |= {i for name in names for i in self._directory.find(name)}
        indices = indices or set(self._copies.find(wanted.copy))
        members = [self.all[index] for index in sorted(indices)]
        if wanted.participant:  # another number is a namesake's
            members = [m for m in members if m.id.participant in ("", wanted.participant)]
        for field in ("participant", "copy", "listed"):
            value = getattr(wanted, field)
            same = [member for member in members if value and getattr(member.id, field) == value]
            if len(same) == 1 or (same and same[0].team and not wanted.listed):
                return same[0]
        # Only the spelling is left to go by, which cannot tell namesakes apart.
        has_namesake = any(name != without_number(name) for name in names)
        return members[0] if len(members) == 1 and not has_namesake else None

    @cached_property
    def _directory(self) -> Directory[int]:
        return Directory((name, i) for i, m in enumerate(self.all) for name in (m.name, m.shown))

    @cached_property
    def _copies(self) -> Directory[int]:
        return Directory((m.submission.name, i) for i, m in enumerate(self.all) if m.team)


def _members(assignment: Assignment) -> Iterator[Member]:
    submissions, roster = assignment.submissions, assignment.roster
    numbers = {name: submission.participant for name, submission in submissions.items()}
    files = {name: submission.signed for name, submission in submissions.items()}
    matching = match(roster, numbers, files)
    authors = Counter(matching.found.values())
    unlisted = submissions.keys() - matching.found.values()
    uses = Counter([*(line.name for line in roster), *unlisted])
    for index, line in enumerate(roster):
        is_unique = uses[line.name] == 1
        numbered = f"{line.name} [{line.line}]"
        if name := matching.found.get(index):
            listed = line.name if is_unique else numbered
            number = numbers[name] if is_personal(name, line) else ""
            team = name if authors[name] > 1 else _group_of(submissions[name], line)
            shown = listed if is_unique or team else name
            id = StudentId(name, listed, number or line.participant)
            yield Member(submissions[name], shown, id, team=team)
        else:
            name = line.name if is_unique and line.name not in submissions else numbered
            doubts = tuple(matching.doubts.get(index, ()))
            yield Member(Submission(name), name, StudentId("", name, line.participant), doubts)
    for name in sorted(unlisted, key=lambda name: (folded(name), name)):
        yield Member(submissions[name], name, StudentId(name, "", numbers[name]))


def _group_of(submission: Submission, line: RosterLine) -> str:
    """Before 4.1, Moodle gave each member of a group the same files, under both their names."""
    is_groups = line.group and submission.moodle.startswith(f"{line.group}-")
    return line.group if is_groups else ""
