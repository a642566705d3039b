"""What needs the teacher's eye."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.variant_leads import VariantLead
from grader.course.overrides import TypedRow
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.records.decisions import TWENTY, WHOLE
from grader.course.students import Members
from grader.errors import GraderError
from grader.marking.facts import OtherVariant
from grader.marking.result import PENDING
from grader.messages import Language, Message


def concerns(
    student: Student, book: Gradebook, say: Language, *, with_copy: bool = True
) -> Iterator[str]:
    """A sentence for each thing that the teacher has yet to settle about one student.

    Without `with_copy`, what their files and results already show is left out.
    """
    if student.presence != "present":
        return
    if student.doubts:
        yield say("classroom.doubt", names=", ".join(student.doubts))
    if book.assignment.roster and not student.listed:
        yield say("classroom.unlisted")
    for lead in student.open_leads:
        yield told_lead(lead, say)
    if with_copy and not student.whole.gives_mark:
        for file in student.submission.skipped:
            yield say("grade.skipped", file=file.name, reason=file.reason)
        others = [q for q in student.questions.values() if OtherVariant() not in q.facts]
        for status in PENDING:
            if names := [q.id for q in others if q.status == status]:
                yield say(f"classroom.pending_{status}", names=", ".join(names))
    if stale := [name or "total" for (_, name), ruling in student.rulings.items() if ruling.stale]:
        yield say("classroom.stale", names=", ".join(stale))
    for target, ruling in student.rulings.items():
        if student.is_overturned(target) and not ruling.stale:
            yield say("classroom.overturned", id=target[1])
        if ruling.was_out_of is not None:
            old, new = say.number(ruling.was_out_of), say.number(student.questions[target].max)
            yield say("classroom.reweighted", id=target[1], old=old, new=new)


def told_lead(lead: VariantLead, say: Language) -> str:
    if lead.own is None:
        return say("variants.lead_unmarked", slug=lead.slug)
    if lead.other is None:
        return say("variants.lead_unknown", slug=lead.slug)
    if lead.fits_its_name:
        return say("variants.lead_name", slug=lead.slug, values=told_values(lead.other))
    if lead.letter:
        return say("variants.lead_letter", slug=lead.slug, letter=lead.letter)
    if lead.is_borrowed:
        return say(
            "variants.lead_owner",
            slug=lead.slug,
            names=say("variants.or").join(filter(None, lead.owners)),
        )
    if lead.owners:
        return say("variants.lead_common", slug=lead.slug)
    return say("variants.lead_values", slug=lead.slug, values=told_values(lead.other))


def told_values(marked: MarkedCopy) -> str:
    variant = marked.result.variant
    return ", ".join(f"{name} = {text}" for name, text in variant.values) if variant else ""


def grader_errors(copies: Iterable[MarkedCopy]) -> list[Message]:
    """Each one once, however many copies met it."""
    return list(dict.fromkeys(error for marked in copies for error in marked.result.errors))


def on_confinement(copies: Iterable[MarkedCopy], say: Language) -> str:
    """What protected the machine, and why, if it was only the guard."""
    guarded = [marked.result for marked in copies if marked.result.confinement == "guard"]
    causes = sorted({result.fallback for result in guarded} - {""})
    said = [say("grade.guard"), *(say(f"grade.guard_{cause}") for cause in causes)]
    return " ".join(said) if guarded else ""


def blank_rows(book: Gradebook, present: Sequence[TypedRow], say: Language) -> list[dict[str, str]]:
    """The rows of the overrides that await a mark, and are not among those `present`."""
    if book.assignment.on_paper:
        return []
    members, asked = Members(book.assignment), set()
    for row in present:
        with suppress(GraderError):
            target = book.assignment.paper.target(row.cells["exercise"], row.cells["question"])
            member = members.named(row.cells["student"])
            asked.add((member.copy_key, target))
    rows = []
    for student in book.students:
        waiting = {
            target: (question.max, say(f"grade.{question.status}"))
            for target, question in student.questions.items()
            if question.pending and student.state in ("provisional", "grader_error")
        }
        if student.state == "unreadable":
            file = student.submission.skipped[0]
            waiting[WHOLE] = TWENTY, f"{file.name} ({say.text(file.reason)})"
        rows += [
            {
                "student": student.name,
                "exercise": slug,
                "question": name or "total",
                "max": say.number(worth),
                "reason": reason,
            }
            for (slug, name), (worth, reason) in waiting.items()
            if (student.copy_key, (slug, name)) not in asked
        ]
        asked |= {(student.copy_key, target) for target in waiting}
    return rows


def marks(book: Gradebook) -> dict[str, str]:
    """Each mark, or the state that stands for it, in no language."""
    plain = Language("en")
    return {s.name: s.state if s.mark is None else plain.number(s.mark) for s in book.students}


def under_new_names(marks: dict[str, str], before: Assignment, now: Assignment) -> dict[str, str]:
    """A student whose copy was renamed, or who now has a namesake, has not become absent."""
    if before.submissions.keys() == now.submissions.keys() and before.roster == now.roster:
        return marks
    members = Members(now)
    found = {old.name: members.with_id(old.id) for old in Members(before).all}
    names = {old: new.name for old, new in found.items() if new and new.name not in marks}
    return {names.get(name, name): mark for name, mark in marks.items()}


def moves(before: dict[str, str], now: dict[str, str], say: Language) -> list[str]:
    """Whose mark is not what it was."""

    def shown(mark: str) -> str:
        return say.number(float(mark)) if mark[0].isdigit() else say(f"classroom.code_{mark}")

    return [
        say("classroom.moved", name=name, old=shown(old), new=shown(now.get(name, "absent")))
        for name, old in before.items()
        if now.get(name, "absent") != old and (name in now or old[0].isdigit())
    ]
