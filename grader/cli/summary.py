"""A class as the terminal shows it: in detail, or as a table of marks."""

import math
from collections.abc import Sequence
from dataclasses import replace

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.review import concerns, on_confinement
from grader.course.overrides import FILE
from grader.messages import Language
from grader.services.copies.unstored import Graded

WIDTH = 100
MAX_LISTED = 8  # names after one remark
_SHORTEST_COLUMN = 12  # students


def show_details(book: Gradebook, students: Sequence[Student], say: Language) -> None:
    from grader.cli.terminal import console, indented, show_result

    out, gap = console(), ""
    for student in students:
        for result in student.results:
            out.print(end=gap)
            show_result(out, replace(result, file=result.file or "–"), say)
            gap = "\n"
        for (_, name), ruling in student.rulings.items():
            if ruling.comment:
                indented(out, say("grade.comment", on=name or "total", text=ruling.comment), 2)
        if student.whole.points is not None or (book.paper.exam and student.results[1:]):
            state = say(f"classroom.state_{student.state}")
            line = say("grade.overall", name=student.shown, mark=student.verdict(say), state=state)
            out.print(line, style="bold")
    for file in [
        *(f for s in students for f in s.submission.skipped),
        *book.assignment.attachments,
    ]:
        out.print(say("grade.skipped", file=file.file, reason=file.reason), style="yellow")
    for student in students:
        said = list(concerns(student, book, say, with_copy=False))
        if student.state == "absent":
            said.append(say("classroom.state_absent"))
        if said:
            out.print(say("grade.about", names=student.shown, text=" ".join(said)), style="yellow")


def show_class(book: Gradebook, say: Language) -> None:
    from grader.analysis.statistics import spread

    names = [_clean(student.shown) for student in book.students]
    verdicts = [
        s.verdict(say) + (" ?" if s.state == "provisional" else "  ") for s in book.students
    ]
    left, right = max(map(len, names)), max(map(len, verdicts))
    cells = [f"{name:<{left}}  {mark:>{right}}" for name, mark in zip(names, verdicts, strict=True)]
    columns = max(1, min(WIDTH // (left + right + 6), len(cells) // _SHORTEST_COLUMN))
    height = math.ceil(len(cells) / columns)
    print(_clean(book.paper.title), end="\n\n")
    for row in range(height):
        print("  " + "    ".join(cells[row::height]).rstrip())
    if marks := spread(book):
        mean, median = say.number(marks.mean), say.number(marks.median)
        print("\n" + say("grade.spread", count=marks.count, mean=mean, median=median))
    by_remark: dict[str, list[str]] = {}
    for student in book.students:
        for remark in concerns(student, book, say):
            by_remark.setdefault(remark, []).append(student.shown)
    if by_remark:
        print("\n" + say("grade.attention"))
    for remark, who in by_remark.items():
        few = ", ".join(who) if len(who) <= MAX_LISTED else say("grade.students", count=len(who))
        print("  " + _clean(say("grade.about", names=few, text=remark)))
    if files := [file.file for file in book.assignment.attachments]:
        print("\n" + _clean(say("grade.attachments", files=", ".join(files))))


def show_ending(said: list[str], graded: Graded, say: Language) -> None:
    if graded.out and any(student.open_leads for student in graded.students):
        said = [*said, say("variants.how_to_settle")]
    if guard := on_confinement(graded.marked, say):
        said = [*said, guard]
    if said:
        print("", *map(_clean, said), sep="\n")
    if out := graded.out:
        fresh = len(graded.marked) - graded.reused
        print("\n" + say("grade.counts", fresh=fresh, reused=graded.reused))
        places = {"page": out / "class.html", "overrides": out / FILE, "sheet": out / "marks.xlsx"}
        print(say("grade.written", reports=out / "reports", **places))


def _clean(text: str) -> str:
    """A file name may hold what a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\xa0\u202f" else " " for c in text)
