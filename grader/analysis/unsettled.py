"""All that awaits the teacher in one assignment."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from grader.analysis.piles import piles
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.variant_leads import VariantLead
from grader.course.names import folded
from grader.course.records.adjustments import Authors, ChooseVersion
from grader.course.records.assignment import MarkedCopy, Submission
from grader.course.records.decisions import Target
from grader.course.versions import choice_made, versions_of
from grader.messages import Language

_MOST_SUGGESTED = 4


@dataclass(frozen=True)
class DoubtfulCopy:
    """One that is on no line of the roster, or that may have one more author."""

    submission: Submission
    authors: list[Student]  # so far
    likely: list[Student]  # their name is on it, or nearly
    others: list[Student]  # they have no copy


@dataclass(frozen=True)
class Version:
    marked: MarkedCopy
    score: Fraction
    max: Fraction
    answered: int  # how many questions


@dataclass(frozen=True)
class Versions:
    student: Student
    versions: list[Version]  # the one that counts first


@dataclass(frozen=True)
class Unsettled:
    faults: list[str]
    copies: list[DoubtfulCopy]
    versions: list[Versions]
    leads: list[tuple[Student, VariantLead]]
    unreadable: list[Student]
    missing: list[Student]
    outdated: list[tuple[Student, Target]]  # the copy or the question changed since the ruling
    latecomers: Counter[Target]  # answers like those of a pile that has points, without them
    pending: Counter[Target]  # how many answers await their points

    @property
    def to_settle(self) -> int:
        """How many items, less the answers to read."""
        about_copies = [*self.copies, *self.versions, *self.leads, *self.unreadable, *self.missing]
        return len([*self.faults, *about_copies, *self.outdated, *self.latecomers])

    @property
    def to_read(self) -> int:
        return self.pending.total()


def unsettled(book: Gradebook, say: Language) -> Unsettled:
    present = [student for student in book.students if student.presence == "present"]
    # One student stands for each copy: the first of its authors.
    authors = list({s.copy_key: s for s in reversed(present)}.values())[::-1]
    has_begun = any(student.results or student.submission.source for student in book.students)
    return Unsettled(
        faults=[say.text(fault) for fault in book.faults],
        copies=list(_doubtful(book)),
        versions=[found for student in authors for found in _open_choices(book, student)],
        leads=[(student, lead) for student in authors for lead in student.open_leads],
        unreadable=[student for student in authors if student.state == "unreadable"],
        missing=[s for s in present if has_begun and s.state == "absent" and not s.whole.absent],
        outdated=[
            (student, target)
            for student in authors
            for target, ruling in student.rulings.items()
            if ruling.stale or ruling.was_out_of is not None or student.is_overturned(target)
        ],
        latecomers=_latecomers(book, say),
        pending=Counter(
            target
            for student in authors
            if not student.whole.gives_mark
            for target, question in student.questions.items()
            if question.pending and question.max
        ),
    )


def authorship(book: Gradebook, copy: str) -> DoubtfulCopy:
    from rapidfuzz import fuzz

    listed = [student for student in book.students if student.listed]
    submission = book.assignment.submissions[copy]
    signed = folded(" ".join([copy, *submission.signed]))
    likely = [s for s in listed if copy in s.doubts and s.presence == "present"]
    free = [s for s in listed if not s.copies and s not in likely]
    free.sort(key=lambda student: -fuzz.partial_token_set_ratio(folded(student.shown), signed))
    authors = [student for student in listed if copy in student.copies]
    return DoubtfulCopy(submission, authors, likely, free[:_MOST_SUGGESTED])


def _doubtful(book: Gradebook) -> Iterator[DoubtfulCopy]:
    if not book.assignment.roster:
        return
    said = {change.copy: change.students for change in book.assignment.changes(Authors)}
    names = [
        student.name
        for student in book.students
        if not student.listed and said.get(student.name) != ()
    ]
    names += (name for s in book.students if s.state == "unmatched" for name in s.doubts)
    for name in dict.fromkeys(names):
        yield authorship(book, name)


def all_versions(book: Gradebook, student: Student) -> Iterator[Versions]:
    """For each exercise of which the student has several."""
    if not student.submission.versions:
        return
    for slug in book.paper.slugs:
        found = [_version(book, marked) for marked in versions_of(student.submission, slug)]
        if len(found) > 1:
            yield Versions(student, found)


def _version(book: Gradebook, marked: MarkedCopy) -> Version:
    questions = book.alone(marked).questions
    return Version(
        marked,
        sum((question.score for question in questions), Fraction()),
        sum((question.max for question in questions), Fraction()),
        sum(question.status != "unanswered" for question in questions),
    )


def _open_choices(book: Gradebook, student: Student) -> Iterator[Versions]:
    """Those that change the mark. A draft, with fewer answers and fewer points, is no rival."""
    choices = book.assignment.changes(ChooseVersion)
    for found in all_versions(book, student):
        used, *others = found.versions
        is_open = any(
            other.score > used.score
            or (other.score < used.score and other.answered >= used.answered)
            for other in others
        )
        if is_open and not choice_made(student.submission, used.marked.result.exercise, choices):
            yield found


def _latecomers(book: Gradebook, say: Language) -> Counter[Target]:
    """One that is pending is counted with those to read."""
    ruled = {t for s in book.students for t, r in s.rulings.items() if r.pile and r.gives_mark}
    return Counter(
        target
        for target in sorted(ruled)
        for pile in piles(book, target, say)
        if pile.kind != "pending" and pile.ruling and pile.ruling.gives_mark
        for _ in pile.latecomers
    )
