"""Short answers as they are written on paper: `100,5`, `15 720`, `8!`, `[0 ; 3]`, `C`."""

import math
import re
from collections.abc import Iterator

from grader.code.recovery import is_valid
from grader.code.tokens import tokens
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.mend import PAPER

_LONGEST, _LARGEST_FACTORIAL = 200, 200
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_NOTATION = [
    (r"(?<=\d)\s(?=\d{3}(?!\d))", ""),
    (r"\^", "**"),
    (r"[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda found: f"**{found[0].translate(_SUPERSCRIPTS)}"),
    (r"[×·]|(?<=[\d)!])\s*x\s*(?=[\d(])", "*"),
    (r"÷", "/"),
    (r"(\d+(?:\.\d+)?)\s*%(?!\s*[\d(])", r"(\1/100)"),
    (r"\s*\bmillions?\b", "*10**6"),
    (r"\s*\bmilliards?\b", "*10**9"),
    (r"\s*€|(?<=\d)\s+(?!pi\b|mille\b)[^\W\d]{2,}[^\W\d]*(\s+[^\W\d]+)*\s*\.?$", ""),  # a unit
    (r"(?i)\b(true|vrai)\b", "True"),
    (r"(?i)\b(false|faux)\b", "False"),
    (r"(?<![\w.])(\d{1,3})\s*!(?!=)", lambda found: _factorial(found)),
    (r"(?:√|(?<![\w.])sqrt)\s*(\d+(?:\.\d+)?|\([^()]*\))", r"(\1**0.5)"),
    (r"(?<=[\d)])\s*(?=π|pi\b|\()", "*"),
    (r"π|(?<![\w.])pi\b", repr(math.pi)),
    (r"(?<![\w.])exp\(", "e**("),
    (r"(?<![\w.])e\b", repr(math.e)),
]


def readings(answer: AnswerText) -> Iterator[Change]:
    """What a reader would understand, where Python understands something else or nothing."""
    pattern = rf"(?m)^[ \t]*{re.escape(answer.question.id)}\s*=[ \t]*([^#\n]*[^#\s])"
    places = re.finditer(pattern, answer.text)
    for found in [f for f in places if answer.draft.line_at(f.start(1)) in answer.lines][-1:]:
        for value in dict.fromkeys(read_as_on_paper(found[1])):
            yield Change(PAPER, (Splice(*found.span(1), value),), is_slip=True)


def is_on_paper(answer: AnswerText) -> bool:
    """It is a number in the notation of a paper, or a letter with no quotes: not a program."""
    bound = answer.parsed.loader.program.bound
    values = [change.splices[0].text for change in readings(answer)]
    return any('"' not in value or (len(value) == 3 and value[1] not in bound) for value in values)


def read_as_on_paper(text: str) -> Iterator[str]:
    if len(text) > _LONGEST:
        return
    quoted = re.fullmatch(r"""(["'])([^"']*)\1""", text)
    # Of a calculation, such as `2^9 = 512`, the last side is the answer.
    bare = re.split(r"[=≈]", quoted[2] if quoted else text)[-1].strip()
    for value in _punctuated(bare):
        for pattern, meant in _NOTATION:
            value = re.sub(pattern, meant, value)  # type: ignore[call-overload]
        names = {token.text for token in tokens(value) if token.is_name} - {"True", "False"}
        if value != text and is_valid(f"x = {value}") and not names:
            yield value
    # A choice, several choices or a word, with no quotes.
    if not quoted and re.fullmatch(r"[^\W\d][\w\s,;.()-]*|\([^\W\d]\)", text):
        yield f'"{text}"'
    if re.fullmatch(r"[\[{(]\s*[^\W\d]+(\s*[,;]\s*[^\W\d]+)*\s*[\]})]", text):
        yield re.sub(r"\w+", r'"\g<0>"', text).replace(";", ",")


def _punctuated(text: str) -> Iterator[str]:
    """A comma is decimal beside semicolons, or in a lone number. Elsewhere it may separate."""
    decimal = re.sub(r"(?<=\d),(?=\d)", ".", text)
    if re.search(r";.|->|→", text):
        yield re.sub(r"\s*(;|->|→)\s*", ", ", decimal.rstrip(";"))
    else:
        yield decimal
        yield text


def _factorial(found: re.Match[str]) -> str:
    number = int(found[1])
    return str(math.factorial(number)) if number <= _LARGEST_FACTORIAL else found[0]
