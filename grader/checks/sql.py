"""SQL queries, judged by what they give on several databases."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise, product
from typing import Any

from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Answer
from grader.checks.database import MOST_ROWS, execute
from grader.errors import ExerciseError
from grader.messages import Message, printable

Row = tuple[Any, ...]
SqlResult = dict[str, Any]
Columns = Mapping[str, Sequence[Any]]

_SHOWN, _SHOWN_DATA = 10, 30
_ERRORS = {
    "column": r"no such column: (.*)",
    "table": r"no such table: (.*)",
    "function": r"no such function: (.*)",
    "ambiguous": r"ambiguous column name: (.*)",
    "syntax": r'near "(.*)": syntax error',
    "quote": r"""unrecognized token: "('.{0,19}).*""",
    "token": r'unrecognized token: "([^"]{0,20}).*',
    "incomplete": r"incomplete input()",
    "aggregate": r"misuse of aggregate(?: function|:) (\w+).*",
    "unique": r"UNIQUE constraint failed: (.*)",
    "foreign": r"FOREIGN KEY constraint failed()",
    "values": r"(?:table \S+ has \d+ columns but \d+ values were supplied|\d+ values for .*)()",
    "no_column": r"table \S+ has no column named (.*)",
    "not_null": r"NOT NULL constraint failed: (.*)",
    "mismatch": r"datatype mismatch()",
    "having": r"(?:a GROUP BY clause is required before HAVING|HAVING clause on a non-agg.*)()",
    "exists": r"table (.*) already exists",
    "endless": r"interrupted()",
}
# The families of declared types. The first that matches counts, as in SQLite.
_TYPES = {
    "INT|BOOL": "INTEGER",
    "CHAR|CLOB|TEXT|DATE|TIME": "TEXT",
    "REAL|FLOA|DOUB|DEC|NUM": "REAL",
}


def same_rows(
    answer: Answer,
    expected: Answer | Sequence[Row],
    databases: Iterable[str],
    *,
    ordered: bool = False,
) -> None:
    """The query selects these rows, or the reference's, on the database that each script makes."""
    if isinstance(expected, Answer):
        results = _results(answer, expected, databases, mode="rows", model_mode="ties")
    else:
        given = _literal(expected)
        literal: SqlResult = {"rows": given, "ties": [given, given]}
        if given:
            literal["columns"] = given[0]  # only their number is read
        results = [(own, own | literal) for own in _runs(answer, databases, "rows")]
    for _, model in results:
        if "rows" not in model or (ordered and "ties" not in model):
            raise ExerciseError("checks.sql_bad_reference")
        if "ties" in model and _bag(model["ties"][0]) != _bag(model["ties"][1]):
            raise ExerciseError("checks.sql_tie_at_limit")
    if any("rows" not in own for own, _ in results):
        raise Failure(Message("checks.sql_no_select"), behaviour="no select")
    behaviour = [sorted(_bag(map(_unordered, own["rows"])).items()) for own, _ in results]
    for own, model in results:
        width, wanted = len(model["columns"]), model["rows"]
        if len(own["columns"]) != width:
            names = printable(", ".join(own["columns"]), 200)
            reason = Message(
                "checks.sql_width", count=len(own["columns"]), expected=width, names=names
            )
            raise Failure(reason, behaviour=behaviour)
        fits = _arrangements(own["rows"], wanted, width)
        header, rows = (_arranged(part, fits[0]) for part in ([own["columns"]], own["rows"]))
        if _bag(rows) != _bag(wanted):
            raise _difference(header[0], rows, wanted, behaviour, data=model["before"])
        if ordered and not any(_is_sorted(_arranged(own["rows"], f), *model["ties"]) for f in fits):
            cells = [printable(name, 30) for name in header[0]], *map(_cells, rows[:_SHOWN])
            sequences = [[_unordered(row) for row in own["rows"]] for own, _ in results]
            raise Failure(Message("checks.sql_order"), picture=Picture(cells), behaviour=sequences)


