"""MathML as Typst. What this step does not know is refused, never guessed.

Each symbol is written by its code point and given its class where Typst's own would differ:
Typst's symbol names change between versions, and French intervals have unbalanced brackets.
"""

import re
import unicodedata
from xml.etree.ElementTree import Element

from grader.errors import ExerciseError
from grader.markup.formula import Formula, style

_NOTHING = "\u2063"  # `\left.`
_FENCES = set("()[]{}|‖⟨⟩⟦⟧⌊⌋⌈⌉/\\") | {_NOTHING}
_SUMS = set("∑∏∐⋂⋃⨁⨂⨀⨄⨆⋀⋁")
_LARGE = _SUMS | set("∫∬∭∮")
_MARKS = {"⏞": "overbrace", "⏟": "underbrace", "⎴": "overbracket", "⎵": "underbracket"}
_ACCENTS = {"ˆ": "\u0302", "^": "\u0302", "˜": "\u0303", "~": "\u0303", "¯": "\u0304"}
_ACCENTS |= {"˘": "\u0306", "˙": "\u0307", "¨": "\u0308", "˚": "\u030a", "ˇ": "\u030c"}
_ACCENTS |= {"´": "\u0301", "`": "\u0300", "→": "\u20d7", "←": "\u20d6", "↔": "\u20e1"}
_SCRIPTS = {"msub": "b", "msup": "t", "msubsup": "bt", "munder": "b", "mover": "t"}
_SCRIPTS["munderover"] = "bt"
_TEXT_STYLES = {
    "b": 'weight: "bold"',
    "i": 'style: "italic"',
    "em": 'style: "italic"',
    "code": 'font: "DejaVu Sans Mono", size: 0.82em',
}
_EMPTY = 'class("normal",#box())'


def string(text: str) -> str:
    """A Typst string literal."""
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda found: _symbols(found[0]), text) + '"'


def typst_math(formula: Formula) -> str:
    """What goes between the dollars. It may call the functions of templates/shared/formulas.typ."""
    try:
        return _convert(formula.tree, formula.tree.get("display") == "block")
    except NotImplementedError as error:
        raise ExerciseError("formula.unsupported", latex=formula.latex, what=error) from None


def _convert(node: Element, display: bool) -> str:
    if "displaystyle" in node.attrib:
        display = node.get("displaystyle") == "true"
    body = _element(node, display) or ("" if node.tag == "mspace" else _EMPTY)
    if node.tag != "mtable" and {"displaystyle", "scriptlevel"} & set(node.attrib):
        body = f"{_size(node, display)}({body})"
    if colour := style(node).get("color"):
        body = f"#text(fill: rgb({string(colour)}), ${body}$);"
    return body


def _element(node: Element, display: bool) -> str:
    match node.tag:
        case "math" | "mrow" | "mtd":
            return _row(list(node), display)
        case "mi":
            return _identifier(node)
        case "mn":
            return f"upright(#{string(node.text or '')})"
        case "mo":
            return _operator(node)
        case "mtext":
            options = [_TEXT_STYLES[part.tag] for part in node.iter() if part.tag in _TEXT_STYLES]
            font = [] if node.find(".//code") is not None else ['font: "New Computer Modern"']
            words = string("".join(node.itertext()))
            return f"upright(#text({', '.join([*font, *options, words])}))"
        case "mspace" if not {"height", "depth"} & set(node.attrib):
            return _space(node.get("width") or style(node).get("margin-left"))
        case "mfrac":
            top, bottom = (_convert(child, display=False) for child in node)
            if node.get("linethickness") == "0":
                return f"mat(delim:#none,{top};{bottom})"
            return f"frac({top},{bottom})"
        case "msqrt":
            return f"sqrt({_row(list(node), display) or _EMPTY})"
        case "mroot":
            return f"root({_convert(node[1], display=False)},{_convert(node[0], display)})"
        case "mtable":
            return _table(node, display)
        case "mphantom":
            return f"#hide(${_row(list(node), display)}$);"
        case "mpadded" if not node.attrib.keys() - {"style"}:
            left, right = (_space(style(node).get(f"padding-{side}")) for side in ("left", "right"))
            return f'{left}class("normal",{_row(list(node), display) or _EMPTY}){right}'
        case "mpadded" if node.attrib == {"width": "0"} and node[0].tag == "mphantom":
            return f"#box(width: 0pt, ${_size(node, display)}({_row(list(node), display)})$);"
        case "menclose" if node.get("notation") == "box":
            return f"#framed(${_size(node, display)}({_row(list(node), display)})$);"
        case "menclose" if node.get("notation") == "updiagonalstrike":
            return f"cancel({_convert(node[0], display)})"
        case tag if tag in _SCRIPTS:
            return _scripted(node, display)
    raise NotImplementedError(" ".join([node.tag, *node.attrib.values()]))


