"""A value in a sentence or in a formula, as a mathematician writes it: no `+ -3`, and no `1x`.

Each function takes the text on both sides of the value. It returns the text up to the end of the
value, and what is left to read.
"""

import re
from decimal import Decimal
from fractions import Fraction

Number = int | float | Fraction

_SPACE = r"(?:\s|\\[,;:! ])*"
_RELATIONS = r"[lg]eq?|[lg]eqslant|neq?|to|mapsto|in|approx|sim|equiv|iff|implies|q?quad|mid"
_FUNCTIONS = r"ln|log|exp|sin|cos|tan|arctan"
_LETTERS = r"alpha|beta|gamma|delta|theta|lambda|mu|sigma|pi|omega|ell|varphi|varepsilon"
_SIGN = re.compile(r"\s*([+-])\s*\Z")
# What comes before a term that opens a sum, and what comes after any term.
_OPENING = re.compile(
    rf"(\A|[$=<>(\[{{,;:&|]|\\\\|\\({_RELATIONS})|\\(begin|text)\{{[^{{}}]*\}}){_SPACE}\Z"
)
_END = rf"(?={_SPACE}(\Z|[-+$=>,;.)}}\]&]|<(?!<)|\\[\\)\]]|\\(right|end|text|{_RELATIONS})\b))"
_PRODUCT = re.compile(rf"([*/]|\\(times|cdot|div|{_FUNCTIONS})){_SPACE}\Z")
_DIGITS = re.compile(rf"(?<![\^_\d])\d+{_SPACE}\Z")
_MULTIPLIED = re.compile(
    rf"{_SPACE}(?=[A-Za-z(]|\\left\(|\\mathrm\{{e\}}|\\(?:{_FUNCTIONS}|{_LETTERS})(?![A-Za-z])"
    r"|\\(?:sqrt|sum|prod|int|[dt]?frac|binom|mathbb|begin)(?![A-Za-z]))"
)
_GROUP = r"\{[^{}]*\}"
_FACTOR = (
    rf"[A-Za-z]|\([^()]*\)|\\(?:{_FUNCTIONS}|{_LETTERS})(?![A-Za-z])"
    rf"|\\(?:sqrt|mathrm){_GROUP}|\\[dt]?frac{_GROUP}{_GROUP}"
)
_MONOMIAL = re.compile(rf"(?:{_SPACE}(?:{_FACTOR})(?:[_^](?:\w|{_GROUP}))*)*+{_END}")
_POWER = re.compile(r"(?<![\\_A-Za-z])[A-Za-z]\^\{?\Z|(?<!_)[\d)]\^\{?\Z")


def in_formula(before: str, value: object, after: str) -> tuple[str, str]:
    if isinstance(value, bool) or not isinstance(value, Number):
        return before + _latex(value), after
    if value == 1 and _POWER.search(before):
        if before[-1] == "^":
            return before[:-1], after
        if after[:1] == "}":
            return before[:-2], after[1:]
    if re.search(r"[\^_]\s*\Z", before):
        return f"{before}{{{_latex(value)}}}", after
    if _DIGITS.search(before):
        before = before.rstrip() + r" \times "
    if re.match(rf"{_SPACE}(\d|<<|\\[dt]?frac\{{?\d+\}}?\{{?\d)", after):
        after = r" \times " + after.lstrip()
    if re.match(r"\s*[\^!]", after):
        is_bare = value >= 0 and value == int(value)
        return before + (_latex(value) if is_bare else _bracketed(value)), after
    argument = _MONOMIAL.match(after)
    if re.search(rf"\\({_FUNCTIONS}){_SPACE}\Z", before) and argument and argument[0]:
        return _term(f"{before.rstrip()}(", value, f"{argument[0]}){after[argument.end() :]}")
    sign = _SIGN.search(before)
    if _PRODUCT.search(before[: sign.start()]) if sign else not _OPENING.search(before):
        return before + (_bracketed(value) if value < 0 else _latex(value)), after
    return _term(before, value, after)


def in_sentence(before: str, value: object, after: str) -> tuple[str, str]:
    if isinstance(value, bool) or not isinstance(value, Number):
        return before + str(value), after
    digits = str(abs(value)) if isinstance(value, Fraction) else _digits(abs(value), ",")
    if digits == "1" and re.match(r"[xyznktuv](?![^\W_]|['’])", after):
        digits = ""
    if value < 0 and (sign := re.search(r"(?<=\S )[-+−](?= \Z)", before)):
        return f"{before[: sign.start()]}{'−' if sign[0] == '+' else '+'} {digits}", after
    return before + ("−" if value < 0 else "") + digits, after


def _term(before: str, value: Number, after: str) -> tuple[str, str]:
    """The value opens a term of a sum, and its sign joins the one before it."""
    sign = _SIGN.search(before)
    left = before[: sign.start()] if sign else before
    is_first = not sign or bool(_OPENING.search(left))
    if value == 0 and (term := _MONOMIAL.match(after)):
        rest = after[term.end() :]
        if not is_first:
            return left, rest
        if term[0] and re.match(r"\s*[+-]", rest):
            return _spaced(left), re.sub(r"\A\s*(\+\s*)?", "", rest)
        return f"{_spaced(left) if sign else before}0", rest
    is_negative = (value < 0) != bool(sign and sign[1] == "-")
    if not is_first:
        before = f"{left} {'-' if is_negative else '+'} "
    elif sign or is_negative:
        before = (_spaced(left) if sign else before) + ("-" if is_negative else "")
    if abs(value) == 1 and (gap := _MULTIPLIED.match(after)):
        return before, after[gap.end() :]
    return before + _latex(abs(value)), after


def _spaced(left: str) -> str:
    """A space ends a command, and sets off a relation. None may follow an opening dollar."""
    return left if left[-1:] in "$({[ " else f"{left} "


def _bracketed(value: Number) -> str:
    text = _latex(value)
    return rf"\left({text}\right)" if "frac" in text else f"({text})"


def _latex(value: object) -> str:
    if isinstance(value, list | tuple) and value and all(isinstance(row, list) for row in value):
        rows = r" \\ ".join(" & ".join(map(_latex, row)) for row in value)
        return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"
    if isinstance(value, list | tuple):
        items = list(map(_latex, value))
        inside = (r" \,;\, " if any("{,}" in item for item in items) else ", ").join(items)
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if isinstance(value, Fraction) and value.denominator > 1:
        return rf"{'-' if value < 0 else ''}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
    return _digits(value, "{,}") if isinstance(value, float) else str(value)


def _digits(value: int | float, comma: str) -> str:
    if value == int(value):
        return str(int(value))
    return f"{Decimal(repr(value)):f}".replace(".", comma)
