"""What goes back to Moodle: the teacher's own worksheet filled in, and a zip of feedback."""

import codecs
import html
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from grader.course.marks.gradebook import AWAY, Gradebook, State, Student
from grader.course.names import file_stem, folded
from grader.course.people.matching import is_personal, match
from grader.course.people.roster import GROUP_HEADINGS, RosterLine
from grader.course.tables import Row, Table, csv_text, number, read_table
from grader.errors import UsageError
from grader.messages import Language, Message

_HEADINGS = {
    "participant": ("identifiant", "identifier"),
    "name": ("nom complet", "full name"),
    "group": GROUP_HEADINGS,
    "grade": ("note", "grade"),
    "max": ("note maximale", "maximum grade"),
    "comment": ("feedback par commentaires", "feedback comments"),
}


def worksheet(
    path: Path, book: Gradebook, say: Language, *, clear: bool = False
) -> tuple[bytes, list[Message]]:
    """Only final marks are entered; every other cell stays as Moodle wrote it.

    With `clear`, the grade of a student who has no final mark is emptied.
    """
    table = read_table(path, _HEADINGS)
    if not {"participant", "grade", "max"} <= table.columns.keys():
        raise UsageError("export.not_a_worksheet", path=path)
    heading, rows = Row(0, table.heading), table.body
    site = Language("fr" if folded(table.get(heading, "grade")) == "note" else "en")
    students = [student for student in book.students if not student.doubts]
    owners = _owners([_line(table, row) for row in rows], students)
    filled, notices, used = [list(heading.cells)], [], set()
    for index, row in enumerate(rows):
        cells = [*row.cells, *[""] * (len(heading.cells) - len(row.cells))]
        filled.append(cells)
        if not (student := owners.get(index)):
            continue
        used.add(student.name)
        if clear:
            cells[table.columns["grade"]] = ""
        if student.state == "marked" and student.mark is not None:
            if not (scale := number(table.get(row, "max"))):
                raise UsageError("export.no_scale", text=table.get(row, "max")).at(path, row.line)
            cells[table.columns["grade"]] = site.number(student.mark * scale / 20)
        elif student.state not in AWAY:
            state = Message(f"classroom.state_{student.state}")
            notices.append(Message("export.left_blank", name=student.shown, state=state))
        if (column := table.columns.get("comment")) is not None:
            cells[column] = _comment(student, cells[column], say)
    if not used:
        raise UsageError("export.other_worksheet", path=path)
    strays = [s for s in students if s.name not in used and s.state not in AWAY]
    notices += [Message("export.not_in_worksheet", name=student.shown) for student in strays]
    return codecs.BOM_UTF8 + csv_text(filled, table.delimiter).encode(), notices


def _line(table: Table, row: Row) -> RosterLine:
    number = re.sub(r"\D", "", table.get(row, "participant"))
    name = table.get(row, "name") or f"Participant {number}"
    return RosterLine(name, row.line, participant=number, group=table.get(row, "group"))


def _owners(lines: list[RosterLine], students: list[Student]) -> dict[int, Student]:
    """The student of each row: by their name on the roster, or else by the name on their copy."""
    by_roster = {student.shown: student for student in students if student.listed}
    by_copy = {s.submission.name: s for s in students if s.submission.source}
    owners: dict[int, Student] = {}
    for named in (by_roster, by_copy):
        numbers = {name: student.id.participant for name, student in named.items()}
        served = {student.name for student in owners.values()}
        for index, name in match(lines, numbers).found.items():
            student, line = named[name], lines[index]
            # A namesake who handed in nothing must not get the mark of one who did.
            is_namesake = numbers[name] not in ("", line.participant) and is_personal(name, line)
            if not is_namesake and student.name not in served:
                owners.setdefault(index, student)
    return owners


def is_current(path: Path, book: Gradebook, say: Language) -> bool:
    """Whether a worksheet that was filled in holds the present marks, and no other."""
    return worksheet(path, book, say, clear=True)[0] == path.read_bytes()


def _comment(student: Student, present: str, say: Language) -> str:
    """Moodle reads a comment as HTML. One that the teacher typed there is kept."""
    states = {state: say(f"classroom.state_{state}") for state in get_args(State)}
    text = student.whole.comment or ("" if student.state == "marked" else states[student.state])
    ours = html.escape(text, quote=False).replace("\n", "<br>")
    # As an entity, a leading sign is a sign to Moodle and no formula to a spreadsheet.
    ours = re.sub(r"^[=+@-]", lambda sign: f"&#{ord(sign[0])};", ours)
    if not present.strip() or present in states.values():
        return ours
    return f"{present}<br>{ours}" if student.whole.comment and ours not in present else present


def feedback_zip(
    book: Gradebook, reports: Mapping[str, Path], say: Language
) -> tuple[bytes, list[Message]]:
    """Each PDF report, under the name that Moodle gave to that student's files."""
    students = [student for student in book.students if student.name in reports]
    if not any(student.submission.moodle for student in students):
        raise UsageError("export.not_from_moodle")
    notices = []
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for student in students:
            if start := student.submission.moodle:
                whose = f"{file_stem(student.shown)}-" if student.team else ""
                archive.write(reports[student.name], start + whose + say("export.feedback_name"))
            else:
                notices.append(Message("export.no_number", name=student.shown))
    return content.getvalue(), notices
