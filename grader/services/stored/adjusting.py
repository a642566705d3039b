"""From a decision as the teacher says it, in the app or in a command, to the assignment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from statistics import mean, pstdev

from grader.course.deciding import adjusted, undone
from grader.course.marks.gradebook import Gradebook, Student, has_work
from grader.course.marks.variant_leads import code_of
from grader.course.names import directory_of
from grader.course.records import adjustments as changes
from grader.course.records.adjustments import Change, Presence
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import TWENTY, Target
from grader.course.students import Members
from grader.course.tables import number
from grader.course.versions import choice_of, text_key
from grader.errors import UsageError, suggestion
from grader.exercise.model import SCALES, ScaleChoice, share_of
from grader.messages import Language, Message
from grader.services.stored.deciding import Entry, tidy_comment, with_entries

MOST_POINTS = Fraction(1000)  # of one question


@dataclass(frozen=True)
class Order:
    """`Order("reweigh", ["3", "1,5"])`. docs/commands.md lists the actions and their values."""

    action: str
    values: Sequence[str] = ()
    students: Sequence[str] = ()
    exercise: str = ""
    comment: str | None = None

    def value(self, index: int, default: str | None = None) -> str:
        text = self.values[index].strip() if index < len(self.values) else ""
        if not text and default is None:
            raise self.misuse()
        return text or default or ""

    def misuse(self) -> UsageError:
        """The error that shows how its action is written."""
        return UsageError("course.missing_value", usage=Message(f"course.usage_{self.action}"))


def carried_out(book: Gradebook, order: Order) -> Assignment:
    if order.action not in ACTIONS:
        hint = suggestion(order.action, ACTIONS)
        raise UsageError("course.no_action", name=order.action, hint=hint)
    act, most_values = ACTIONS[order.action]
    is_for_class = order.action in ("drop", "reweigh", "scale", "rescale", "round")
    if any(order.values[most_values:]) or (is_for_class and order.students):
        raise order.misuse()
    made = act(book, order)
    return made if isinstance(made, Assignment) else adjusted(book.assignment, made)


def amount(text: str, most: Fraction = TWENTY) -> Fraction:
    value = number(text.strip())
    if value is None or value > most:
        raise UsageError("course.bad_number", text=text, most=Language().number(most))
    return value


def _students(book: Gradebook, order: Order, *, required: bool = True) -> list[Student]:
    if required and not order.students:
        raise UsageError("course.no_student")
    exact, members = {student.name: student for student in book.students}, Members(book.assignment)
    names = (name if name in exact else members.named(name).name for name in order.students)
    return [exact[name] for name in dict.fromkeys(names)]


def _question(book: Gradebook, order: Order) -> Target:
    return book.assignment.paper.target(order.exercise, order.value(0))


def _points(book: Gradebook, order: Order) -> Assignment:
    target, points = _question(book, order), order.value(1, "")
    return with_entries(
        book, [Entry(s.name, target, points, order.comment) for s in _students(book, order)]
    )


def _reweigh(book: Gradebook, order: Order) -> list[Change]:
    target = _question(book, order)
    points = Fraction() if order.action == "drop" else amount(order.value(1), MOST_POINTS)
    item = book.assignment.paper.item(target)
    if item is None:
        raise UsageError("classroom.no_question", name=order.value(0), hint="")
    if points and not item.points:
        raise UsageError("course.unscored", name=order.value(0))
    # Without an exam, a student may be marked on this exercise alone.
    left = (q for slug, q in book.paper.questions if book.paper.exam or slug == target[0])
    if not points and sum(q.points for q in left) == (book.paper.worth(target) or 0):
        raise UsageError("course.last_question")
    return [changes.Reweigh(target, points)]


def _scale(book: Gradebook, order: Order) -> list[Change]:
    name = next((name for name in SCALES if name == order.value(0)), None)
    if name is None:
        raise order.misuse()
    cost = _share(order.value(1)) if order.value(1, "") else None
    return [changes.ChooseScale(book.scale.chosen(ScaleChoice(name, cost)))]


def _share(text: str) -> Fraction:
    try:
        return share_of(text)
    except ValueError:
        raise UsageError("grade.bad_share", text=text) from None


def _rescale(book: Gradebook, order: Order) -> list[Change]:
    """From the marks before any other term, so that a second rescale replaces the first."""
    how = order.value(0)
    if how == "none":
        return [changes.Rescale(Fraction(1))]
    if how not in ("factor", "best", "mean"):
        raise order.misuse()
    value = amount(order.value(1))
    marks = [student.raw_mark for student in book.students if student.raw_mark is not None]
    if not value or not any(marks):
        raise UsageError("course.nothing_to_rescale")
    if how != "mean":
        return [changes.Rescale(value if how == "factor" else value / max(marks))]
    factor = Fraction(1)
    if order.value(2, ""):
        deviation, wanted = Fraction(pstdev(marks)), amount(order.value(2))
        if not (deviation and wanted):
            raise UsageError("course.no_spread")
        factor = (wanted / deviation).limit_denominator(10_000)
    # The mean that is shown counts the students who get 0 whatever the formula.
    zeros = sum(student.presence == "zero" for student in book.students)
    wanted = value * (len(marks) + zeros) / len(marks)
    return [changes.Rescale(factor, wanted - factor * mean(marks))]


def _round(book: Gradebook, order: Order) -> list[Change]:
    if order.value(1, "") not in ("", "up"):
        raise order.misuse()
    return [changes.Round(amount(order.value(0), Fraction(5)), up=order.value(1, "") == "up")]


def _bonus(book: Gradebook, order: Order) -> list[Change]:
    ids = tuple(student.id for student in _students(book, order, required=False))
    return [changes.Bonus(amount(order.value(0)), ids)]


def _late(book: Gradebook, order: Order) -> list[Change]:
    ids, text = tuple(student.id for student in _students(book, order)), order.value(0)
    if text.endswith("%"):
        return [changes.Late(ids, amount(text[:-1], Fraction(100)) / 100, is_share=True)]
    return [changes.Late(ids, amount(text))]


def _attendance(presence: Presence, book: Gradebook, order: Order) -> list[Change]:
    return attendance(_students(book, order), presence)


def attendance(students: Sequence[Student], presence: Presence) -> list[Change]:
    return [
        changes.Attendance(ids, presence, had_work)
        for had_work in (False, True)
        if (ids := tuple(s.id for s in students if has_work(s) == had_work))
    ]


def _copy(book: Gradebook, order: Order) -> str:
    names = book.assignment.submissions
    found = directory_of(names).find(order.value(0))
    if len(found) != 1:
        hint = suggestion(order.value(0), found or names)
        raise UsageError("grade.unknown_student", name=order.value(0), hint=hint)
    return found[0]


def _authors(book: Gradebook, order: Order) -> list[Change]:
    copy, authors = _copy(book, order), []
    for student in _students(book, order, required=False):
        if student.line is None:
            raise UsageError("course.not_listed", name=student.shown)
        authors.append(changes.Author(student.line.name, student.line.line))
    return [changes.Authors(copy, tuple(authors))]


def _discard(book: Gradebook, order: Order) -> list[Change]:
    copy = _copy(book, order)
    return [changes.Discard(copy, book.assignment.submissions[copy].fingerprint(""))]


def _version(book: Gradebook, order: Order) -> list[Change]:
    submission, wanted = _students(book, order)[0].submission, order.value(0)
    every = (*submission.copies, *submission.versions)
    found = [m for m in every if wanted in (text_key(m), m.copy.file, m.copy.name)]
    if not found or len({marked.result.exercise for marked in found}) < len(found):
        names = ", ".join(f"{marked.copy.file} ({text_key(marked)})" for marked in every)
        raise UsageError("course.which_version", name=wanted, names=names)
    return [choice_of(submission, version) for version in found]


def _variant(book: Gradebook, order: Order) -> list[Change]:
    """With no student, for every copy that fits a variant which is not one classmate's own."""
    which, students = order.value(0), _students(book, order, required=False)
    if which not in ("own", "other"):
        raise order.misuse()
    slugs, made = book.paper.slugs_called(order.exercise), list[Change]()
    for student in students or book.students:
        for lead in student.open_leads:
            marked = lead.own if which == "own" else lead.other
            if marked and lead.slug in slugs and (students or not lead.is_borrowed):
                choice = student.submission.name, text_key(marked), code_of(marked)
                made.append(changes.ChooseVariant(*choice, is_own=which == "own"))
    if not made:
        raise UsageError("variants.no_lead")
    return list(dict.fromkeys(made))