def same_tables(
    answer: Answer, expected: Answer | Mapping[str, Columns], databases: Iterable[str]
) -> None:
    """The query leaves these columns, or else the tables and keys that the reference's does."""
    if isinstance(expected, Answer):
        results = _results(answer, expected, databases, mode="tables", model_mode="tables")
    else:
        results = [_narrowed(own, expected) for own in _runs(answer, databases, "tables")]
    behaviour = [
        {name: sorted(map(_unordered, table["rows"])) for name, table in own["after"].items()}
        for own, _ in results
    ]
    for own, model in results:
        tables, wanted = own["after"], model["after"]
        if unmatched := tables.keys() ^ wanted.keys():
            missing = wanted.keys() - tables.keys()
            name = min(missing or unmatched)
            key = "checks.sql_table_extra" if name in tables else "checks.sql_table_missing"
            raise Failure(Message(key, name=printable(name, 60)), behaviour=(key, name))
        for name, table in wanted.items():
            found, due = _declaration(tables, name), _declaration(wanted, name)
            for aspect in due:
                if found[aspect] != due[aspect]:
                    reason = Message(
                        f"checks.sql_{aspect}",
                        name=name,
                        obtained=printable(", ".join(found[aspect])) or Message("checks.nothing"),
                        expected=", ".join(due[aspect]) or Message("checks.nothing"),
                    )
                    raise Failure(reason, behaviour=(aspect, found[aspect]))
            order = [tables[name]["columns"].index(column) for column in table["columns"]]
            rows = _arranged(tables[name]["rows"], order)
            if _bag(rows) != _bag(table["rows"]):
                before = {name: model["before"][name]} if name in model["before"] else {}
                raise _difference(
                    table["columns"], rows, table["rows"], behaviour, data=before, table=name
                )


def _results(
    answer: Answer, reference: Answer, databases: Iterable[str], *, mode: str, model_mode: str
) -> list[tuple[SqlResult, SqlResult]]:
    scripts = _scripts(databases)
    models = reference.through(execute).map([(script, model_mode) for script in scripts])
    if any("error" in model for model in models):
        raise ExerciseError("checks.sql_bad_reference")
    return list(zip(_runs(answer, scripts, mode), models, strict=True))


def _scripts(databases: Iterable[str]) -> list[str]:
    scripts = [databases] if isinstance(databases, str) else list(databases)
    if not scripts:
        raise ExerciseError("checks.no_input")
    return scripts


def _runs(answer: Answer, databases: Iterable[str], mode: str) -> Iterator[SqlResult]:
    for script in _scripts(databases):
        own = answer.through(execute)(script, mode)
        if own.get("error") == "text":
            raise Failure(Message("checks.sql_not_text", name=answer.name), behaviour="not text")
        if "error" in own:
            reason = explained(own["text"])
            raise Failure(reason, behaviour=(reason.key, str(reason.params["name"]).lower()))
        if len(own.get("rows", ())) > MOST_ROWS:
            raise Failure(Message("checks.sql_too_many", most=MOST_ROWS), behaviour="too many")
        yield own


def _literal(lines: Iterable[Any]) -> list[Row]:
    """The rows or the columns that an author wrote out."""
    found = [tuple(line) if isinstance(line, list | tuple) else None for line in lines]
    kept = [line for line in found if line is not None]
    if kept != found or len(set(map(len, kept))) > 1:
        raise ExerciseError("checks.sql_bad_literal")
    return kept


def _narrowed(own: SqlResult, expected: Mapping[str, Columns]) -> tuple[SqlResult, SqlResult]:
    """The answer's result and a model, both with only the tables and columns that are listed."""
    if not expected or not all(isinstance(t, Mapping) and t for t in expected.values()):
        raise ExerciseError("checks.sql_bad_literal")
    tables, wanted = {}, {}
    for name, columns in ((name.lower(), columns) for name, columns in expected.items()):
        names = [column.lower() for column in columns]
        wanted[name] = _bare(names, list(zip(*_literal(columns.values()), strict=True)))
        if table := own["after"].get(name):
            tables[name] = _bare(table["columns"], table["rows"])
            if set(names) <= set(table["columns"]):
                order = list(map(table["columns"].index, names))
                tables[name] = _bare(names, _arranged(table["rows"], order))
    return {"after": tables}, {"before": own["before"], "after": wanted}


def _bare(columns: list[str], rows: list[Row]) -> SqlResult:
    """A table with no declared type or key."""
    types = [""] * len(columns)
    return {"columns": columns, "rows": rows, "types": types, "primary": [], "foreign": []}


def explained(error: str) -> Message:
    for name, pattern in _ERRORS.items():
        if found := re.fullmatch(pattern, error, re.DOTALL):
            if name == "syntax" and found[1] == ";":
                name = "incomplete"
            return Message(f"checks.sql_error_{name}", name=printable(found[1], 60))
    return Message("checks.sql_error", name=printable(error, 200))


