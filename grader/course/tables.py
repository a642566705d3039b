"""A table as a spreadsheet or a person saved it, and CSV that a spreadsheet reads as text."""

import codecs
import contextlib
import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

from grader.course.names import folded
from grader.errors import UsageError
from grader.files import NotTextError, decode
from grader.messages import Language

MAX_TABLE = 20_000_000  # bytes
MAX_ROWS = 200_000

Headings = Mapping[str, Collection[str]]  # what each column may be called, folded
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FORMULA = r"\s*[=+\-@]"


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]
    text: str = ""  # as it stands in a CSV file

    def __getitem__(self, column: int | None) -> str:
        """A cell, tidied; empty if the table has no such column."""
        return tidied(self.cells[column]) if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]  # without the empty ones
    start: int  # the index of the first row under the headings; 0 if there are none
    columns: dict[str, int]
    delimiter: str = ","

    @classmethod
    def of(cls, rows: Iterable[Row], headings: Headings, delimiter: str = ",") -> "Table":
        filled = [row for row in rows if any(cell.strip() for cell in row.cells)]
        start, best = 0, dict[str, int]()
        for index, row in enumerate(filled[:30]):
            words = [folded(tidied(cell)) for cell in row.cells]
            found = {
                key: min(words.index(name) for name in names if name in words)
                for key, names in headings.items()
                if any(name in words for name in names)
            }
            if len(found) > len(best):
                start, best = index + 1, found
        return cls(filled, start, best, delimiter)

    @property
    def heading(self) -> Sequence[str]:
        return self.rows[self.start - 1].cells if self.start else ()

    @property
    def body(self) -> list[Row]:
        """The rows under the headings, less the headings repeated at the top of each page."""
        return [row for row in self.rows[self.start :] if row.cells != self.heading]

    def get(self, row: Row, key: str) -> str:
        return row[self.columns.get(key)]


def read_table(path: Path, headings: Headings) -> Table:
    """A CSV file or an xlsx workbook, whatever its name says.

    Of a workbook's visible sheets, the one with the most known headings is read. Between equals,
    it is the one that was open.
    """
    if not path.is_file():
        raise UsageError("error.missing_path", path=path)
    if path.stat().st_size > MAX_TABLE:
        raise UsageError("classroom.table_too_large", path=path, megabytes=MAX_TABLE // 10**6)
    try:
        data = path.read_bytes()
    except PermissionError:
        raise UsageError("classroom.unreadable", path=path) from None
    if data.startswith(b"PK\x03\x04"):
        tables = [Table.of(rows, headings) for rows in _sheets(data, path)]
        return max(tables, key=lambda table: (len(table.columns), bool(table.rows)))
    try:
        text = decode(data)[0].rstrip("\0\x1a")
    except NotTextError:
        raise UsageError("classroom.not_a_table", path=path) from None
    if data.startswith((b"%PDF", _OLD_EXCEL)) or re.search(r"[\0-\x08]", text):
        raise UsageError("classroom.not_a_table", path=path)
    return _csv(text, headings, path)


def _csv(text: str, headings: Headings, path: Path) -> Table:
    text = re.sub(r'(?i)\A"?sep=.*', "", text)

    def rows(source: str, delimiter: str, strict: bool) -> Iterator[Row]:
        reader = csv.reader(
            io.StringIO(source), delimiter=delimiter, skipinitialspace=True, strict=strict
        )
        line, lines = 1, source.split("\n")
        try:
            for cells in reader:
                yield Row(line, cells, "\n".join(lines[line - 1 : reader.line_num]))
                line = reader.line_num + 1
        except csv.Error:
            raise UsageError("classroom.quotes").at(path, line) from None

    def fitness(delimiter: str) -> tuple[int, int]:
        table = Table.of(rows(text[:20_000], delimiter, strict=False), headings)
        split = 0 if table.columns else sum(len(row.cells) > 1 for row in table.rows)
        return len(table.columns), split

    delimiter = max(";\t,|", key=fitness)
    # Strictly, because a quote left open would swallow the rows below it.
    padless = re.sub(rf'(?m)" +(?=[{delimiter}](?: *"|[^"]*$)|$)', '"', text)
    return Table.of(rows(padless, delimiter, strict=True), headings, delimiter)


def _sheets(data: bytes, path: Path) -> list[list[Row]]:
    """The rows of each visible sheet, the one that was open first."""
    import zipfile

    import openpyxl

    def cells(values: bool) -> list[list[Any]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
        sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()
        sheets.sort(key=lambda sheet: sheet is not book.active)
        return [list(islice(sheet.rows, MAX_ROWS)) for sheet in sheets]

    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(data)) as parts:
            if sum(part.file_size for part in parts.infolist()) > 5 * MAX_TABLE:
                raise ValueError(path)
            sheets = list(map(_rows, cells(values=True), cells(values=False)))
            return sheets or [[]]
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise UsageError("classroom.not_a_table", path=path) from None


def _rows(computed: list[Any], typed: list[Any]) -> list[Row]:
    """One sheet, from its two readings: with the values of its formulas, and with their text."""
    pairs = enumerate(zip(computed, typed, strict=True), 1)
    return [Row(line, list(map(_cell, values, texts))) for line, (values, texts) in pairs]


def _cell(computed: Any, typed: Any) -> str:
    """What the cell shows. A formula that was never computed, or that failed, stays as typed."""
    is_blank = computed.value is None and computed.data_type not in ("s", "str")
    value = typed.value if is_blank or computed.data_type == "e" else computed.value
    if type(value) in (int, float):
        return f"{100 * value:g} %" if "%" in computed.number_format else f"{value:.12g}"
    return "" if value is None else str(value)


def tidied(cell: str) -> str:
    # UTF-8 that a spreadsheet took for cp1252, then saved again.
    with contextlib.suppress(UnicodeError):
        cell = cell.encode("cp1252").decode("utf-8")
    cell = re.sub("[\ufeff\u200b]", "", unicodedata.normalize("NFC", cell))
    cell = re.sub(r"[^\S\n]+", " ", cell).strip()
    return re.sub(rf"^'(?={_FORMULA})", "", cell)


def number(text: str) -> Fraction | None:
    """`1,5` or `1.5`; None for anything else."""
    found = re.fullmatch(r"\d{1,6}([.,]\d{0,20})?|[.,]\d{1,20}", text, re.ASCII)
    return Fraction(text.replace(",", ".")) if found else None


def inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return f"'{text}" if re.match(_FORMULA, text) else text


def csv_text(rows: Iterable[Sequence[str]], delimiter: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def csv_bytes(rows: Iterable[Sequence[str]], say: Language) -> bytes:
    """As Excel expects it in that language: a byte-order mark, and semicolons in French."""
    safe = ([inert(cell) for cell in row] for row in rows)
    return codecs.BOM_UTF8 + csv_text(safe, ";" if say.code == "fr" else ",").encode()