def _reword(book: Gradebook, order: Order) -> list[Change]:
    old, new = tidy_comment(order.value(0)), tidy_comment(order.value(1, ""))
    comments = (ruling.comment for student in book.students for ruling in student.rulings.values())
    if not any(old in comment.split("\n") for comment in comments):
        raise UsageError("course.no_comment", text=old)
    return [changes.Reword(old, new)]


def _undo(book: Gradebook, order: Order) -> Assignment:
    id = order.value(0)
    if not id.isdecimal() or len(id) > 9:
        raise UsageError("classroom.no_decision", id=id)
    return undone(book.assignment, int(id), again=order.action == "redo")


# Each action, with the most values that it takes.
ACTIONS: dict[str, tuple[Callable[[Gradebook, Order], list[Change] | Assignment], int]] = {
    "points": (_points, 2),
    "drop": (_reweigh, 1),
    "reweigh": (_reweigh, 2),
    "scale": (_scale, 2),
    "rescale": (_rescale, 3),
    "round": (_round, 2),
    "bonus": (_bonus, 1),
    "late": (_late, 1),
    "absent": (partial(_attendance, "absent"), 0),
    "excused": (partial(_attendance, "excused"), 0),
    "zero": (partial(_attendance, "zero"), 0),
    "present": (partial(_attendance, "present"), 0),
    "authors": (_authors, 1),
    "discard": (_discard, 1),
    "version": (_version, 1),
    "variant": (_variant, 1),
    "reword": (_reword, 2),
    "undo": (_undo, 1),
    "redo": (_undo, 1),
}
