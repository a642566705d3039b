"""Slips that Python refuses to parse."""

import keyword
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from grader.code.recovery import AMBIGUOUS_TABS, is_valid
from grader.code.tokens import CLOSING, HEADERS, OPENING, Token, balance, closing, tokens
from grader.diagnosis.alignment import variables
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Draft, Splice

_DEEPEST, _MOST_TRIED, _MOST_KEPT = 4, 400, 20  # for one statement
_OPERAND = r"(\w+|\([^()]*\))"
# The kind of slip, what it looks like outside strings, and what was meant.
_REWRITES = [
    ("inequality", r"=\s*([<>!])(?!=)|([<>!]) +=", r"\1\2="),
    ("inequality", r"≤|⩽", "<="),
    ("inequality", r"≥|⩾", ">="),
    ("inequality", r"≠|<>|=/=|~=", "!="),
    ("single_equal", r"===|= +=", "=="),
    ("assignment", r":=|←|<-", "="),
    ("symbol", r"[×·]", "*"),
    ("symbol", r"÷", "/"),
    ("symbol", r"²", "**2"),
    ("symbol", r"³", "**3"),
    ("symbol", r"\* +\*", "**"),
    ("symbol", r"∈", " in "),
    ("symbol", rf"√{_OPERAND}", r"(\1)**0.5"),
    ("symbol", r"\bmod\b", "%"),
    ("symbol", r"\bdiv\b", "//"),
    ("symbol", r"(?<=[\w\]])\s*([-+])\1\s*$", r" \1= 1"),
    ("symbol", r"(?<=[\w\])])\s*;(?=\s*[\w(-])", ","),
    ("keyword", r"&&|\b(et|ET|AND|And)\b", " and "),
    ("keyword", r"\|\||\b(ou|OU|OR|Or)\b", " or "),
    ("keyword", r"(?<![\w)\]])!(?!=)|\b(non|NOT|Not)\b", " not "),
    ("keyword", r"\b(dans|IN|In)\b", "in"),
    ("keyword", r"^(for\s+\w+)\s*(?:=\s*|\s)(?=range\b)", r"\1 in "),
    ("else_if", r"^(?:else\s*if|elsif|else)\b(?=\s*[^:\s])", "elif"),
    ("else_if", r"^else\b[^:]+:", "else:"),
    (
        "colon",
        r"^((?:if|elif|else|for|while|def)\b.*?)\s*(?:[;,.]|\b(?:then|do|alors)\b)?$",
        r"\1:",
    ),
    ("colon", r"^((?:if|elif|else)\b[^:]*?)(?=\s+return\b)", r"\1:"),
    ("stray_sign", r"\s*[:.]$", ""),
    ("stray_sign", r"^return\s*[=:]", "return"),
    ("call_brackets", r"\b(range|print|len)\s+([^(:][^:]*)", r"\1(\2)"),
    ("index", r"^(\w+)\((.*?)\)(?=\s*[-+*/]?=(?!=))", r"\1[\2]"),
    ("abs_bars", r"\|([^|]+)\|", r"abs(\1)"),
    ("factorial", rf"{_OPERAND}!(?!=)", r"factorial(\1)"),
    ("comma", r"(?<=\d),(?=0\d)", "."),
    ("spaced_number", r"(?<=\d) (?=\d{3}\b)", ""),
]
_STARTERS = ["if", "elif", "else", "for", "while", "def", "return", "import", "break", "continue"]
_FRENCH = {"si": "if", "sinon": "else", "pour": "for", "retourner": "return", "renvoyer": "return"}


def syntax_slips(answer: AnswerText) -> Iterator[Draft]:
    """The ways to make the first statement that does not parse do so."""
    for clause in answer.python:
        code = answer.written(clause)
        if not stands_alone(code):
            for steps in _repairs(code, variables(answer)):
                draft, was = answer.draft, code
                for kind, now in steps:
                    splice = Splice(clause.start, clause.start + len(was), now)
                    draft, was = draft.changed(Change(kind, (splice,), code, is_slip=True)), now
                yield draft
            return
    if answer.problems[0].cause != AMBIGUOUS_TABS:  # which needs its own explanation
        yield from map(answer.draft.changed, _margins(answer))


def stands_alone(code: str) -> bool:
    """It would parse in the right place."""
    first = re.match(r"@|\w*", code)[0]  # type: ignore[index]
    if first in ("@", "try", "except", "finally", "match", "case"):
        return True
    before = "if 1: pass\n" if first in ("elif", "else") else ""
    return is_valid(
        f"{before}{code} pass" if code.endswith(":") and first in HEADERS else before + code
    )


def rewritten_outside_strings(code: str, pattern: str, meant: str) -> list[str]:
    """With every match rewritten, then with each alone."""
    masked = code
    for token in (token for token in tokens(code) if token.is_string):
        masked = masked[: token.start] + '"' * len(token.text) + masked[token.end :]

    def rewrite(chosen: list[re.Match[str]]) -> str:
        text = code
        for found in reversed(chosen):
            new = _expanded(meant, found, code)
            before, after = text[: found.start()], text[found.end() :]
            new = new.lstrip() if before.endswith(" ") else new
            text = before + (new.rstrip() if after.startswith(" ") else new) + after
        return text

    matches = list(re.finditer(pattern, masked, re.S))
    choices = [matches, matches[1:], *([found] for found in matches[:8])]
    return list(dict.fromkeys(rewrite(chosen) for chosen in choices if chosen))


def _expanded(meant: str, found: re.Match[str], code: str) -> str:
    """As `found.expand`, but with groups taken from the code, where strings are not masked."""
    return re.sub(r"\\(\d)", lambda group: code[slice(*found.span(int(group[1])))], meant)


