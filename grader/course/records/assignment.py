"""An assignment: the paper, what each student handed in, and what the teacher decided."""

import hashlib
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from grader.course.people.roster import RosterLine
from grader.course.records.adjustments import Adjustment
from grader.course.records.allotments import Allotment
from grader.course.records.decisions import Decision, KnownRow
from grader.course.records.paper import Paper
from grader.exercise.model import Scale, ScaleChoice
from grader.intake.model import Copy
from grader.marking.result import Result
from grader.messages import Message

T = TypeVar("T")


def digest(*parts: object) -> str:
    """A short fingerprint of plain values."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class MarkedCopy:
    copy: Copy
    result: Result
    key: str = ""  # the fingerprint of all that the result depends on, once it is stored


@dataclass(frozen=True)
class SkippedFile:
    file: str
    reason: Message
    digest: str = ""
    kept: str = ""  # the path of its twin in the assignment's folder
    source: str = ""  # the folder or the zip that it came in

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]


@dataclass(frozen=True)
class Submission:
    """What one student handed in."""

    name: str
    source: str = ""  # the folder or the zip that its latest files came in
    moodle: str = ""  # how the names of their files start, in a Moodle zip
    copies: tuple[MarkedCopy, ...] = ()
    skipped: tuple[SkippedFile, ...] = ()
    versions: tuple[MarkedCopy, ...] = ()  # of the same exercises, which do not count
    rivals: tuple[MarkedCopy, ...] = ()  # its copies again, on other variants that they may fit
    copy_sources: dict[str, str] = field(default_factory=dict)  # where each copy came from, by slug

    @property
    def participant(self) -> str:
        return participant(self.moodle)

    @property
    def signed(self) -> list[str]:
        """Where students put their names: those of the files, and the comments that open them."""
        files = [file for marked in self.copies for _, file in marked.copy.files]
        opening = (line for file in files for line in file.source.split("\n", 5)[:5])
        return [*(file.name for file in files), *(line for line in opening if line[:1] == "#")]

    def marked(self, slug: str) -> MarkedCopy | None:
        return next((marked for marked in self.copies if marked.result.exercise == slug), None)

    def fingerprint(self, slug: str) -> str:
        """Of what the teacher read to mark an exercise, or without `slug`, the whole.

        Decisions store it: computed in another way, it would flag them all.
        """
        copies = [m.copy for m in self.copies if slug in ("", m.result.exercise)]
        texts = sorted((copy.source, copy.prose) for copy in copies)
        return digest(texts, sorted(file.digest for file in self.skipped))


@dataclass(frozen=True)
class Assignment:
    paper: Paper
    submissions: dict[str, Submission]  # by the name on the copy
    id: str = ""  # given when it is first stored, and never changed
    language: str = "fr"
    inputs: bool = True  # whether feedback tells the failing input
    show_mends: bool = False  # whether it shows every mended line
    scale: Scale = field(default_factory=lambda: Scale("checks"))  # that of format 1
    exam_scale: ScaleChoice = field(default_factory=ScaleChoice)  # as its exam file last had it
    attachments: tuple[SkippedFile, ...] = ()
    roster: tuple[RosterLine, ...] = ()
    paths: dict[str, str] = field(default_factory=dict)  # of the `bank`, `exam` and `roster` used
    decisions: tuple[Decision, ...] = ()  # every one ever made, the oldest first
    rows: tuple[KnownRow, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()  # likewise
    sources: tuple[str, ...] = ()  # all that its copies came in, the oldest first
    name: str = ""  # by default, the title of its paper
    date: str = ""  # in ISO 8601
    weight: Fraction = Fraction(1)  # in the year's average
    on_paper: bool = False  # it has no files: the teacher gives every point
    allotments: tuple[Allotment, ...] = ()
    # By slug, the fingerprint of its `# vary` lines when the variants were handed out.
    handed_out_from: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.name or self.paper.title

    @property
    def next_id(self) -> int:
        return len(self.decisions) + len(self.adjustments) + 1

    def exam_file(self, folder: Path) -> Path | None:
        """One that lies in its `folder` is found there, wherever that has been moved."""
        if "exam" not in self.paths:
            return None
        inside = folder / PureWindowsPath(self.paths["exam"]).name
        return inside if inside.is_file() else Path(self.paths["exam"])

    def changes(self, kind: type[T]) -> list[T]:
        """The standing adjustments of one kind, the oldest first."""
        standing = (each.change for each in self.adjustments if each.state == "standing")
        return [change for change in standing if isinstance(change, kind)]


def participant(moodle: str) -> str:
    """A student's number in Moodle, or a group's, from the start of their files' names."""
    number = moodle.rpartition("_assignsubmission_")[0].rpartition("_")[2]
    return number if number.isdecimal() else ""