def _row(nodes: list[Element], display: bool) -> str:
    if len(nodes) < 2 or not (_stretches(nodes[0]) and _stretches(nodes[-1])):
        return "".join(_convert(node, display) for node in nodes)
    if len(nodes) == 3 and nodes[1].get("linethickness") == "0" and nodes[0].text == "(":
        top, bottom = (_convert(child, display=False) for child in nodes[1])
        sized = _size(nodes[1], nodes[1].get("displaystyle") == "true")
        binomial = f"binom({top},{bottom})"
        return f"{sized}({binomial})" if "displaystyle" in nodes[1].attrib else binomial
    inner = "".join(
        f'class("normal",mid({_symbols(node.text or "")}))'
        if _stretches(node) and node.get("stretchy")
        else _convert(node, display)
        for node in nodes[1:-1]
    )
    opening, closing = (
        _EMPTY if node.text == _NOTHING else f'class("{side}",{_symbols(node.text or "")})'
        for node, side in ((nodes[0], "opening"), (nodes[-1], "closing"))
    )
    pad = "#h(0.17em);" if len(nodes) == 3 and nodes[1].tag == "mtable" else ""
    before, after = _space(nodes[0].get("lspace")), _space(nodes[-1].get("rspace"))
    return f"{before}lr({opening}{pad}{inner}{pad}{closing}){after}"


def _stretches(node: Element) -> bool:
    fixed = node.get("stretchy") == "false" or "minsize" in node.attrib
    bare_slash = node.text in ("/", "\\") and not node.get("stretchy")
    return node.tag == "mo" and node.text in _FENCES and not fixed and not bare_slash


def _identifier(node: Element) -> str:
    text = node.text or ""
    if text[-1:] in ("\ufe00", "\ufe01"):
        letters = unicodedata.normalize("NFKC", re.sub("[\ufe00\ufe01]", "", text))
        return f"{'cal' if text[-1] == chr(0xFE00) else 'scr'}({_symbols(letters)})"
    if text[1:] == "\u0338":
        return f"cancel({_symbols(text[0])})"
    if len(text) > 1 or node.get("mathvariant") == "normal":
        return f"upright({_symbols(text)})"
    return _symbols(text) if text.isalnum() or not text else f'class("normal",{_symbols(text)})'


def _operator(node: Element) -> str:
    text, left, right = node.text or "", node.get("lspace"), node.get("rspace")
    if text in ("\u2061", _NOTHING, ""):
        return _space(left) or _EMPTY
    symbol = _symbols(text)
    if size := node.get("minsize"):
        return f'{_space(left)}class("normal",lr({symbol},size:#{_length(size)})){_space(right)}'
    if text in _LARGE or not text.strip("′″‴"):
        return symbol
    if text == ":" and left != "0":
        return f'class("relation",{symbol})'
    if (left and right) or text in ".·…⋯⋮⋱" or (text, right) == (",", "0"):
        return f'{_space(left)}class("normal",{symbol}){_space(right)}'
    if text in _FENCES:
        side = {"prefix": "opening", "postfix": "closing"}.get(node.get("form", ""))
        return f'class("{side}",{symbol})' if side else symbol
    return symbol


