"""A formula as Unicode text. A displayed matrix or system takes several lines."""

import re
import unicodedata
from itertools import zip_longest
from xml.etree.ElementTree import Element

from grader.errors import ExerciseError
from grader.markup.formula import Formula, mathml, standard, style
from grader.markup.macros import Macros

_SIMPLER: dict[str, str | int | None] = {
    "⩽": "≤",
    "⩾": "≥",
    "−": "-",
    "∗": "*",
    "′": "'",
    "″": "''",
    "‴": "'''",
    "∣": "|",
    "∖": "\\",
    "⋅": "·",
    "∼": "~",
    "⟶": "→",
    "⟼": "↦",
    "⟹": "⇒",
    "⟺": "⇔",
    "\xa0": " ",
    **dict.fromkeys("\u2061\u2063\ufe00\ufe01", ""),
}
_POWERS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TIGHT = set("()[]{}⟦⟧⌊⌋⌈⌉⟨⟩|‖!'/.·…⋯⋮⋱∀∃¬∂∇&") | {"", "''", "'''"}
_LARGE = set("∑∏∫∬⋂⋃⨁")
_ACCENTS = {"\u0332": "\u0305", "¯": "\u0305", "^": "\u0302", "ˆ": "\u0302", "\u0302": "\u0302"}
_ACCENTS |= {"˜": "\u0303", "~": "\u0303", "→": "\u20d7", "\u20d7": "\u20d7", "˙": "\u0307"}
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩", "}": "⎫⎪⎭", "|": "|||"}
_SCRIPTS = {"msub": "_", "msup": "^", "msubsup": "_^", "munder": "_", "mover": "^"}
_SCRIPTS["munderover"] = "_^"


def plain_formula(latex: str, macros: Macros, display: bool = False) -> str:
    """Never fails: what cannot be read is left as it was written."""
    try:
        formula = Formula.read(latex, macros, display)
        trees = [formula.tree, formula.tag.tree] if formula.tag else [formula.tree]
    except ExerciseError:
        try:
            trees = [mathml(standard(latex, macros), display, lenient=True)]
        except ExerciseError:
            return " ".join(latex.split())
    text = _beside([_text(tree, display) for tree in trees], "    ")
    lines = text.replace("\t", " ").split("\n")
    return "\n".join(map(str.rstrip, lines)) if len(lines) > 1 else lines[0].strip()


def _text(node: Element, tall: bool = False, tight: bool = False) -> str:
    """`tall` allows several lines; `tight` drops spaces. A tab is a space that may be merged."""
    if node.tag in ("mi", "mn", "mo", "mtext"):
        text = "".join(node.itertext()).translate(str.maketrans(_SIMPLER))
        # The editors of school machines cannot show 𝔼 or 𝟙.
        return "".join(unicodedata.normalize("NFKC", c) if c > "\uffff" else c for c in text)
    if node.tag == "mspace":
        width = float(re.sub("[a-z]+", "", node.get("width", "0")))
        return "  " if width >= 1 else "\t" if width > 0 else ""
    if node.tag == "mphantom":
        return ""
    if node.get("notation") == "updiagonalstrike":
        return "".join(character + "\u0336" for character in _text(node[0]))
    if node.tag == "mfrac":
        top, bottom = (_text(child, tight=tight).strip() for child in node)
        if node.get("linethickness") == "0":
            return f"{top}, {bottom}"
        return f"{_atom(top, product=True)}/{_atom(bottom)}"
    if node.tag in ("msqrt", "mroot"):
        index = _text(node[1]).translate(_POWERS) if node.tag == "mroot" else ""
        root = f"{index}√" if not index.isascii() or not index else f"[{index}]√"
        radicand = list(node)[:1] if index else list(node)
        return root + _atom(_row(radicand, tall=False, tight=tight).strip())
    if node.tag in _SCRIPTS:
        return _scripted(node, tall, tight)
    if node.tag == "mtable":
        return _table(node, tall)
    return _row(list(node), tall, tight)


def _row(nodes: list[Element], tall: bool, tight: bool) -> str:
    parts: list[str] = []
    operand = False  # whether what precedes is something to add to
    for index, node in enumerate(nodes):
        text, sign = _text(node, tall, tight), _operator(node)
        after = nodes[index + 1] if index + 1 < len(nodes) else None
        before = nodes[index - 1] if index else None
        beside_factor = _is_factor(after) or _is_factor(before)
        if node.tag == "mfrac" and node.get("linethickness") != "0" and beside_factor:
            text = f"({text})"
        if node.text == "\u2061":
            text = "\t" if after is not None and _text(after)[:1] not in "([" else ""
        elif sign in (",", ";"):
            text += "" if tight or node.get("rspace") == "0" else "\t"
        elif sign in _LARGE:
            text += "\t"
        elif sign is not None and sign not in _TIGHT and not tight:
            unary = sign in "+-±" and (not operand or node.get("rspace") == "0")
            text = text if unary else f"\t{text}\t"
        elif node.tag in _SCRIPTS and re.search(r"[_^]\w\Z", text) and _is_factor(after):
            text += "" if after is not None and _text(after)[:1] in "([" else "\t"
        if node.tag != "mspace":
            operand = sign is None or sign in set(")]}⟧⌋⌉⟩|‖!'")
        parts.append(text)
    return _joined(nodes, parts)


