"""Slips in an SQL query."""

import re
from collections.abc import Iterator
from itertools import pairwise

from grader.attempts.attempt import FailedCase
from grader.code.tokens import Clause, Token, balance, depths
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Draft, Splice
from grader.diagnosis.slips.names import near
from grader.diagnosis.slips.syntax import balanced, syntax_slips
from grader.messages import Message

_WORDS = (
    "SELECT DISTINCT FROM WHERE INNER JOIN ON AS AND OR NOT IN IS NULL LIKE BETWEEN GROUP ORDER BY "
    "HAVING ASC DESC LIMIT INSERT INTO VALUES UPDATE SET DELETE CREATE TABLE PRIMARY FOREIGN KEY "
    "REFERENCES INTEGER TEXT REAL UNION INTERSECT EXCEPT COUNT SUM AVG MIN MAX"
)
KEYWORDS = _WORDS.split()
_FRENCH = {
    "ET": "AND",
    "OU": "OR",
    "NON": "NOT",
    "SOMME": "SUM",
    "MEAN": "AVG",
    "MOYENNE": "AVG",
    "CROISSANT": "ASC",
    "DECROISSANT": "DESC",
    "DÉCROISSANT": "DESC",
}
_REWRITES = [
    ("comma", r"(?<![\w.])(\d+),(?=\d)", r"\1."),
    ("inequality", r"=\s*([<>])|([<>]) +=", r"\1\2="),
    ("inequality", r"≤|⩽", "<="),
    ("inequality", r"≥|⩾", ">="),
    ("inequality", r"≠", "<>"),
    ("symbol", r"×|(?<=\w )x(?= \w)", "*"),
    ("spaced_number", r"(?<=\d) (?=\d{3}\b)", ""),
    ("sql_keyword", r"\s*&&?\s*", " AND "),
    ("sql_keyword", r"(?i)^(ORDER|GROUP)\s+(?!BY\b)", r"\1 BY "),
    ("sql_keyword", r"(?i)\b(ORDER|GROUP)_?BY\b", r"\1 BY"),
    ("sql_keyword", r"(?i)^DELETE\s+(?:\*\s*)?(?:FROM\s+)?", "DELETE FROM "),
    ("sql_keyword", r"(?i)^INSERT\s+(?!INTO\b)", "INSERT INTO "),
    ("sql_keyword", r"(?i)\bCOUNT\s*\*", "COUNT(*)"),
    ("sql_list", r"(?i)(?<=\S)\s+AND\b", ","),
    ("stray_sign", r"\s*[,:]$", ""),
    ("implicit_product", r"(?<![\w.])(\d+(?:\.\d+)?)(?=[^\W\d_])", r"\1*"),
]
AGGREGATES = ("COUNT", "SUM", "AVG", "MIN", "MAX")
_BEFORE_A_TEXT = ("=", "==", "<>", "!=", "LIKE", "(")
_LISTS = ("select", "set", "order", "group")


def sql_error(failed: FailedCase) -> Message | None:
    """Why SQLite refused the query, if it did."""
    reason = failed.failure.reason
    return reason if isinstance(reason, Message) and "sql_error" in reason.key else None


def unquoted_query(answer: AnswerText) -> Iterator[Draft]:
    """The query is not a Python string: its quotes are missing, or clash with those inside it."""
    first, last = answer.python[0], answer.python[-1]
    if first.tokens[2:]:
        start = first.tokens[2].start
        query = answer.text[start : last.end]
        if found := re.match(r"""(["'])\1\1|["']""", query):
            query = query.removeprefix(found[0]).removesuffix(found[0])
        splice = Splice(start, last.end, f'"""{query} """')
        yield answer.draft.changed(Change("sql_string", (splice,), is_slip=True))
    yield from syntax_slips(answer)


def query_slips(answer: AnswerText, failed: FailedCase) -> Iterator[Change]:
    error = sql_error(failed)
    for clause in answer.clauses:
        code = answer.written(clause)
        for kind, now in _rewrites(code, clause, is_refused=bool(error)):
            if now != code:
                yield Change(kind, (Splice(clause.start, clause.end, now),), is_slip=True)
    if error:
        # The script that makes the database has the names of its tables and columns.
        script = " ".join(str(arg) for call in failed.calls[-1:] for arg in call.args[:1])
        names = set(re.findall(r"[^\W\d]\w*", re.sub(r"'[^']*'", "", script)))
        yield from _words(answer, names)


def _rewrites(code: str, clause: Clause, *, is_refused: bool) -> Iterator[tuple[str, str]]:
    for kind, pattern, meant in _REWRITES:
        if kind != "sql_list" or clause.words[0] in _LISTS:
            yield kind, re.sub(pattern, meant, code)
            for found in list(re.finditer(pattern, code))[:8]:
                yield kind, code[: found.start()] + found.expand(meant) + code[found.end() :]
    run = [Token(t.text, t.start - clause.start, t.end - clause.start) for t in clause.tokens]
    if clause.words[0] in _LISTS:
        for one, other in pairwise(run):
            is_item = other.text.upper() not in KEYWORDS or other.text.upper() in AGGREGATES
            if one.is_name and one.text.upper() not in KEYWORDS and other.is_name and is_item:
                yield "missing_comma", f"{code[: one.end]},{code[one.end :]}"
    if not is_refused:
        return
    if balance(run):
        yield from (("bracket", now) for now in balanced(code, run))
    if clause.words[0] == "values" and "(" not in clause.words and run[1:]:
        yield "bracket", f"{code[: run[1].start]}({code[run[1].start :]})"
    for quote in (token for token in run if token.text == "'"):
        ends = [token.end for token in run if token.start > quote.start]
        starts = [token.start for token in reversed(run) if token.start < quote.start]
        yield from (("quote", f"{code[:at]}'{code[at:]}") for at in [*ends[:6], *starts[:3]])


def _words(answer: AnswerText, names: set[str]) -> Iterator[Change]:
    """A word that is neither SQL nor in the database is misspelt, or is a text with no quotes."""
    known = {word.lower() for word in (*KEYWORDS, *names)}
    run = answer.tokens
    unknown = [token for token in run if token.is_name and token.text.lower() not in known]
    for text in dict.fromkeys(token.text for token in unknown):
        keywords = [_FRENCH[text.upper()]] if text.upper() in _FRENCH else near(text, KEYWORDS)
        meanings = [
            ("misspelt", name) for name in near(text, names) if name.upper() not in KEYWORDS
        ]
        for kind, meant in [*meanings, *(("sql_keyword", word) for word in keywords)]:
            splices = tuple(Splice(t.start, t.end, meant) for t in unknown if t.text == text)
            yield Change(kind, splices, is_slip=True)
    for index, (token, depth) in enumerate(zip(run, depths(run), strict=True)):
        before = run[index - 1].text.upper()
        if token in unknown and (before in _BEFORE_A_TEXT or (depth and before == ",")):
            last = index
            while last + 1 < len(run) and _goes_on(run[last + 1]):
                last += 1
            text = answer.text[token.start : run[last].end]
            splice = Splice(token.start, run[last].end, f"'{text}'")
            yield Change("sql_quotes", (splice,), is_slip=True)


def _goes_on(token: Token) -> bool:
    return token.text == "-" or (token.is_name and token.text.upper() not in KEYWORDS)
