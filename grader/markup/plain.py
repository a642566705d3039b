"""A statement's Markdown where no sheet is made of it: comments, terminals and notebooks."""

import re
import textwrap
from contextlib import suppress

from markdown_it.tree import SyntaxTreeNode

from grader.errors import ExerciseError
from grader.markup.formula import standard
from grader.markup.macros import Macros
from grader.markup.markdown import COMPUTED, FIGURE_WIDTH, fence_words, parse, split
from grader.markup.plain_formula import plain_formula

_NBSP = "\xa0"  # a space at which no line is broken
_DISPLAY_MARK = "\x00"  # on both sides of a displayed formula
_UNKNOWN = "…"  # in place of a computed value
_FIGURE = re.compile(
    rf"!\[(?:[^\[\]]|\[[^\[\]]*\]|\$[^$]*\$)*\]\([^()]*\)(?:{FIGURE_WIDTH.pattern})?"
)


def plain_text(markdown: str, width: int = 86, macros: Macros | None = None) -> str:
    """Wrapped Unicode text, without figures or computed output. Pass `Macros.of(exercise.bank)`."""
    return _blocks(parse(markdown), width, macros or Macros()).replace(_NBSP, " ")


def without_figures(markdown: str, macros: Macros | None = None) -> str:
    """Markdown for a notebook, which has no figure files, no computed output and no macros."""
    lines, parts, done = markdown.split("\n"), [], 0
    for node in parse(markdown).walk():
        if node.type in ("fence", "code_block") and node.map:
            start, end = node.map
            parts.append(_portable("\n".join(lines[done:start]), macros or Macros()))
            if _is_shown(node):
                _, mode = fence_words(node.info)
                opening = re.sub(r"\s+run\s*$", "", lines[start]) if mode else lines[start]
                parts.append("\n".join([opening, *lines[start + 1 : end]]))
            done = end
    parts.append(_portable("\n".join(lines[done:]), macros or Macros()))
    return "\n".join(parts).strip("\n")


def _is_shown(block: SyntaxTreeNode) -> bool:
    """A block that is only there to be run shows its output, and not its code."""
    _, mode = fence_words(block.info)
    return mode not in ("output", "markdown")


def _portable(markdown: str, macros: Macros) -> str:
    parts = []
    for kind, content, source in split(_FIGURE.sub("", markdown)):
        if kind == "code" and content.startswith(COMPUTED):
            source = _UNKNOWN
        elif kind in ("math", "display"):
            with suppress(ExerciseError):
                content = standard(content, macros)
            # Jupyter's MathJax has no double brackets.
            content = re.sub(r"(?:\\left\s*)?\\llbracket", r"[\\![", content)
            content = re.sub(r"(?:\\right\s*)?\\rrbracket", r"]\\!]", content)
            source = f"${content}$" if kind == "math" else f"$${' '.join(content.split())}$$"
        parts.append(source)
    return re.sub(r"\n{3,}", "\n\n", "".join(parts))


def _blocks(parent: SyntaxTreeNode, width: int, macros: Macros, gap: str = "\n\n") -> str:
    return gap.join(filter(None, (_block(node, width, macros) for node in parent.children)))


def _block(node: SyntaxTreeNode, width: int, macros: Macros) -> str:
    match node.type:
        case "paragraph":
            return _paragraph(_inline(node, macros), width)
        case "heading":
            title = _paragraph(_inline(node, macros), width)
            rule = "=" if node.tag <= "h2" else "-"
            return f"{title}\n{rule * min(len(title), width)}"
        case "fence" | "code_block" if _is_shown(node):
            return textwrap.indent(node.content.rstrip("\n"), "    ")
        case "blockquote":
            return textwrap.indent(_blocks(node, width - 2, macros), "| ", lambda _: True)
        case "bullet_list" | "ordered_list":
            items = []
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                mark = "- " if node.type == "bullet_list" else f"{number}. "
                text = _blocks(item, width - len(mark), macros, "\n")
                items.append(mark + textwrap.indent(text, " " * len(mark))[len(mark) :])
            return "\n".join(items)
        case "table":
            return _table(node, macros)
    return ""


def _paragraph(text: str, width: int) -> str:
    parts = []
    for index, part in enumerate(text.split(_DISPLAY_MARK)):
        if index % 2:
            parts.append(textwrap.indent(part, "    "))
        elif part.strip():
            glued = re.sub(r" (?=[;:?!»])|(?<=«) ", _NBSP, part.strip())
            parts.append("\n".join(_wrapped(line, width) for line in glued.split("\n")))
    return "\n\n".join(parts)


def _wrapped(line: str, width: int) -> str:
    words = [word.replace(_NBSP, " ") if len(word) > width else word for word in line.split(" ")]
    text = " ".join(filter(None, words))
    return textwrap.fill(text, max(width, 1), break_long_words=False, break_on_hyphens=False)


def _inline(node: SyntaxTreeNode, macros: Macros) -> str:
    match node.type:
        case "text":
            return FIGURE_WIDTH.sub("", node.content)
        case "unclosed" | "command":
            return node.content
        case "softbreak":
            return " "
        case "hardbreak":
            return "\n"
        case "image":
            return ""
        case "code_inline":
            computed = node.content.startswith(COMPUTED)
            return _UNKNOWN if computed else f"`{node.content}`".replace(" ", _NBSP)
        case "math":
            return plain_formula(node.content, macros).replace(" ", _NBSP)
        case "display":
            return _DISPLAY_MARK + plain_formula(node.content, macros, display=True) + _DISPLAY_MARK
    text = "".join(_inline(child, macros) for child in node.children)
    address = node.attrs["href"] if node.type == "link" else text
    return text if address == text else f"{text} ({address})"


def _table(node: SyntaxTreeNode, macros: Macros) -> str:
    rows = [
        [_inline(cell, macros).replace(_DISPLAY_MARK, "") for cell in row.children]
        for group in node.children
        for row in group.children
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" | ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    lines.insert(1, "-+-".join("-" * width for width in widths))
    return textwrap.indent("\n".join(lines), "    ")
