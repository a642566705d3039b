"""The assignments of a course, side by side. docs/app.md gives the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from statistics import fmean

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.names import directory_of
from grader.course.people.roster import RosterLine
from grader.course.records.decisions import Target
from grader.errors import UsageError

RECENT = 2  # assignments
SLIP = 2  # points out of 20, against the class


@dataclass
class SkillScore:
    """Points earned and at stake. Each paper weighs 1, whatever its total."""

    earned: float = 0
    stake: float = 0
    questions: int = 0

    @property
    def share(self) -> float:
        return self.earned / self.stake

    def add(self, other: "SkillScore") -> None:
        self.earned += other.earned
        self.stake += other.stake
        self.questions += other.questions


@dataclass(frozen=True)
class Column:
    """One assignment, as the year counts it."""

    id: str
    book: Gradebook
    skills: Mapping[Target, Sequence[str]]

    @property
    def weight(self) -> Fraction:
        return self.book.assignment.weight

    @cached_property
    def mean(self) -> float | None:
        """Of the final marks."""
        marks = [mark for s in self.book.students if (mark := final_mark(s)) is not None]
        return fmean(marks) if marks else None

    @cached_property
    def successes(self) -> dict[str, dict[str, SkillScore]]:
        """By student, then by skill."""
        return {student.name: self._successes(student) for student in self.book.students}

    def _successes(self, student: Student) -> dict[str, SkillScore]:
        found: dict[str, SkillScore] = defaultdict(SkillScore)
        if student.presence != "present" or student.whole.gives_mark:
            return found
        total = float(sum(question.max for question in student.questions.values()))
        for target, question in student.questions.items():
            if question.max and not question.pending:
                one = SkillScore(float(question.score) / total, float(question.max) / total, 1)
                for skill in self.skills.get(target, ()):
                    found[skill].add(one)
        return found


@dataclass
class StudentYear:
    """One student's year."""

    name: str
    is_listed: bool
    sat: list[tuple[Column, Student]] = field(default_factory=list)

    @cached_property
    def marks(self) -> list[tuple[Column, Fraction]]:
        return [(column, mark) for column, s in self.sat if (mark := final_mark(s)) is not None]

    @cached_property
    def average(self) -> Fraction | None:
        weights = sum(column.weight for column, _ in self.marks)
        total = sum((column.weight * mark for column, mark in self.marks), Fraction())
        return total / weights if weights else None

    @cached_property
    def trend(self) -> float | None:
        """Their lead on the class in the recent assignments, less their lead before."""
        leads = [float(mark) - (column.mean or 0) for column, mark in self.marks]
        if len(leads) <= RECENT:
            return None
        return fmean(leads[-RECENT:]) - fmean(leads[:-RECENT])

    @property
    def is_slipping(self) -> bool:
        return self.trend is not None and self.trend <= -SLIP

    @property
    def is_missing(self) -> bool:
        """They have missed the recent assignments, with no excuse."""
        recent = [student for column, student in self.sat if column.mean is not None][-RECENT:]
        missed = [s for s in recent if s.state == "absent" or s.presence == "zero"]
        return len(missed) == RECENT

    @cached_property
    def skills(self) -> dict[str, SkillScore]:
        return _weakest_first(column.successes[student.name] for column, student in self.sat)

    def in_column(self, id: str) -> Student | None:
        return next((student for column, student in self.sat if column.id == id), None)


@dataclass(frozen=True)
class Year:
    columns: Sequence[Column]
    records: list[StudentYear]  # the roster in its order, then the others

    @cached_property
    def skills(self) -> dict[str, SkillScore]:
        return _weakest_first(record.skills for record in self.records)

    @property
    def average(self) -> float | None:
        averages = [record.average for record in self.records if record.average is not None]
        return fmean(averages) if averages else None

    @property
    def slugs(self) -> set[str]:
        """The exercises that were set."""
        return {slug for column in self.columns for slug in column.book.paper.slugs}

    def record(self, name: str) -> StudentYear:
        for record in self.records:
            if record.name == name:
                return record
        raise UsageError("course.student_changed", name=name)

    def skills_to_revise(self, name: str | None) -> list[str]:
        """Those in which a student, or else the class, lost points. The weakest first."""
        skills = self.record(name).skills if name else self.skills
        return [skill for skill, score in skills.items() if score.earned < score.stake]


def year(columns: Sequence[Column], roster: Sequence[RosterLine]) -> Year:
    """`columns` are in the order of time. A name that is in doubt gets a line of its own."""
    listed = _ranked(roster)
    records = {name: StudentYear(name, is_listed=True) for name in listed.values()}
    known = directory_of(records)
    for line in (line for line in roster if line.copy):  # the name that a student had before
        known.add(line.copy, listed[line])
    for column in columns:
        ranked = _ranked(column.book.assignment.roster)
        names = [ranked[s.line] if s.line else s.id.name for s in column.book.students]
        taken = set(names) & records.keys()
        for name, student in zip(names, column.book.students, strict=True):
            alike = [] if name in records else known.alike(name)
            if len(alike) == 1 and alike[0] not in taken:
                name = alike[0]
                taken.add(name)
            if name not in records:
                records[name] = StudentYear(name, is_listed=False)
                known.add(name, name)
                taken.add(name)
            records[name].sat.append((column, student))
    return Year(columns, list(records.values()))


def _ranked(roster: Sequence[RosterLine]) -> dict[RosterLine, str]:
    """Namesakes are told apart by their order, which outlasts the numbers of their lines."""
    uses, seen, names = Counter(line.name for line in roster), Counter[str](), {}
    for line in roster:
        seen[line.name] += 1
        names[line] = line.name if uses[line.name] == 1 else f"{line.name} [{seen[line.name]}]"
    return names


def final_mark(student: Student) -> Fraction | None:
    return student.mark if student.state == "marked" else None


def _weakest_first(parts: Iterable[Mapping[str, SkillScore]]) -> dict[str, SkillScore]:
    found: dict[str, SkillScore] = defaultdict(SkillScore)
    for part in parts:
        for skill, success in part.items():
            found[skill].add(success)
    return dict(sorted(found.items(), key=lambda item: (item[1].share, item[0])))
