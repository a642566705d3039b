"""Code as it looks once its comments, its spacing and its choice of names are gone."""

import builtins
import keyword
import re
from collections.abc import Collection

from grader.code.lexing import COMMENT, LONG_STRING, SHORT_STRING
from grader.code.trees import BLANK

_TOKEN = re.compile(rf"{COMMENT}|{LONG_STRING}|{SHORT_STRING}|\.{{3,}}|\d[\w.]*|\w+|\n|\S", re.S)
_KEPT = frozenset([*keyword.kwlist, *vars(builtins), BLANK]) - {"_"}

Tokens = list[str]


def token_lines(code: str) -> dict[int, Tokens]:
    """The lines that hold code, by index. Python's own tokenizer would stop at a syntax error."""
    lines: dict[int, Tokens] = {}
    index = 0
    for token in _TOKEN.findall(code):
        if token != "\n" and not token.startswith(("#", '"""', "'''")):
            word = BLANK if token.startswith(("___", "...")) else token.replace("'", '"')
            lines.setdefault(index, []).append(word)
        index += token.count("\n")
    return lines


def shape(tokens: Tokens, asked: Collection[str]) -> str:
    """Names are numbered as they come, but for attributes, Python's own and those `asked` for."""
    names: dict[str, str] = {}
    return " ".join(
        names.setdefault(token, f"${len(names)}")
        if token.isidentifier() and before != "." and token not in _KEPT and token not in asked
        else token
        for before, token in zip(["", *tokens], tokens, strict=False)
    )
