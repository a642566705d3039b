"""The Markdown of statements: CommonMark with tables and LaTeX formulas."""

import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

COMPUTED = "{python}"  # opens a code span whose value is printed in its place
FIGURE_WIDTH = re.compile(r"\{\s*width\s*=\s*(\d+(?:[.,]\d+)?)\s*(%|cm)\s*\}")

_CLOSERS = {"$$": "$$", "$": "$", r"\(": r"\)", r"\[": r"\]"}
_ENVIRONMENT = r"\\begin\{((?:equation|align|gather|multline|eqnarray)\*?)\}"
_OPENER = re.compile(rf"\$\$?|\\[(\[]|{_ENVIRONMENT}")
_PRICE = re.compile(r"(?:(?<=\d)|(?<=\d[ \xa0\u202f]))\$(?=[\s.,;:?!)|]|\Z)")
_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.S)
_BAR = "\ue000"


@lru_cache(maxsize=512)  # a text is read for each level, format and variant: do not change its tree
def parse(markdown: str) -> SyntaxTreeNode:
    """The tree. Formulas are `math` or `display` nodes; slips are `unclosed` or `command` ones."""
    tokens = _parser().parse("\n".join(map(_hide_bars, markdown.split("\n"))))
    _restore_bars(tokens)
    return SyntaxTreeNode(tokens)


def formula_at(text: str, start: int) -> tuple[str, str, int] | None:
    """The type, the LaTeX and the end of the formula that opens at `start`, if one does."""
    opener = _OPENER.match(text, start)
    if not opener or _PRICE.match(text, start):
        return None
    closer = rf"\end{{{opener[1]}}}" if opener[1] else _CLOSERS[opener[0]]
    position, depth = opener.end(), 0
    while position < len(text):
        # Between braces, a dollar belongs to a `\text{si $n$ est pair}`.
        if text.startswith(closer, position) and (depth <= 0 or closer != "$"):
            end = position + len(closer)
            latex = text[start:end] if opener[1] else text[opener.end() : position]
            return "math" if opener[0] in ("$", r"\(") else "display", latex, end
        depth += {"{": 1, "}": -1}.get(text[position], 0)
        position += 2 if text[position] == "\\" else 1
    return "unclosed", opener[0], opener.end()


def split(text: str) -> list[tuple[str, str, str]]:
    """Running text as (type, content, source) pieces, of type `text`, `code` or a formula's."""
    pieces, position = [], 0
    while position < len(text):
        if code := _CODE_SPAN.match(text, position):
            kind, content, end = "code", code[0].strip("`"), code.end()
        elif formula := formula_at(text, position):
            kind, content, end = formula
        else:
            plain = re.compile(r"(?s)\\?.[^\\$`]*").match(text, position)
            end = plain.end() if plain else len(text)
            kind, content = "text", text[position:end]
        pieces.append((kind, content, text[position:end]))
        position = end
    return pieces


def fence_words(info: str) -> tuple[str, str]:
    """The language of a code block, and `run`, `output` or `markdown` if it is to be executed."""
    language, mode, *_ = (*info.lower().split(), "", "")
    return language, mode


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("lheading")
    parser.inline.ruler.before("escape", "formula", _inline_formula)
    parser.block.ruler.before("table", "formula", _block_formula, {"alt": ["paragraph"]})
    return parser


def _inline_formula(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "$\\":
        return False
    found = formula_at(state.src[: state.posMax], state.pos)
    if not found and (command := re.compile(r"\\[A-Za-z]+").match(state.src, state.pos)):
        found = "command", command[0], command.end()
    if not found:
        return False
    if not silent:
        token = state.push(found[0], "", 0)
        token.content, token.meta = found[1], {"line": state.src.count("\n", 0, state.pos)}
    state.pos = found[2]
    return True


def _block_formula(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Keep a displayed formula in one paragraph: its line `+ x` does not start a list."""
    first = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    if state.is_code_block(start) or not re.match(rf"\$\$|\\\[|{_ENVIRONMENT}", first):
        return False
    stop = next((line for line in range(start, end) if state.isEmpty(line)), end)
    text = state.getLines(start, stop, state.blkIndent, False).strip()
    found = formula_at(text, 0)
    if not found or found[0] != "display" or "\n" not in text[: found[2]]:
        return False
    if not silent:
        count = text.count("\n", 0, found[2]) + 1
        state.line = start + count
        state.push("paragraph_open", "p", 1).map = [start, state.line]
        inline = state.push("inline", "", 0)
        inline.content = "\n".join(text.split("\n")[:count])
        inline.map, inline.children = [start, state.line], []
        state.push("paragraph_close", "p", -1)
    return True


def _hide_bars(line: str) -> str:
    """The bars of `$|x|$` do not end a table cell."""
    if "|" not in line or "$" not in line:
        return line
    return "".join(
        source.replace("|", _BAR) if kind == "math" else source for kind, _, source in split(line)
    )


def _restore_bars(tokens: list[Token]) -> None:
    for token in tokens:
        token.content = token.content.replace(_BAR, "|")
        _restore_bars(token.children or [])
