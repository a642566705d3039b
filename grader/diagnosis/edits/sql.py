"""Edits of an SQL query, token by token."""

from collections.abc import Iterator
from itertools import combinations, groupby, pairwise

from grader.code.tokens import Clause, Token, depths
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.slips.sql import AGGREGATES, KEYWORDS

_SWAPS: dict[str, dict[str, str]] = {
    "<": {"<=": "strictness", ">": "reversed", ">=": "reversed"},
    "<=": {"<": "strictness", ">=": "reversed", ">": "reversed"},
    ">": {">=": "strictness", "<": "reversed", "<=": "reversed"},
    ">=": {">": "strictness", "<=": "reversed", "<": "reversed"},
    "=": {"<>": "reversed", "<=": "comparison", ">=": "comparison", "IS": "sql_null"},
    **{sign: {"=": "reversed", "IS NOT": "sql_null"} for sign in ("<>", "!=")},
    "+": {"-": "sign", "*": "operator"},
    "-": {"+": "sign"},
    "*": {"/": "operator", "+": "operator"},
    "/": {"*": "operator"},
    "AND": {"OR": "and_or"},
    "OR": {"AND": "and_or"},
    "DISTINCT": {"": "sql_no_distinct"},
    "DESC": {"ASC": "direction"},
    "ASC": {"DESC": "direction"},
    "WHERE": {"HAVING": "sql_having"},
    "HAVING": {"WHERE": "sql_having"},
    **{name: {other: "function" for other in AGGREGATES if other != name} for name in AGGREGATES},
}


def query_edits(answer: AnswerText) -> Iterator[Change]:
    for clause in answer.clauses:
        code = answer.written(clause)
        for kind, splices in (*_tokens(clause), *_lists(answer, clause), *_brackets(clause)):
            yield Change(kind, splices, code)
    run = answer.tokens
    tables = {name.text for name, after in pairwise(run) if after.text == "."}
    names = [token for token in run if token.is_name and token.text.upper() not in KEYWORDS]
    for token in names:
        alike = (name.text for name in names if (name.text in tables) == (token.text in tables))
        for other in dict.fromkeys(name for name in alike if name != token.text):
            yield Change("sql_column", (Splice(token.start, token.end, other),))
    for where, group in pairwise(answer.clauses):
        if (where.words[0], group.words[0]) == ("where", "group"):
            having = " HAVING" + answer.text[where.tokens[0].end : where.end]
            moved = Splice(where.start, where.end, ""), Splice(group.end, group.end, having)
            yield Change("sql_having", moved)
    for clause in answer.clauses[2:]:
        yield Change("sql_extra_clause", (Splice(clause.start, clause.end, ""),))


def _tokens(clause: Clause) -> Iterator[tuple[str, tuple[Splice, ...]]]:
    for token in clause.tokens:
        for other, kind in _SWAPS.get(token.text.upper(), {}).items():
            yield kind, (Splice(token.start, token.end, other),)
        if token.text.isdecimal() and len(token.text) < 10:
            for step in (1, -1):
                yield "constant", (Splice(token.start, token.end, str(int(token.text) + step)),)
        if token.text.upper() == "SELECT":
            yield "sql_distinct", (Splice(token.end, token.end, " DISTINCT"),)
    if clause.words[0] == "order":
        yield "direction", (Splice(clause.end, clause.end, " DESC"),)


def _lists(answer: AnswerText, clause: Clause) -> Iterator[tuple[str, tuple[Splice, ...]]]:
    """Two values or columns in each other's place, or one too many."""
    run = [token for token in clause.tokens if token.text.upper() not in ("VALUES", "BY")]
    run = run[1:-1] if clause.words[0] == "values" else run[1:]
    pairs = zip(run, depths(run), strict=True)
    groups = groupby(pairs, key=lambda pair: pair[0].text == "," and not pair[1])
    items: list[list[Token]] = [[t for t, _ in group] for is_comma, group in groups if not is_comma]
    spans = [(item[0].start, item[-1].end) for item in items[:10]]
    for one, other in combinations(spans, 2) if clause.words[0] != "select" else ():
        yield (
            "swapped",
            (Splice(*one, answer.text[slice(*other)]), Splice(*other, answer.text[slice(*one)])),
        )
    for index, (start, end) in enumerate(spans if spans[1:] else ()):
        dropped = (spans[index - 1][1], end) if index else (start, spans[1][0])
        yield "sql_extra_column", (Splice(*dropped, ""),)


def _brackets(clause: Clause) -> Iterator[tuple[str, tuple[Splice, ...]]]:
    """An OR that AND has taken apart."""
    run = clause.tokens
    for index in range(2, len(run) - 1):
        if clause.words[index] == "and" and "or" in clause.words:
            for first, last in ((run[index + 1], run[-1]), (run[1], run[index - 1])):
                yield (
                    "priority",
                    (Splice(first.start, first.start, "("), Splice(last.end, last.end, ")")),
                )
