"""The file in which the teacher types marks and comments. It is read, and only ever added to."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.names import folded
from grader.course.tables import Row, Table, csv_bytes, csv_text, inert, number, read_table
from grader.errors import UsageError
from grader.files import decode, write_atomically
from grader.marking.result import PENDING
from grader.messages import LANGUAGES, Language, Message

FILE = "overrides.csv"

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
_UNREADABLE_FILE = re.compile(r"[^;]+\.\w+ \(.+\)")  # the reason on an unreadable copy's row


@dataclass(frozen=True)
class TypedRow:
    """A row of the file. `cells` has each column, and under `extra` a text that is in none."""

    path: Path
    line: int
    cells: dict[str, str]
    remark: Message | None = None  # on how it was read

    @property
    def is_filled(self) -> bool:
        return any(self.cells[key] for key in ("points", "comment", "extra"))

    def at(self, message: Message) -> Message:
        return Message("error.at", file=self.path, line=self.line, cause=message)


def files(folder: Path) -> list[Path]:
    """A teacher who chose "Save as" has a workbook beside the CSV file: both count."""
    found = []
    for path in sorted(folder.glob("overrides.*")):
        if path.suffix.casefold() in (".xls", ".ods", ".numbers"):
            raise UsageError("classroom.not_a_table", path=path)
        if path.name.casefold() in (FILE, "overrides.xlsx", f"{FILE}.txt", f"{FILE}.xlsx"):
            found.append(path)
    return found


def read_rows(folder: Path) -> list[TypedRow]:
    tables = {path: _table(path) for path in files(folder)}
    return [_typed(row, table, path) for path, table in tables.items() for row in table.body]


def _table(path: Path) -> Table:
    table = read_table(path, _HEADINGS)
    missing = [key for key in _REQUIRED if key not in table.columns]
    if table.rows and missing:
        raise UsageError("classroom.no_column", path=path, name=_heading(missing[0]))
    for key, names in _HEADINGS.items():
        if sum(folded(cell) in names for cell in table.heading) > 1:
            raise UsageError("classroom.column_twice", path=path, name=_heading(key))
    return table


def _heading(key: str) -> Message:
    return Message(f"classroom.column_{key}")


def _typed(row: Row, table: Table, path: Path) -> TypedRow:
    if row.text and _holds_other_rows(row, table):
        raise UsageError("classroom.quotes").at(path, row.line)
    row, remark = _with_whole_comment(row, table)
    heading = Row(0, table.heading)
    unnamed = (row[column] for column in range(len(row.cells)) if not heading[column])
    cells = {key: table.get(row, key) for key in _HEADINGS}
    return TypedRow(path, row.line, cells | {"extra": next(filter(None, unnamed), "")}, remark)


def _holds_other_rows(row: Row, table: Table) -> bool:
    """Two stray quotes make one cell of all the rows between them."""
    for column, cell in enumerate(row.cells):
        for line in cell.split("\n")[1:]:
            inner = Row(0, line.split(table.delimiter))
            points = table.get(inner, "points")
            has_points = number(points) is not None or folded(points) == "abs"
            if has_points or len(inner.cells) > max(column, len(_REQUIRED)):
                return True
    return False


def _with_whole_comment(row: Row, table: Table) -> tuple[Row, Message | None]:
    """In a text editor, a delimiter typed in a comment pushes its end into the next columns."""
    start = table.columns["comment"]
    if not row.text or not row[start] or table.columns.get("reason") != start + 1:
        return row, None
    end = start + 1
    while row[end] and not _is_our_reason(row[end]):
        end += 1
    if end == start + 1:
        return row, None
    spaced = next(csv.reader(io.StringIO(row.text), delimiter=table.delimiter))
    # A spreadsheet writes every column, and no space after a delimiter.
    is_saved_whole = len(row.cells) == len(table.heading) and not spaced[start + 1].startswith(" ")
    if is_saved_whole or len(spaced) != len(row.cells):
        return row, Message("classroom.own_reason", text=row[start + 1])
    comment = table.delimiter.join([row.cells[start], *spaced[start + 1 : end]])
    whole = Row(row.line, [*row.cells[:start], comment, *row.cells[end:]])
    return whole, Message("classroom.comment_joined", text=whole[start])


def _is_our_reason(text: str) -> bool:
    ours = {Language(code)(f"grade.{status}") for code in LANGUAGES for status in PENDING}
    return text in ours or bool(_UNREADABLE_FILE.fullmatch(text))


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
    data = path.read_bytes()
    if data.startswith(b"PK"):
        raise UsageError("classroom.not_a_table", path=path)
    keys = {column: key for key, column in table.columns.items()}
    columns = range(len(table.heading))
    cells = ([inert(row.get(keys.get(column, ""), "")) for column in columns] for row in rows)
    text, encoding = decode(data)
    added = csv_text(cells, table.delimiter)
    if not text.endswith("\n"):
        added = "\r\n" + added
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    try:
        data += added.encode(encoding)
    except UnicodeEncodeError:  # a name that cp1252 cannot spell
        data = codecs.BOM_UTF8 + (text.replace("\n", "\r\n") + added).encode()
    write_atomically(path, data)