def _repairs(code: str, names: list[str]) -> list[list[tuple[str, str]]]:
    """The shortest series of slips that make a statement parse, with the text after each."""
    level: dict[str, list[tuple[str, str]]] = {code: []}
    seen = {code}
    for _ in range(_DEEPEST):
        following = {}
        for text, steps in level.items():
            for kind, now in _rewrites(text, names):
                if now not in seen and len(seen) < _MOST_TRIED:
                    seen.add(now)
                    following[now] = [*steps, (kind, now)]
        if valid := [steps for text, steps in following.items() if stands_alone(text)]:
            return valid[:_MOST_KEPT]
        level = following
    return []


def _rewrites(code: str, names: list[str]) -> Iterator[tuple[str, str]]:
    run = tokens(code)
    if not run:
        return
    first, rest = run[0].text, code[run[0].end :]
    if not keyword.iskeyword(first) and first not in names:
        typed = _FRENCH.get(first.lower(), first.lower())
        for word in get_close_matches(typed, _STARTERS, n=1, cutoff=0.6):
            yield "keyword", word + rest
    for kind, pattern, meant in _REWRITES:
        if kind != "colon" or not code.endswith(":"):
            yield from ((kind, now) for now in rewritten_outside_strings(code, pattern, meant))
    for name in (name for name in names if name[:3].lower() == "lam" or name in ("l", "L")):
        yield from (("misspelt", n) for n in rewritten_outside_strings(code, r"\blambda\b", name))
    # The first `=` of a plain statement is its assignment.
    target, sign, value = ("", "", code) if keyword.iskeyword(first) else code.partition("=")
    for now in rewritten_outside_strings(value, r"(?<![=!<>:+*/%-])=(?![=<>!])", "=="):
        yield "single_equal", target + sign + now
    yield from _side_by_side(code, run)
    yield from (("bracket", now) for now in balanced(code, run))
    for quote in (token for token in run if token.text in ("'", '"')):
        ends = [token.end for token in reversed(run) if token.start > quote.start]
        starts = [token.start for token in reversed(run) if token.start < quote.start]
        yield from (
            ("quote", code[:at] + quote.text + code[at:]) for at in [*ends[:4], *starts[:3]]
        )


def _side_by_side(code: str, run: list[Token]) -> Iterator[tuple[str, str]]:
    """Two operands with nothing between them: `2n`, `(a + b)c`, `f(a b)`."""

    def is_operand(token: Token) -> bool:
        return token.is_number or (token.is_name and not keyword.iskeyword(token.text))

    gaps = [
        (one.end, other.start)
        for one, other in pairwise(run)
        if (is_operand(one) or one.text in (")", "]")) and is_operand(other)
    ]
    if run[0].text in HEADERS and ":" not in code:  # its block may be on the same line
        yield from (
            ("colon", f"{code[:start]}:{code[start:]}") for start, end in gaps if start < end
        )
    for kind, sign in (("implicit_product", "*"), ("missing_comma", ", ")):
        text = code
        for start, end in reversed(gaps):
            text = text[:start] + sign + text[end:]
        yield kind, text


def balanced(code: str, run: list[Token]) -> Iterator[str]:
    """With one bracket more, one fewer, or one of another kind, where that may set it right."""
    excess = balance(run)
    for index, token in enumerate(run):
        end = closing(run, index) if token.text in OPENING else None
        if end and not excess and OPENING.index(token.text) != CLOSING.index(run[end].text):
            twin = run[end]
            yield code[: twin.start] + CLOSING[OPENING.index(token.text)] + code[twin.end :]
            yield code[: token.start] + OPENING[CLOSING.index(twin.text)] + code[token.end :]
    for opening, ending in zip(OPENING, CLOSING, strict=True):
        count = sum((token.text == opening) - (token.text == ending) for token in run)
        if excess and count > 0:
            yield from (code[: t.end] + ending + code[t.end :] for t in reversed(run))
        surplus = opening if count > 0 else ending
        if excess and count:
            yield from (code[: t.start] + code[t.end :] for t in reversed(run) if t.text == surplus)
        if excess and count < 0:
            yield from (code[: t.start] + opening + code[t.start :] for t in run)


def _margins(answer: AnswerText) -> Iterator[Change]:
    """A line, or its block, set at a margin that fits. Python may notice one line late."""
    rows = [(answer.draft.line_at(clause.start), clause) for clause in answer.python]
    stop = answer.problems[0].line
    for (line, clause), (following, _) in pairwise(rows):
        if line == answer.problems[0].line and clause.words[0] in HEADERS:
            stop = following  # its block may be what is missing
    margins = {clause.indent + step for line, clause in rows if line <= stop for step in (0, 4)}
    suspects = [index for index, (line, _) in enumerate(rows) if line <= stop][-3:]
    for index in reversed(suspects):
        clause, size = rows[index][1], 1
        while index + size < len(rows) and rows[index + size][1].indent >= clause.indent:
            size += 1
        for margin in sorted(margins - {clause.indent}, key=lambda m: (abs(m - clause.indent), m)):
            for count in dict.fromkeys([*range(1, min(size, 8)), size, len(rows) - index]):
                splices = tuple(
                    Splice(answer.line_start(n), c.start, " " * (c.indent + margin - clause.indent))
                    for n, c in rows[index : index + count]
                    if not answer.text[answer.line_start(n) : c.start].strip()
                )
                change = Change("indent", splices, answer.written(clause), is_slip=True)
                if splices and _parses_further(answer, answer.draft.spliced(splices), stop):
                    yield change


def _parses_further(answer: AnswerText, draft: Draft, stop: int) -> bool:
    return all(problem.line > stop + 1 for problem in answer.of(draft).problems)