def _scripted(node: Element, display: bool) -> str:
    first, base = node[0], _convert(node[0], display)
    if node.get("accent") or node.get("accentunder"):
        return _accented(node, base)
    scripts = [
        f"{place}:{_convert(child, display=False)}"
        for place, child in zip(_SCRIPTS[node.tag], node[1:], strict=True)
        if child.tag != "mspace"
    ]
    if not scripts:
        return base
    if node.tag.startswith("ms"):
        base = f"scripts({base})"
    elif first.tag == "mo" and len(node) == 3 and node[1].tag == "munder":  # `\xrightarrow`
        arrow = f"limits(stretch({_symbols(first.text or '')}))"
        return f'class("normal",attach({arrow},{",".join(scripts)}))'
    elif first.text not in _SUMS or first.get("movablelimits") == "false":
        base = f"limits({base})"
    return f"attach({base},{','.join(scripts)})"


def _accented(node: Element, base: str) -> str:
    mark = node[1].text or ""
    if mark in ("\u0332", "\u0305", "‾", "_"):
        return f"{'overline' if node.tag == 'mover' else 'underline'}({base})"
    if mark in _MARKS:
        return f"{_MARKS[mark]}({base})"
    mark = _ACCENTS.get(mark, mark)
    if node.tag != "mover" or len(mark) != 1 or not unicodedata.combining(mark):
        raise NotImplementedError(f"{node.tag} {mark}")
    return f"accent({base},#{string(mark)})"


def _table(node: Element, display: bool) -> str:
    """A matrix, or a grid where there are rules."""
    size, rows = _size(node, display), [[*row] for row in node]
    count = max(map(len, rows), default=0)
    rows = [row + [Element("mtd")] * (count - len(row)) for row in rows]
    if any("border" in inner.get("style", "") for inner in (node, *node.findall("mtr/mtd"))):
        lines = (
            "(" + "".join(f"(${size}({_convert(c, display)})$, {_box(c)})," for c in row) + "),"
            for row in rows
        )
        return f"mat(delim:#none,#ruled({_box(node)}, ({''.join(lines)})))"
    paired = any(style(cell).get("padding-left") == "0" for row in rows for cell in row)
    cells = ";".join(
        ",".join(_cell(cell, size, display, follows=paired and i > 0) for i, cell in enumerate(row))
        for row in rows
    )
    across = 0 if paired else 0.4 if size == "script" else 0.9
    down = 0.1 if size == "script" else 0.6 if display else 0.4
    return f"mat(delim:#none,column-gap:#{across}em,row-gap:#{down}em,{cells or _EMPTY})"


def _cell(cell: Element, size: str, display: bool, *, follows: bool) -> str:
    body, side = _convert(cell, display), style(cell).get("text-align")
    if follows:  # in `aligned`: `&=` keeps its space, and pairs of columns stand apart
        body = _EMPTY + body if side == "left" else "#h(1.5em);" + body
    body = f"{size}({body})"
    return {"left": f"&{body}", "right": f"{body}&"}.get(side or "", body)


def _box(node: Element) -> str:
    """The alignment and the rules of a cell or a table, as a Typst dictionary."""
    css = style(node)
    rules = [
        f'{side}: (thickness: 0.45pt, dash: "{"dashed" if "dashed" in rule else "solid"}")'
        for side in ("left", "right", "top", "bottom")
        if (rule := css.get(f"border-{side}"))
    ]
    narrow = "true" if css.get("padding-left") == "0.1em" else "false"
    side = css.get("text-align", "center")
    return f"(align: {side}, narrow: {narrow}, rules: ({', '.join(rules) or ':'}))"


def _size(node: Element, display: bool) -> str:
    smaller = {"1": "script", "2": "sscript"}.get(node.get("scriptlevel", ""))
    return smaller or ("display" if display else "inline")


def _space(width: str | None) -> str:
    return f"#h({_length(width)});" if width and width != "0" else ""


def _length(text: str) -> str:
    if not re.fullmatch(r"-?[\d.]+(r?em|pt|cm|mm|in)", text):
        raise NotImplementedError(text)
    return text.replace("rem", "em")


def _symbols(text: str) -> str:
    return "".join(f"\\u{{{ord(character):x}}}" for character in text)
