"""The teacher's own marks and comments. The file is read and added to, and never rewritten."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from grader.course.names import Directory, folded
from grader.course.paper import Item, Paper
from grader.course.tables import Table, csv_bytes, csv_text, inert, number, read_table
from grader.errors import GraderError, UsageError, suggestion
from grader.files import decode, write_atomically
from grader.messages import Language, Message, rounded

FILE = "overrides.csv"
WHOLE = ("", "")  # in place of (slug, question id): the mark out of 20
TWENTY = Fraction(20)

_HEADINGS = {
    "student": ("eleve", "student", "etudiant", "nom"),
    "exercise": ("exercice", "exercise"),
    "question": ("question",),
    "points": ("points", "point"),
    "max": ("sur", "out of"),
    "comment": ("commentaire", "comment", "commentaires", "comments"),
    "reason": ("motif", "reason"),
    "reread": ("relu", "reread"),
}
_REQUIRED = ("student", "question", "points", "comment")

Target = tuple[str, str]


@dataclass(frozen=True)
class Entry:
    """A row of the file, as it was typed."""

    path: Path
    line: int
    cells: dict[str, str]

    @property
    def is_filled(self) -> bool:
        return any(self.cells[key] for key in ("points", "comment", "extra"))


@dataclass(frozen=True)
class Ruling:
    """What the teacher decided about one question of one student, or about their mark."""

    points: Fraction | None = None
    comment: str = ""
    absent: bool = False
    reread: str = ""
    stale: bool = False  # the copy has changed since


@dataclass(frozen=True)
class Rulings:
    by_student: dict[str, dict[Target, Ruling]]
    asked: set[tuple[str, Target]]  # what has a row, filled or not
    faults: list[tuple[str, Message]]  # the rows that are not applied, with their student if known


def read_entries(folder: Path) -> list[Entry]:
    """A teacher who chose "Save as" has a workbook beside the CSV file: both count."""
    entries = []
    for path in sorted(folder.glob("overrides.*")):
        if path.suffix.casefold() in (".xls", ".ods", ".numbers"):
            raise UsageError("classroom.not_a_table", path=path)
        if path.name.casefold() in (FILE, "overrides.xlsx", f"{FILE}.txt", f"{FILE}.xlsx"):
            table = _table(path)
            heading = table.rows[table.start - 1] if table.rows else None
            for row in table.body:
                cells = {key: table.get(row, key) for key in _HEADINGS}
                unnamed = (row[i] for i in range(len(row.cells)) if heading and not heading[i])
                extra = next((cell for cell in unnamed if cell), "")
                entries.append(Entry(path, row.line, cells | {"extra": extra}))
    return entries


def _table(path: Path) -> Table:
    table = read_table(path, _HEADINGS)
    missing = [key for key in _REQUIRED if key not in table.columns]
    if table.rows and missing:
        raise UsageError("classroom.no_column", path=path, name=_heading(missing[0]))
    heading = table.rows[table.start - 1].cells if table.rows else ()
    for key, names in _HEADINGS.items():
        if sum(folded(cell) in names for cell in heading) > 1:
            raise UsageError("classroom.column_twice", path=path, name=_heading(key))
    return table


def _heading(key: str) -> Message:
    return Message(f"classroom.column_{key}")


def resolve(entries: Sequence[Entry], paper: Paper, names: Iterable[tuple[str, str]]) -> Rulings:
    """`names` holds (what a student may be called, their name)."""
    directory = Directory(names if entries else ())
    rulings = Rulings(defaultdict(dict), set(), [])
    disputed = set()
    for entry in entries:
        student = ""
        try:
            student = _student(entry.cells["student"], directory)
            target, worth = _target(entry.cells["exercise"], entry.cells["question"], paper)
            rulings.asked.add((student, target))
            if entry.is_filled:
                new, own = _ruling(entry.cells, target, worth), rulings.by_student[student]
                if (merged := _merged(own.get(target, new), new)) is None:
                    disputed.add((student, target))
                    raise UsageError("classroom.twice", name=student)
                own[target] = merged
        except GraderError as error:
            if entry.is_filled:
                rulings.faults.append((student, error.at(entry.path, entry.line).message))
    for student, target in disputed:
        del rulings.by_student[student][target]
    return rulings


def _student(name: str, directory: Directory[str]) -> str:
    found = directory.find(name)
    if len(found) > 1:
        raise UsageError("classroom.namesakes", name=name, names=", ".join(sorted(found)))
    if not found:
        hint = suggestion(name, directory.exact) if name and len(directory.exact) < 500 else ""
        raise UsageError(
            "classroom.no_student" if name else "classroom.no_name", name=name, hint=hint
        )
    return found[0]


def _target(exercise: str, question: str, paper: Paper) -> tuple[Target, Fraction]:
    sections = [
        section
        for rank, section in enumerate(paper.sections, 1)
        if folded(exercise) in ("", folded(section.slug), folded(section.title), str(rank))
    ]
    if not sections:
        hint = suggestion(exercise, paper.slugs)
        raise UsageError("classroom.no_exercise", name=exercise, hint=hint)
    items = [(section.slug, item) for section in sections for item in section.items]
    found = [(slug, item) for slug, item in items if item.id == question]
    found = found or [
        (slug, item) for slug, item in items if _is_called(question, slug, item, paper)
    ]
    if len(found) == 1:
        return (found[0][0], found[0][1].id), found[0][1].points
    if found:
        raise UsageError("classroom.which_exercise", name=question)
    if folded(question) not in ("", "total"):
        hint = suggestion(question, {item.id for _, item in items} | {"total"})
        raise UsageError("classroom.no_question", name=question, hint=hint)
    if len(sections) < len(paper.sections):
        raise UsageError("classroom.whole_exercise")
    return WHOLE, TWENTY


def _is_called(text: str, slug: str, item: Item, paper: Paper) -> bool:
    def bare(label: str) -> str:
        return re.sub(r"^(question|q) ?(?=\d)| (?=\D)", "", folded(label))

    return bare(text) in map(bare, (item.id, item.label, paper.label(slug, item)))


def _ruling(cells: dict[str, str], target: Target, worth: Fraction) -> Ruling:
    if cells["extra"]:
        raise UsageError("classroom.extra_cell", text=cells["extra"])
    if re.fullmatch(r"#[A-ZÉ/0]+[?!]|Err ?:\d+", cells["comment"]):
        raise UsageError("classroom.spoilt_comment", text=cells["comment"])
    ruling, text = Ruling(comment=cells["comment"], reread=cells["reread"]), cells["points"]
    if not text:
        return ruling
    if target == WHOLE and folded(text) in ("abs", "absent", "absente"):
        return replace(ruling, absent=True)
    first, slash, second = (part.strip() for part in text.partition("/"))
    points, shown = number(first), Language().number(worth)
    # `1/2` may be half a point, half the points, or one point out of two.
    if points is None or (slash and re.fullmatch(r"[1-3] ?/ ?[2-4]", text)):
        raise UsageError("classroom.bad_points", text=text)
    for scale in [*filter(None, [cells["max"]]), *[second] * bool(slash)]:
        if (given := number(scale)) is None or rounded(given) != rounded(worth):
            raise UsageError("classroom.other_scale", text=scale, max=shown)
    if rounded(points) > rounded(worth):
        raise UsageError("classroom.too_many_points", text=text, max=shown)
    return replace(ruling, points=worth if rounded(points) == rounded(worth) else points)


def _merged(old: Ruling, new: Ruling) -> Ruling | None:
    """Two rows about one thing; None if they give different marks."""
    marks = {(r.points, r.absent) for r in (old, new)} - {(None, False)}
    if len(marks) > 1:
        return None
    points, absent = marks.pop() if marks else (None, False)
    comment = "\n".join(dict.fromkeys(filter(None, [old.comment, new.comment])))
    return Ruling(points, comment, absent, new.reread or old.reread)


def append(folder: Path, rows: Sequence[dict[str, str]], say: Language) -> None:
    """Add rows at the end, in the columns, delimiter and encoding that the file now has."""
    path = folder / FILE
    if path.is_file() and not rows:
        return
    table = _table(path) if path.is_file() else None
    if not table or not table.rows:
        lines = [[row.get(key, "") for key in _HEADINGS] for row in rows]
        write_atomically(path, csv_bytes([[say.text(_heading(k)) for k in _HEADINGS], *lines], say))
        return
    keys = {column: key for key, column in table.columns.items()}
    width = len(table.rows[table.start - 1].cells)
    cells = ([inert(row.get(keys.get(i, ""), "")) for i in range(width)] for row in rows)
    data = path.read_bytes()
    if data.startswith(b"PK"):
        raise UsageError("classroom.not_a_table", path=path)
    text, encoding = decode(data)
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    added = "\r\n" * (not text.endswith("\n")) + csv_text(cells, table.delimiter)
    with path.open("ab") as file:
        file.write(b"".join(_encoded(added, encoding)))


def _encoded(text: str, encoding: str) -> Iterator[bytes]:
    """What cp1252 cannot spell goes in as UTF-8, which is read back rightly."""
    return (character.encode(encoding, "ignore") or character.encode() for character in text)
