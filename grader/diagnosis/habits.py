"""Recognising one wrong formula when it is repeated, under other names, in a later question."""

import keyword
from itertools import takewhile

from grader.code.tokens import closing, tokens
from grader.diagnosis.draft import PUNCTUATION
from grader.diagnosis.mend import LineEdit

_SHORTEST_FORMULA = 5  # words and operators; with fewer, two mistakes may be alike by chance
_LOGIC = ("and", "or", "not")


def habits(edit: LineEdit, *, is_sql: bool) -> tuple[str, ...]:
    """The shapes, before and after, of the shortest stretches of formula that hold an edit."""
    was, now = (_terms(line, is_sql) for line in (edit.was, edit.now))
    if not was or not now or "\n" in edit.now or "range" in (*was, *now):
        return ()
    start = _shared(was, now)
    after = _shared(was[start:][::-1], now[start:][::-1])
    found: list[str] = []
    for left in range(start + 1):
        for right in range(after + 1):
            one, other = (terms[start - left : len(terms) - after + right] for terms in (was, now))
            if min(_length(one), _length(other)) >= _SHORTEST_FORMULA:
                found.append(" ".join([*one, "->", *other] if is_sql else _shape(one, other)))
                break
        if found and not right:
            break
    return tuple(found)


def _terms(line: str, is_sql: bool) -> list[str]:
    """The formula of a line, less its keyword or its target. `U[k - 1]` is one term."""
    run = tokens(line.strip().removesuffix(":").replace('"', " " if is_sql else '"'))
    if is_sql:
        return [token.text.lower() for token in run]
    terms, index = list[str](), 0
    while index < len(run):
        end = closing(run, index) if run[index].text == "[" and terms else None
        if end and terms[-1][:1].isalpha() and not keyword.iskeyword(terms[-1]):
            terms[-1] += "".join(token.text for token in run[index : end + 1])
            index = end
        elif run[index].text in ("=", "+=", "-=", "*=", "if", "elif", "while", "return"):
            terms = []
        else:
            terms.append(run[index].text)
        index += 1
    return terms


def _shared(one: list[str], other: list[str]) -> int:
    """How many terms both start with."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _length(terms: list[str]) -> int:
    return sum(term not in PUNCTUATION for term in terms)


def _shape(was: list[str], now: list[str]) -> list[str]:
    """With a number for each variable. Functions and modules keep their names."""
    terms, numbers = [*was, "->", *now], dict[str, str]()
    return [
        numbers.setdefault(term, f"x{len(numbers)}")
        if term[0].isalpha() and term not in _LOGIC and before != "." and after not in ("(", ".")
        else term
        for before, term, after in zip(["", *terms], terms, [*terms[1:], ""], strict=False)
    ]
