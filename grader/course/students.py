"""Who is in the class: the roster joined to the copies, and finding a student again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.course.names import Directory, folded, in_any_order, without_number
from grader.course.people.matching import Candidates, is_personal, match
from grader.course.people.roster import RosterLine
from grader.course.records.adjustments import Author, Authors, ChooseVersion, Discard
from grader.course.records.assignment import Assignment, Submission
from grader.course.records.decisions import StudentId
from grader.course.versions import as_chosen, joined
from grader.errors import UsageError, suggestion

_MOST_SUGGESTED = 500  # names among which a near match is sought


@dataclass(frozen=True)
class Member:
    submission: Submission  # empty if they handed in nothing
    shown: str  # as the roster spells it, unless a namesake's is spelt alike
    id: StudentId
    doubts: tuple[str, ...] = ()  # the copies that may be theirs
    team: str = ""  # the same for the students who handed in one copy together
    line: RosterLine | None = None
    copies: tuple[str, ...] = ()  # the names under which their work came

    @property
    def name(self) -> str:
        """No two have the same. It is the name on the copy, unless that one is shared."""
        return self.shown if self.team else self.submission.name

    @property
    def copy_key(self) -> str:
        """The same for all the authors of one copy, and for nobody else."""
        return self.team or self.name

    @property
    def author(self) -> str:
        """The name that their variant follows from."""
        return self.line.name if self.line else self.submission.name

    @property
    def listed(self) -> bool:
        return bool(self.id.listed)


class Members:
    """The roster in its order, then the others by name."""

    def __init__(self, assignment: Assignment) -> None:
        self.all = list(_members(assignment))
        self._by_id: dict[StudentId, Member | None] = {}

    def named(self, name: str) -> Member:
        """The one that the teacher means by this name."""
        if not name:
            raise UsageError("classroom.no_name")
        found = [self.all[index] for index in self._directory.find(name) or self._copies.find(name)]
        if len({member.copy_key for member in found}) > 1:
            names = ", ".join(sorted(member.name for member in found))
            raise UsageError("classroom.namesakes", name=name, names=names)
        if not found:
            known = self._directory.exact
            hint = suggestion(name, known) if len(known) < _MOST_SUGGESTED else ""
            raise UsageError("classroom.no_student", name=name, hint=hint)
        return found[0]

    def with_id(self, wanted: StudentId) -> Member | None:
        """The same student, after their copy has arrived or was renamed, or the roster changed."""
        if wanted not in self._by_id:
            self._by_id[wanted] = self._search(wanted)
        return self._by_id[wanted]

    def _search(self, wanted: StudentId) -> Member | None:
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
        others = ((i, m) for i, m in enumerate(self.all) if m.team or m.copies[1:])
        return Directory((name, i) for i, member in others for name in member.copies)


def _members(assignment: Assignment) -> Iterator[Member]:
    submissions, roster = _kept(assignment), assignment.roster
    found, doubts = _copies_by_line(assignment, submissions)
    choices = assignment.changes(ChooseVersion)
    authors = Counter(name for names in found.values() for name in names)
    unlisted = submissions.keys() - authors.keys()
    uses = Counter([*(line.name for line in roster), *unlisted])
    for index, line in enumerate(roster):
        is_unique = uses[line.name] == 1
        numbered = f"{line.name} [{line.line}]"
        if names := found.get(index):
            listed = line.name if is_unique else numbered
            name, own = names[0], submissions[names[0]]
            number = own.participant if is_personal(name, line) else ""
            team = name if authors[name] > 1 else _group_of(own, line)
            shown = listed if is_unique or team else name
            if names[1:]:  # their copies together are theirs alone, even if one was shared
                own, team = joined([submissions[n] for n in names], shown if team else name), ""
            id = StudentId(name, listed, number or line.participant)
            own = as_chosen(own, choices)
            yield Member(own, shown, id, team=team, line=line, copies=tuple(names))
        else:
            name = line.name if is_unique and line.name not in submissions else numbered
            id = StudentId("", name, line.participant)
            yield Member(Submission(name), name, id, tuple(doubts.get(index, ())), line=line)
    for name in sorted(unlisted, key=lambda name: (folded(name), name)):
        own = as_chosen(submissions[name], choices)
        yield Member(own, name, StudentId(name, "", own.participant), copies=(name,))


def _kept(assignment: Assignment) -> dict[str, Submission]:
    submissions = dict(assignment.submissions)
    for change in assignment.changes(Discard):
        own = submissions.get(change.copy)
        if own and own.fingerprint("") == change.fingerprint:
            del submissions[change.copy]
    return submissions


def _copies_by_line(
    assignment: Assignment, submissions: dict[str, Submission]
) -> tuple[Candidates, Candidates]:
    """The copies that are each student's, and those that may be. The teacher's word is final."""
    said = {c.copy: c.students for c in assignment.changes(Authors) if c.copy in submissions}
    free = {name: own for name, own in submissions.items() if name not in said}
    matching = match(
        assignment.roster,
        {name: own.participant for name, own in free.items()},
        {name: own.signed for name, own in free.items()},
    )
    found = {index: [name] for index, name in matching.found.items()}
    for name, authors in said.items():
        for index in _indices(authors, assignment.roster):
            found.setdefault(index, []).append(name)
    return found, matching.doubts


def _indices(authors: Sequence[Author], roster: Sequence[RosterLine]) -> Iterator[int]:
    for author in authors:
        name = in_any_order(author.name)
        same = [i for i, line in enumerate(roster) if in_any_order(line.name) == name]
        yield from (i for i in same if len(same) == 1 or roster[i].line == author.line)


def _group_of(submission: Submission, line: RosterLine) -> str:
    """Before 4.1, Moodle gave each member of a group the same files, under both their names."""
    is_groups = line.group and submission.moodle.startswith(f"{line.group}-")
    return line.group if is_groups else ""
