"""Slips that parse, but where Python does not read a sign as mathematics does."""

import builtins
import keyword
import re
from collections.abc import Iterator, Sequence

from grader.code.tokens import Clause, closing, depths
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.slips.syntax import rewritten_outside_strings
from grader.sandbox.handle import Fault

_METHODS = "random|mean|sum|std|var|min|max|copy|sort|reverse|pop|show|median|count|keys|items"
_CALLED = "append|extend|insert|remove|pop|add|index|count"
# The kind of slip, what it looks like, and what was meant.
_SURELY_SLIPS = [
    ("caret", r"\^", "**"),
    ("comparison", r"^([\w.]+(?:\[.*\])?\s*)==", r"\1="),
    ("call_brackets", rf"(\.(?:{_CALLED})|\brange|\blen)\[(.*)\]", r"\1(\2)"),
    ("uncalled", rf"(\.(?:{_METHODS}))\b(?!\s*[.(\w])", r"\1()"),
]
_MAYBE_SLIPS = [
    ("uncalled", r"(?<![\w.])random\b(?!\s*[.(]| as | import )", "random()"),
    ("comma", r"(?<![\w.,])(\d+),(?=\d+\b(?![.,]))", r"\1."),
    ("augmented", r"^(\w+\s*)=(\+|-(?=\s))", r"\1\2="),
    ("keyword", r"&", " and "),
    ("keyword", r"\|", " or "),
    ("assignment", r"^(\w+\s*)<-", r"\1="),
]
_ON_AN_ERROR = [
    ("shape", r"\b(zeros|ones)\(([^(),]+,[^()]+)\)", r"\1((\2))"),
    ("eye", r"\b(eye|identity)\(\s*[(\[]([^(),]+),\s*\2[)\]]\s*\)", r"\1(\2)"),
    ("array", r"\barray\((.+,.+)\)", r"array([\1])"),
    ("double_index", r"(\w)\[([^\[\],]+),\s*([^\[\],]+)\]", r"\1[\2][\3]"),
    ("not_a_function", r"(\.(?:pi|e|inf|shape|size|T))\(\)", r"\1"),
    ("symbol", r"(?<=[\d)])\s*x\s*(?=[\d(])", " * "),
]


def misread_signs(answer: AnswerText) -> Iterator[tuple[Change, bool]]:
    """Wherever they are in the answer, each with whether it is surely a slip."""
    for rules in (_SURELY_SLIPS, _MAYBE_SLIPS):
        for kind, pattern, meant in rules:
            for change in _rewrites(answer, answer.python, kind, pattern, meant):
                yield change, rules is _SURELY_SLIPS
    for clause in answer.python:
        for token in clause.tokens:
            if (
                re.fullmatch(r"""["'].*\{[^\W\d].*\}.*""", token.text)
                and "format" not in clause.words
            ):
                splice = Splice(token.start, token.start, "f")
                yield Change("f_string", (splice,), token.text, is_slip=True), False
    for found in re.finditer(r"(?m)^import random( as \w+)?[ \t]*$", answer.text):
        splice = Splice(*found.span(), f"import numpy.random{found[1] or ' as random'}")
        yield Change("random_module", (splice,), is_slip=True), False


def sign_slips(answer: AnswerText, fault: Fault) -> Iterator[Change]:
    """Those that may explain an error, on the statement where Python stopped."""
    for clause in stopped_at(answer, fault):
        if "not callable" in fault.text and re.match(r"'(int|float|numpy\.\w+\d)'", fault.text):
            yield from _products(answer, clause)
        elif "not callable" in fault.text:
            yield from _other_brackets(answer, clause, "(", "index")
            yield from _products(answer, clause)
        if "not subscriptable" in fault.text:
            yield from _other_brackets(answer, clause, "[", "call_brackets")
        if fault.type in ("TypeError", "ValueError"):
            yield from _grouping_brackets(answer, clause)
            for kind, pattern, meant in _ON_AN_ERROR:
                yield from _rewrites(answer, [clause], kind, pattern, meant)


def stopped_at(answer: AnswerText, fault: Fault) -> list[Clause]:
    """The innermost of the answer's statements that were running."""
    line_at = answer.draft.line_at
    for line in (fault.line, *reversed(fault.stack)):
        if found := [c for c in answer.python if line_at(c.start) <= line <= line_at(c.end)]:
            return found
    return []


def _rewrites(
    answer: AnswerText, clauses: Sequence[Clause], kind: str, pattern: str, meant: str
) -> Iterator[Change]:
    """In all these statements at once, then in each place alone."""
    options = [
        [Splice(clause.start, clause.end, now) for now in texts]
        for clause in clauses
        if re.search(pattern, code := answer.written(clause))
        and (texts := rewritten_outside_strings(code, pattern, meant))
    ]
    if options[1:]:
        yield Change(kind, tuple(splices[0] for splices in options), is_slip=True)
    yield from (Change(kind, (s,), is_slip=True) for splices in options for s in splices)


def _follows_operand(clause: Clause, index: int) -> bool:
    before = clause.tokens[index - 1]
    is_name = before.is_name and not keyword.iskeyword(before.text)
    return index > 0 and (is_name or before.is_number or before.text in (")", "]"))


def _swapped(clause: Clause, index: int, pair: str) -> list[Splice]:
    end = closing(clause.tokens, index)
    ends = zip((clause.tokens[index], clause.tokens[end or index]), pair, strict=True)
    return [Splice(token.start, token.end, new) for token, new in ends] if end else []


def _other_brackets(answer: AnswerText, at: Clause, bracket: str, kind: str) -> Iterator[Change]:
    """`L(i)` for `L[i]`, or the other way round, wherever the answer has it after that name."""
    indexes = [i for i, word in enumerate(at.words) if word == bracket and _follows_operand(at, i)]
    for name in dict.fromkeys(at.words[index - 1] for index in indexes):
        splices = [
            splice
            for clause in (answer.python if name.isidentifier() else [at])
            for index in range(1, len(clause.words))
            if clause.words[index - 1 : index + 1] == (name, bracket) and clause.words[0] != "def"
            for splice in _swapped(clause, index, "[]" if bracket == "(" else "()")
        ]
        if splices and not (bracket == "(" and hasattr(builtins, name)):
            yield Change(kind, tuple(splices), answer.written(at), is_slip=True)


def _grouping_brackets(answer: AnswerText, clause: Clause) -> Iterator[Change]:
    """Square brackets that group terms, as in `2 * [a + b]`."""
    levels = depths(clause.tokens)
    for index, word in enumerate(clause.words):
        end = closing(clause.tokens, index) if word == "[" else None
        if end and end > index + 2 and not _follows_operand(clause, index):
            inside = zip(clause.words[index:end], levels[index:end], strict=True)
            if not {(",", levels[index] + 1), ("for", levels[index] + 1)}.intersection(inside):
                splices = tuple(_swapped(clause, index, "()"))
                yield Change("grouping", splices, answer.written(clause), is_slip=True)


def _products(answer: AnswerText, clause: Clause) -> Iterator[Change]:
    """`r(1 - u)`, `2(n + 1)` or `(a)(b)`."""
    for index, token in enumerate(clause.tokens):
        # A variable that has taken the name of a function was not meant as a factor.
        is_function = hasattr(builtins, clause.words[index - 1])
        if token.text == "(" and _follows_operand(clause, index) and not is_function:
            splice = Splice(clause.tokens[index - 1].end, token.start, "*")
            yield Change("implicit_product", (splice,), answer.written(clause), is_slip=True)
