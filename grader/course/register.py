"""Everything that is known of a class before the teacher has a say."""

import hashlib
from dataclasses import dataclass, field

from grader.course.paper import Paper
from grader.course.roster import Listed
from grader.intake.model import Copy
from grader.marking.result import Result


def digest(*parts: object) -> str:
    """A short fingerprint of plain values."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Marked:
    copy: Copy
    result: Result
    key: str = ""  # the fingerprint of all that the result depends on, once it is stored


@dataclass(frozen=True)
class Aside:
    """A file that is not marked."""

    file: str
    reason: str
    digest: str = ""

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]


@dataclass(frozen=True)
class Record:
    """What one student handed in."""

    name: str
    source: str = ""
    moodle: str = ""  # how the names of their files start, in a Moodle zip
    copies: tuple[Marked, ...] = ()
    skipped: tuple[Aside, ...] = ()

    @property
    def participant(self) -> str:
        """Their number in Moodle."""
        return self.moodle.rpartition("_assignsubmission_")[0].rpartition("_")[2]

    def marked(self, slug: str) -> Marked | None:
        return next((marked for marked in self.copies if marked.result.exercise == slug), None)

    def fingerprint(self, slug: str) -> str:
        """Of what the teacher read to mark an exercise, or without `slug`, the whole."""
        copies = [m.copy for m in self.copies if slug in ("", m.result.exercise)]
        texts = sorted((copy.source, copy.prose) for copy in copies)
        return digest(texts, sorted(file.digest for file in self.skipped))


@dataclass(frozen=True)
class Register:
    paper: Paper
    records: dict[str, Record]
    language: str
    attachments: tuple[Aside, ...] = ()
    roster: tuple[Listed, ...] = ()
    paths: dict[str, str] = field(default_factory=dict)  # of the `bank`, `exam` and `roster` used
    marks: dict[str, str] = field(default_factory=dict)  # as last shown, to say whose has moved
    seen: dict[str, str] = field(default_factory=dict)  # the copy on which each override was typed