def _rounded(cell: Any) -> Any:
    return float(f"{cell:.10g}") if isinstance(cell, float) and not cell.is_integer() else cell


def _bag(rows: Iterable[Row]) -> Counter[Row]:
    return Counter(tuple(map(_rounded, row)) for row in rows)


def _unordered(row: Row) -> Row:
    return tuple(sorted(_cells(row)))


def _arranged(rows: list[Row], order: Sequence[int]) -> list[Row]:
    return [tuple(row[index] for index in order) for row in rows]


def _arrangements(rows: list[Row], wanted: list[Row], width: int) -> list[tuple[int, ...]]:
    """The orders of the columns that give the wanted rows, or else the one that comes nearest."""
    own, due = ([_bag(_arranged(table, [i])) for i in range(width)] for table in (rows, wanted))
    choices = product(*([i for i in range(width) if own[i] == column] for column in due))
    orders = [order for order in islice(choices, 50_000) if len(set(order)) == width]
    bag = _bag(wanted)
    if fits := [order for order in orders[:120] if _bag(_arranged(rows, order)) == bag]:
        return fits
    nearest: list[int] = []
    for place, column in enumerate(due):
        free = (i for i in range(width) if i not in nearest)
        nearest.append(max(free, key=lambda i: ((own[i] & column).total(), i == place)))
    return [tuple(nearest)]


def _is_sorted(rows: list[Row], rising: list[Row], falling: list[Row]) -> bool:
    """A run of tied rows ends where both ways of breaking ties have given the same rows."""
    cuts, balance = [0], Counter[Row]()
    for index, (one, other) in enumerate(zip(rising, falling, strict=True)):
        balance.update([one])
        balance.subtract([other])
        if not any(balance.values()):
            cuts.append(index + 1)
            balance.clear()
    return all(_bag(rows[a:b]) == _bag(rising[a:b]) for a, b in pairwise(cuts))


def _declaration(tables: SqlResult, name: str) -> dict[str, list[str]]:
    table = tables[name]
    kinds = [
        next((family for words, family in _TYPES.items() if re.search(words, kind)), kind or "?")
        for kind in table["types"]
    ]
    links = [
        f"{column} → {target}({to or ', '.join(tables.get(target, {}).get('primary', ()))})"
        for column, target, to in table["foreign"]
    ]
    return {
        "columns": sorted(table["columns"]),
        "types": sorted(map(" ".join, zip(table["columns"], kinds, strict=True))),
        "primary": table["primary"],
        "foreign": sorted(links),
    }


def _cells(row: Row) -> list[str]:
    return [printable(cell_text(value), 30) for value in row]


def cell_text(value: Any) -> str:
    if value is None:
        return "NULL"
    return f"{value:.10g}" if type(value) is float else str(value)


def _difference(
    header: Sequence[str],
    rows: list[Row],
    wanted: list[Row],
    behaviour: object,
    *,
    data: SqlResult,
    table: str = "",
) -> Failure:
    """For the rows of a result, or of a `table`. `data` holds the tables that they come from."""
    extra, missing = _bag(rows) - _bag(wanted), _bag(wanted) - _bag(rows)
    is_repeat = not missing and extra.keys() <= _bag(wanted).keys()
    extra_key = "checks.sql_repeats" if is_repeat else "checks.sql_extra"
    reason = Message(
        "checks.sql_rows",
        what=Message("checks.sql_after", name=table) if table else Message("checks.sql_result"),
        extra=Message(extra_key, count=extra.total()) if extra else "",
        missing=Message("checks.sql_missing", count=missing.total()) if missing else "",
    )
    grid = [["", *(printable(name, 30) for name in header)]]
    for sign, bag in (("+", extra), ("-", missing)):
        grid += [[sign, *_cells(row)] for row in islice(bag.elements(), _SHOWN // 2)]
    marked = [(index, 0) for index in range(1, len(grid))]
    if data and sum(len(source["rows"]) for source in data.values()) <= _SHOWN_DATA:
        reason = Message("checks.sql_with_data", reason=reason)
        for name, source in data.items():
            grid += [[], [name, *source["columns"]], *(["", *_cells(r)] for r in source["rows"])]
    return Failure(reason, picture=Picture(grid, marked), behaviour=behaviour)
