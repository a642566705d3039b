"""Each student's mark: the results, weighed by the paper, with the teacher's word on top."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from grader.course.names import folded
from grader.course.overrides import WHOLE, Entry, Ruling, Target, resolve
from grader.course.paper import Item, Paper, Section
from grader.course.register import Record, Register, digest
from grader.course.roster import match
from grader.marking.result import QuestionResult, Result, Status
from grader.messages import Language, Message

# `unmatched`: a line of the roster whose copy may be there, under a name that is in doubt.
State = Literal["marked", "provisional", "grader_error", "unreadable", "absent", "unmatched"]


@dataclass(frozen=True)
class Student:
    record: Record
    shown: str  # as the roster spells it, unless a namesake's is spelt alike
    listed: bool = False  # on the roster
    doubts: tuple[str, ...] = ()  # the copies that may be theirs
    results: tuple[Result, ...] = ()  # an exercise that was not handed in has no `file`
    rulings: dict[Target, Ruling] = field(default_factory=dict)
    disputed: bool = False  # an override of theirs could not be applied

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def whole(self) -> Ruling:
        return self.rulings.get(WHOLE, Ruling())

    @property
    def questions(self) -> dict[Target, QuestionResult]:
        return {(r.exercise, q.id): q for r in self.results for q in r.questions}

    @property
    def state(self) -> State:
        if self.whole.points is not None:
            return "provisional" if self.disputed else "marked"
        if self.whole.absent:
            return "absent"
        if not self.results:
            return "unreadable" if self.record.skipped else "unmatched" if self.doubts else "absent"
        statuses = {q.status for r in self.results for q in r.questions if q.max}
        if "grader_error" in statuses:
            return "grader_error"
        return "provisional" if "to_review" in statuses or self.disputed else "marked"

    @property
    def mark(self) -> Fraction | None:
        """Out of 20. Only a student who was marked has one, so that nothing else looks like 0."""
        if self.state not in ("marked", "provisional"):
            return None
        if self.whole.points is not None:
            return self.whole.points
        total = sum(result.max for result in self.results)
        return 20 * sum((r.score for r in self.results), Fraction()) / (total or 1)

    def verdict(self, say: Language) -> str:
        """The mark, or the word that stands in its place."""
        mark = self.mark
        return say(f"classroom.code_{self.state}") if mark is None else say.number(mark)


@dataclass(frozen=True)
class Gradebook:
    register: Register  # its `seen` is up to date
    students: tuple[Student, ...]  # the roster in its order, then the others by name
    faults: tuple[Message, ...]  # the overrides that could not be applied
    asked: frozenset[tuple[str, Target]]  # what has a row in the overrides

    @property
    def paper(self) -> Paper:
        return self.register.paper


def gradebook(
    register: Register, say: Language, entries: Sequence[Entry] = (), before: Register | None = None
) -> Gradebook:
    """An override that is met for the first time was typed on the copies as they were `before`."""
    students = list(_students(register))
    names = [(name, s.name) for s in students for name in (s.name, s.shown)]
    rulings = resolve(entries, register.paper, names)
    disputed = {name for name, _ in rulings.faults}
    before = before or register
    # Kept while a row cannot be read, so that a slip of the hand does not clear a flag.
    seen = dict(before.seen) if rulings.faults else {}
    for index, student in enumerate(students):
        own = {}
        for target, ruling in rulings.by_student.get(student.name, {}).items():
            key = digest(student.name, target, ruling)
            earlier = before.records.get(student.name, Record(student.name))
            seen[key] = before.seen.get(key) or earlier.fingerprint(target[0])
            own[target] = replace(ruling, stale=seen[key] != student.record.fingerprint(target[0]))
        results = tuple(_results(student.record, own, register.paper, say))
        students[index] = replace(
            student, results=results, rulings=own, disputed=student.name in disputed
        )
    faults = tuple(fault for _, fault in rulings.faults)
    return Gradebook(
        replace(register, seen=seen), tuple(students), faults, frozenset(rulings.asked)
    )


def _students(register: Register) -> Iterator[Student]:
    records, roster = register.records, register.roster
    participants = {name: record.participant for name, record in records.items()}
    matching = match(roster, participants if roster else {})
    taken = set(matching.found.values())
    uses = Counter([*(row.name for row in roster), *(records.keys() - taken)])
    for index, row in enumerate(roster):
        if name := matching.found.get(index):
            yield Student(records[name], row.name if uses[row.name] == 1 else name, listed=True)
        else:
            is_alone = uses[row.name] == 1 and row.name not in records
            name = row.name if is_alone else f"{row.name} [{row.line}]"
            yield Student(Record(name), name, True, tuple(matching.doubts.get(index, ())))
    for name in sorted(records.keys() - taken, key=lambda name: (folded(name), name)):
        yield Student(records[name], name)


def _results(
    record: Record, rulings: dict[Target, Ruling], paper: Paper, say: Language
) -> Iterator[Result]:
    ruled = {slug for (slug, _), ruling in rulings.items() if ruling.points is not None}
    sat = (ruled | {marked.result.exercise for marked in record.copies}) & set(paper.slugs)
    for section in paper.sections:
        if section.slug in sat or (sat and paper.exam):
            result = _weighed(record, section, say)
            questions = (_ruled(q, rulings.get((section.slug, q.id))) for q in result.questions)
            yield replace(result, questions=tuple(questions))


def _weighed(record: Record, section: Section, say: Language) -> Result:
    def stand_in(item: Item, status: Status, key: str) -> QuestionResult:
        return QuestionResult(item.id, item.label, status, Fraction(), item.points, say(key))

    if not (marked := record.marked(section.slug)):
        # The missing exercise may be in the photograph, or on paper.
        missing = (
            stand_in(item, "to_review", "classroom.maybe_elsewhere")
            if record.skipped or not record.copies or item.kind == "written"
            else stand_in(item, "unanswered", "classroom.not_handed_in")
            for item in section.items
        )
        return Result(record.name, section.slug, "", tuple(missing))
    found = {question.id: question for question in marked.result.questions}
    labels = {item.id: item.label for item in section.items}

    def weighed(item: Item) -> QuestionResult:
        question = found.get(item.id)
        if not question or (item.points and not question.max):
            return stand_in(item, "grader_error", "classroom.added_since")
        text = question.explanation
        for name in labels.keys() & question.rests_on:
            text = text.replace(f"{found[name].label} ({name})", f"{labels[name]} ({name})")
        score = question.score * item.points / (question.max or 1)
        return replace(question, label=item.label, score=score, max=item.points, explanation=text)

    return replace(marked.result, questions=tuple(map(weighed, section.items)))


def _ruled(question: QuestionResult, ruling: Ruling | None) -> QuestionResult:
    if not ruling or ruling.points is None:
        return question
    status: Status = "passed" if ruling.points == question.max else "failed"
    explanation = "" if question.pending else question.explanation
    return replace(question, status=status, score=ruling.points, explanation=explanation)