def _joined(nodes: list[Element], parts: list[str]) -> str:
    """The texts of a row. Brackets grow with a matrix, and make a binomial coefficient."""
    if len(parts) == 3 and "\n" in parts[1] and all(n.tag == "mo" for n in nodes[::2]):
        height = parts[1].count("\n") + 1
        return _beside([_delimiter(parts[0], height), parts[1], _delimiter(parts[2], height)], " ")
    if len(parts) == 3 and parts[0] == "(" and nodes[1].get("linethickness") == "0":
        return f"binom({parts[1]})"
    if any("\n" in part for part in parts):
        return _beside([re.sub("\t+", " ", part) for part in parts])
    return re.sub(r" *\t[\t ]*", "\t", "".join(parts)).replace(":\t=", ":=")


def _operator(node: Element) -> str | None:
    """The sign of an operator, under any limits."""
    while node.tag in _SCRIPTS:
        node = node[0]
    return _text(node) if node.tag == "mo" else None


def _is_factor(node: Element | None) -> bool:
    if node is None or node.tag in ("mspace", "mtext"):
        return False
    return _operator(node) in (None, "!", "/") or node.text == "\u2061"


def _scripted(node: Element, tall: bool, tight: bool) -> str:
    base = _text(node[0], tall, tight)
    base = f"({base})" if node[0].tag == "mfrac" else base
    if node.get("accent") or node.get("accentunder"):
        mark = _ACCENTS.get(node[1].text or "") if node.tag == "mover" else None
        if mark and base.isalnum() and (len(base) == 1 or mark == "\u0305"):
            return "".join(letter + mark for letter in base)
        if mark:
            return base[0] + mark + base[1:] if re.fullmatch(r"\w_\S+", base) else f"({base}){mark}"
        return _atom(base) if (node[1].text or "") in "⏟⏞\u0332" else base + _text(node[1])
    scripts = ""
    for mark, child in zip(_SCRIPTS[node.tag], node[1:], strict=True):
        text = _text(child, tight=True).replace("\t", " ").strip()
        if mark == "^" and text.isascii() and text.isdigit() and not scripts:
            scripts += text.translate(_POWERS)
        elif (mark, text, base) == ("^", "t", ""):
            scripts += "ᵗ"
        elif mark == "^" and not text.strip("'"):
            base += text
        elif text:
            scripts += mark + (text if len(text) == 1 else f"{{{text}}}")
    return _beside([base, scripts], top=True) if "\n" in base else base + scripts


def _atom(text: str, product: bool = False) -> str:
    """Parentheses, unless the text is one term; with `product`, a product counts as one."""
    flat = text
    while (shorter := re.sub(r"\([^()]*\)|\{[^{}]*\}|\|[^|]*\|", "□", flat)) != flat:
        flat = shorter
    term = r"[^\s+\-/±]+" if product else r"([\d,.]+|[∂d]?[^\W\d_]|√?□|√\w)([_^][\w□]|[⁰¹²³⁴-⁹'!])*"
    return text if re.fullmatch(term, flat) else f"({text})"


def _table(node: Element, tall: bool) -> str:
    rows = [[_text(cell).replace("\t", " ").strip() for cell in row] for row in node]
    sides = [style(cell).get("text-align", "center") for cell in max(node, key=len, default=node)]
    gap = " " if "right" in sides else "   " if "left" in sides else "  "
    if not tall or len(rows) == 1:
        inner = ", " if set(sides) == {"center"} else " "
        return " ; ".join(inner.join(filter(None, row)).rstrip(",") for row in rows)
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    pad = {"left": str.ljust, "right": str.rjust, "center": str.center}
    return "\n".join(
        gap.join(pad[sides[i]](cell, widths[i]) for i, cell in enumerate(row)) for row in rows
    )


def _delimiter(sign: str, height: int) -> str:
    top, middle, bottom = list(_TALL.get(sign.strip(), "")) or [sign.strip()] * 3
    return "\n".join([top, *[middle] * (height - 2), bottom])


def _beside(blocks: list[str], gap: str = "", top: bool = False) -> str:
    """Blocks of lines side by side, centred on one another."""
    height = max(block.count("\n") for block in blocks) + 1
    columns = []
    for lines in (block.split("\n") for block in blocks):
        above = 0 if top else (height - len(lines)) // 2
        padded = [*[""] * above, *lines, *[""] * (height - above - len(lines))]
        columns.append([line.ljust(max(map(len, lines))) for line in padded])
    return "\n".join(gap.join(line) for line in zip(*columns, strict=True))
