"""Undoing what word processors, keyboards and IPython do to code.

Each repair keeps the line count, and only touches text that Python would refuse.
"""

import re
from itertools import islice

from grader.code.lexing import COMMENT, LONG_STRING, SHORT_STRING, scan
from grader.code.recovery import is_valid
from grader.intake.pastes import unpasted

Repairs = dict[str, list[int]]  # the lines of each kind of repair

_SPACES = "\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\x0b\x85"
_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a"
_MINUS = "\u2010-\u2014\u2212\ufe63\uff0d"
_DOUBLE, _SINGLE = "“”„‟″", "‘’‚‛′"
_SUSPECT = re.compile(f"[{_SPACES}{_INVISIBLE}{_MINUS}{_DOUBLE}{_SINGLE}«»…%!?]|\\.{{4}}|install")
_TOKENS = re.compile(
    "|".join(
        [
            f"(?P<kept>{COMMENT}|{LONG_STRING}|{SHORT_STRING})",
            f"(?:[{_DOUBLE}]{{3}}|[{_SINGLE}]{{3}})(?P<long>.*?)[{_DOUBLE}{_SINGLE}]{{3}}",
            f'[{_DOUBLE}"](?P<double>[^{_DOUBLE}"\\n]*)[{_DOUBLE}"]',
            f"[{_SINGLE}'](?P<single>(?:[^{_SINGLE}'\\n]|(?<=\\w)’(?=\\w))*)[{_SINGLE}']",
            f'«[ {_SPACES}]?(?P<french>[^»"\\n]*?)[ {_SPACES}]?»',
            f"(?P<space>[{_SPACES}])|(?P<invisible>[{_INVISIBLE}])|(?P<minus>[{_MINUS}])",
            r"(?P<dots>\.*…[.…]*|\.{4,})",
        ]
    ),
    re.S,
)
_QUOTES = {"long": '"""', "double": '"', "single": "'", "french": '"'}
_REPLACEMENTS = {"space": " ", "invisible": "", "minus": "-", "dots": "____"}

_TIMED = re.compile(r"(\s*)%(?:time|timeit|prun)\s+(?:-\w+\s*\d*\s+)*(\S.*)")
_MAGIC = re.compile(r"\s*(?:[%!?]|\w+\s*=\s*[%!]\w|[\w.]+\?\??$|(?:pip|conda) install\b)")
_HEADING = re.compile(r"(?im)^(question|exercice|exo|partie) +\d+[ .)]*([a-h][ .)]*)?:? *$")
_QUERY = re.compile(r'(?im)^\w+ *= *"""\s*(?:select|insert|update|delete|create|with)\b')
_MOST_QUERIES = 100
_NEXT_ANSWER = re.compile(r'(?m)^\w+ *= *(?:"""|___)|^def |^import |\Z')


def repair(text: str) -> tuple[str, Repairs]:
    repairs: Repairs = {}
    if "\0" in text:
        repairs["invisible"] = [text.count("\n", 0, text.index("\0")) + 1]
        text = text.replace("\0", "")
    if text.count('"""') % 2 and not is_valid(text):
        text = _with_queries_closed(text, repairs)
    is_suspect = _SUSPECT.search(text) and not is_valid(text)
    if is_suspect:
        text = _plain_characters(text, repairs)
    text, pasted = unpasted(text)
    repairs |= pasted
    if is_suspect:
        text = _without_magics(text, repairs)
    if _HEADING.search(text) and not is_valid(text):
        text = _with_headings_as_comments(text, repairs)
    if (flush := without_margin(text)) != text:
        text, repairs["margin"] = flush, [1]
    return text, repairs


def margin(text: str) -> str:
    """The indentation of the first line of code."""
    found = re.search(r"(?m)^([ \t]*)[^\s#]", text)
    return found[1] if found else ""


def without_margin(text: str) -> str:
    """Code that was pasted with a margin, if that is all that is wrong with it."""
    if not (spaces := margin(text)) or is_valid(text):
        return text
    is_uniform = all(line.text.startswith(spaces) for line in scan(text) if line.starts)
    flush = "\n".join(
        line.text.removeprefix(spaces) if line.starts else line.text for line in scan(text)
    )
    return flush if is_uniform and is_valid(flush) else text


def _plain_characters(text: str, repairs: Repairs) -> str:
    line, counted = 1, 0

    def mend(found: re.Match[str]) -> str:
        nonlocal line, counted
        kind = found.lastgroup or "kept"
        if kind == "kept":
            return found[0]
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        repairs.setdefault("quotes" if kind in _QUOTES else kind, []).append(line)
        if kind in _QUOTES:
            return _QUOTES[kind] + found[kind] + _QUOTES[kind]
        return _REPLACEMENTS[kind]

    return _TOKENS.sub(mend, text)


def _with_queries_closed(text: str, repairs: Repairs) -> str:
    """One forgotten quote would turn every later query inside out."""
    lines = text.split("\n")
    for query in islice(_QUERY.finditer(text), _MOST_QUERIES):
        end = next(_NEXT_ANSWER.finditer(text, query.end())).start()
        rows = text[query.start() : end].split("\n")
        if "".join(rows).count('"""') == 1:
            first = text.count("\n", 0, query.start())
            last = max(i for i, row in enumerate(rows) if row.strip() and not row.startswith("#"))
            lines[first + last] += ' """'
            repairs.setdefault("unclosed", []).append(first + 1)
    return "\n".join(lines)


def _with_headings_as_comments(text: str, repairs: Repairs) -> str:
    """`Question 7 :` is no part of the script below it, and no mistake to mend."""
    found = {line.number for line in scan(text) if line.starts and _HEADING.match(line.text)}
    if found:
        repairs["heading"] = sorted(found)
    lines = enumerate(text.split("\n"), 1)
    return "\n".join(f"# {line}" if number in found else line for number, line in lines)


def _without_magics(text: str, repairs: Repairs) -> str:
    """IPython's commands are never run. A statement that was only being timed is kept."""
    texts = []
    for line in scan(text):
        texts.append(line.text)
        if line.starts and _MAGIC.match(line.code):
            repairs.setdefault("magic", []).append(line.number)
            timed = _TIMED.fullmatch(line.text)
            indent = line.text.removesuffix(line.text.lstrip())
            kept = timed[2] if timed and is_valid(timed[2]) else f"pass  # {line.text.strip()}"
            if re.match(r"\s*%pylab\b", line.code):
                kept = f"from pylab import *  # {line.text.strip()}"
            texts[-1] = indent + kept
    return "\n".join(texts)
