"""Running SQL on a fresh SQLite database.

These functions are sent to the worker as code, so each imports what it needs.
"""

from typing import Any

MOST_ROWS = 5000
_MOST_THOUSAND_STEPS = 5000  # of SQLite's virtual machine, so that load changes nothing


def execute(query: Any, script: str, mode: str) -> dict[str, Any]:
    """`mode` is "rows", "tables", or "ties": the rows, with ties sorted one way, then the other."""
    import itertools
    import sqlite3

    base = sqlite3.connect(":memory:", isolation_level=None)
    try:
        base.execute("PRAGMA temp_store = MEMORY")
        base.executescript(script)
        found: dict[str, Any] = {"before": _tables(base)}
        if not isinstance(query, str):
            return {"error": "text"}
        query = _retyped(query)
        refused = sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_PRAGMA
        deny, allow = sqlite3.SQLITE_DENY, sqlite3.SQLITE_OK
        ticks = itertools.count()
        base.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 100_000)
        base.set_authorizer(lambda action, *_: deny if action in refused else allow)
        base.set_progress_handler(lambda: next(ticks) > _MOST_THOUSAND_STEPS, 1000)
        try:
            statement = ""
            for piece in query.split(";"):
                statement += piece + ";"
                if sqlite3.complete_statement(statement):
                    found |= _rows(base, statement)
                    statement = ""
            found |= _rows(base, statement[:-1])
            base.set_authorizer(None)
            if mode == "tables":
                found["after"] = _tables(base)
        except (sqlite3.Error, ValueError, OverflowError) as error:
            return {"error": "sql", "text": str(error)}
        if mode == "ties" and "rows" in found:
            found |= _ties(base, found["statement"], len(found["columns"]))
        found.pop("statement", None)
        return found
    finally:
        base.close()


def _retyped(query: str) -> str:
    """With the plain spaces and straight quotes that the student meant."""
    import re

    # Word processors and French keyboards add unbreakable spaces, which only a text may keep.
    query = re.sub("('[^']*')|[\xa0\u202f]", lambda found: found[1] or " ", query)
    # They curl the quotes too. Between two letters, one is an apostrophe.
    text = r"(?:[^‘’“”»']|(?<=\w)['’](?=\w))*+"
    curled = rf"""('[^']*'|"[^"]*"|--.*)|[‘’“”«]({text})[‘’“”»']"""
    query = re.sub(curled, lambda found: found[1] or _quoted(found[2], found[0][0]), query)
    if query.count("'") % 2:
        query = re.sub(r"’(?!\w)", "'", query, count=1)
    return query


def _quoted(text: str, opening: str) -> str:
    inside = text.strip() if opening == "«" else text
    return "'" + inside.replace("’", "'").replace("'", "''") + "'"


def _ties(base: Any, statement: str, width: int) -> dict[str, Any]:
    """The rows of a sorted query, once every column is added to its ORDER BY, each way."""
    import re

    text = re.sub(r"('[^']*')|--.*", r"\1", statement).strip("; \t\r\n")
    parts = re.fullmatch(r"(?is)(.*\bORDER\s+BY\b)(.*?)(\bLIMIT\b[^()]*)?", text)
    if not parts or parts[2].count("(") != parts[2].count(")"):  # a subquery's ORDER BY
        return {}
    head, limit = parts[1] + parts[2], parts[3] or ""
    keys = ("".join(f", {i + 1} {way}" for i in range(width)) for way in ("ASC", "DESC"))
    return {"ties": [_rows(base, f"{head}{more} {limit}")["rows"] for more in keys]}


def _rows(base: Any, statement: str) -> dict[str, Any]:
    cursor = base.execute(statement)
    if cursor.description is None:
        return {}
    columns = [column[0] for column in cursor.description]
    return {"columns": columns, "rows": cursor.fetchmany(MOST_ROWS + 1), "statement": statement}


def _tables(base: Any) -> dict[str, Any]:
    tables = {}
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    for (name,) in base.execute(listing).fetchall():
        quoted = '"' + name.replace('"', '""') + '"'
        columns = base.execute(f"PRAGMA table_info({quoted})").fetchall()
        links = base.execute(f"PRAGMA foreign_key_list({quoted})").fetchall()
        tables[name.lower()] = {
            "columns": [column[1].lower() for column in columns],
            "types": [column[2].upper() for column in columns],
            "primary": sorted(column[1].lower() for column in columns if column[5]),
            "foreign": [(key[3].lower(), key[2].lower(), (key[4] or "").lower()) for key in links],
            "rows": base.execute(f"SELECT * FROM {quoted}").fetchmany(MOST_ROWS + 1),
        }
    return tables
