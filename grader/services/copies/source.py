"""What is asked of `mark_class`, and the reading of its source."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from grader.course.arrival import Arrival
from grader.course.names import directory_of
from grader.course.people.matching import loose_file_owners, match, misfiled
from grader.course.people.roster import RosterLine, read_roster
from grader.course.records.allotments import Allotment
from grader.course.records.assignment import participant
from grader.errors import UsageError, suggestion
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Exercise, ScaleChoice, Variant
from grader.intake.folders import HandedIn, handed_in, is_archive
from grader.intake.model import Copy, Skipped
from grader.intake.platforms import stem
from grader.locating.headings import Numbering, outline
from grader.locating.recognition import Recogniser
from grader.marking.batch import Task
from grader.messages import Message


@dataclass(frozen=True, kw_only=True)
class GradeRequest:
    source: Path
    bank: Bank
    student: str | None = None
    exercise: str | None = None
    exam: Path | None = None
    roster: Path | None = None
    out: Path | None = None  # without it, nothing is stored
    jobs: int | None = None  # by default, one for each core
    inputs: bool = True  # whether feedback tells the failing input
    show_mends: bool = False
    scale: ScaleChoice = field(default_factory=ScaleChoice)
    assignment: Literal["same", "new"] | None = None  # the teacher's word on what `out` holds
    # A drop on the app: the stored roster and ways of showing hold, and copies of another
    # assignment are refused rather than put in its place.
    is_drop: bool = False
    gives_way: bool = False  # a copy from another source keeps its place
    listed: tuple[RosterLine, ...] = ()  # the roster, if there is no file
    without: frozenset[str] = frozenset()  # the students of the source to leave out

    @cached_property
    def scope(self) -> Literal["class", "student", "file"]:
        if self.source.is_file() and not is_archive(self.source):
            return "file"
        return "class" if self.student is None else "student"


@dataclass(frozen=True)
class ReadSource:
    arrival: Arrival
    skipped: list[Skipped]
    exercises: dict[str, Exercise]  # those that the copies answer
    exam: Exam | None
    roster: tuple[RosterLine, ...]
    notices: list[Message]
    names: dict[str, set[str]]  # those that each exercise asks for or gives
    versions: list[tuple[str, Copy]]  # the files that were not chosen, each with its exercise
    # For the exercises that vary. By student and slug, the variants to mark on, theirs first.
    variants: dict[tuple[str, str], list[Variant]] = field(default_factory=dict)
    varied: dict[tuple[str, Variant], Exercise] = field(default_factory=dict)
    allotments: tuple[Allotment, ...] = ()

    def rivals(self) -> list[Task]:
        """Each copy again, on the other variants that it may fit."""
        return [
            self.task(slug, copy, variant)
            for slug, copy in self.arrival.copies
            for variant in self.variants.get((copy.student, slug), [])[1:]
        ]

    def task(self, slug: str, copy: Copy, variant: Variant | None = None) -> Task:
        variant = variant or next(iter(self.variants.get((copy.student, slug), ())), None)
        exercise = self.varied[slug, variant] if variant else self.exercises[slug]
        if not self.exam:
            others = self.slugs_by_file[copy.file] - {slug}
            numbering = replace(Numbering.of(exercise), foreign=self.names_of(others))
            return Task(exercise, copy, outline=outline(copy, exercise, numbering))
        entries = {entry.exercise.slug: entry for entry in self.exam.entries}
        numbering = replace(
            Numbering.of(entries[slug].exercise),
            rank=list(entries).index(slug) + 1 if len(entries) > 1 else 0,
            foreign=self.names_of(entries.keys() - {slug}),
        )
        return Task(exercise, copy, entries[slug].level, outline(copy, exercise, numbering))

    @cached_property
    def slugs_by_file(self) -> dict[str, set[str]]:
        found = defaultdict(set)
        for slug, copy in self.arrival.copies:
            found[copy.file].add(slug)
        return found

    def names_of(self, slugs: Collection[str]) -> frozenset[str]:
        return frozenset(name for slug in slugs for name in self.names[slug])


def read_source(request: GradeRequest, namesakes: Collection[str] = ()) -> ReadSource:
    """`namesakes` are names that another student already has: these get their Moodle number."""
    exam = Exam.read(request.exam, request.bank) if request.exam else None
    roster, notices = read_roster(request.roster) if request.roster else (request.listed, [])
    exam_slugs = [entry.exercise.slug for entry in exam.entries] if exam else []
    recogniser = Recogniser(request.bank, [request.exercise] if request.exercise else exam_slugs)
    if request.exercise and exam and request.exercise not in exam_slugs:
        hint = suggestion(request.exercise, exam_slugs)
        raise UsageError("classroom.no_exercise", name=request.exercise, hint=hint)
    files = _owned_files(request, roster, namesakes)
    students = {file.student: "" for file in files if file.student}
    students |= {file.student: file.moodle for file in files if file.moodle}
    read = [found for file in files for found in file.unpacked()]
    copies, skipped = recogniser.assign(read, alone=request.scope == "file")
    arrival = Arrival(
        source=str(request.source.resolve()),
        students=students,
        files=[file for file in read if isinstance(file, Copy)],
        copies=copies,
        scope=request.scope,
        only=request.exercise,
        exam=exam.title if exam else "",
        exam_file=str(exam.path.resolve()) if exam else "",
        exam_slugs=frozenset(exam_slugs),
        is_drop=request.is_drop,
        gives_way=request.gives_way,
    )
    bank = request.bank
    exercises = {slug: bank.load(slug) for slug in dict(copies)}
    names = {s: bank.question_ids(s) | bank.function_names(s) for s in (*exercises, *exam_slugs)}
    versions = _other_versions(arrival, recogniser)
    return ReadSource(arrival, skipped, exercises, exam, roster, notices, names, versions)


def _owned_files(
    request: GradeRequest, roster: Sequence[RosterLine], namesakes: Collection[str]
) -> list[HandedIn]:
    """The files that are asked for, each under the name of its student."""
    teachers_own = [path for path in (request.out, request.exam, request.roster) if path]
    files = handed_in(request.source, teachers_own)
    astray = misfiled(roster, [(f.student, f.file) for f in files if f.student and not f.moodle])
    files = [replace(f, student=stem(f.file)) if f.file in astray else f for f in files]
    listed = loose_file_owners(roster, {file.student for file in files if not file.moodle} - {""})
    files = [replace(file, student=listed.get(file.student, file.student)) for file in files]
    if request.student is not None:
        files = _of_student(files, request.student)
    files = [file for file in files if file.student not in request.without]
    if not files:
        raise UsageError("grade.nothing", path=request.source)
    return [_numbered(file) if file.student in namesakes else file for file in files]


def _numbered(file: HandedIn) -> HandedIn:
    return replace(file, student=f"{file.student} ({participant(file.moodle)})")


def _other_versions(arrival: Arrival, recogniser: Recogniser) -> list[tuple[str, Copy]]:
    files_of = defaultdict(list)
    for file in arrival.files:
        files_of[file.student].append(file)
    return [
        (slug, version)
        for slug, copy in arrival.copies
        for version in recogniser.versions(slug, copy, files_of[copy.student])
    ]


def _of_student(files: list[HandedIn], name: str) -> list[HandedIn]:
    names = {file.student for file in files} - {""}
    found = [name] if name in names else sorted(directory_of(names).alike(name))
    found = found or list(match([RosterLine(name, 0)], dict.fromkeys(names, "")).found.values())
    if len(found) > 1:
        raise UsageError("classroom.namesakes", name=name, names=", ".join(found))
    if not found:
        raise UsageError("grade.unknown_student", name=name, hint=suggestion(name, names))
    return [file for file in files if file.student == found[0]]
