"""A formula as teachers write it, read into MathML. What cannot be rendered is refused."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from math_core import LatexError, LatexToMathML

from grader.errors import ExerciseError
from grader.markup.macros import Macros, argument

# Equations are numbered by `\tag` alone, so each environment becomes its inner form.
_INNER = {
    "equation": ("", ""),
    "align": (r"\begin{aligned}", r"\end{aligned}"),
    "split": (r"\begin{aligned}", r"\end{aligned}"),
    "gather": (r"\begin{gathered}", r"\end{gathered}"),
    "multline": (r"\begin{gathered}", r"\end{gathered}"),
    "eqnarray": (r"\begin{array}{rcl}", r"\end{array}"),
}
_LINK = r"\\(?:in|notin|to|cup|cap|subset|subseteq|times|setminus|q?quad)(?![A-Za-z])"
_OPENING_BRACKET = re.compile(
    rf"((?:^|[=:,(]|{_LINK})(?:\s|\\[ ,;])*)\](?=[^\[\]]*[,;][^\[\]]*[\[\]])"
)
_CLOSING_BRACKET = re.compile(
    rf"(?<!\\right)(?<!\\left)(?<![gG][lr])(?<!ig)\[(?=\s*(?:$|[=,)]|{_LINK}))"
)
_TEXT = re.compile(r"\\(text(?:rm|bf|it|tt|sf|normal)?)\s*(?=\{)")
_MISSING = {"substack": r"\begin{subarray}{c}#1\end{subarray}", "smash": "{#1}"}


@dataclass(frozen=True)
class Formula:
    latex: str  # standard LaTeX, without the bank's macros
    tree: Element
    tag: "Formula | None" = None  # printed in the right margin

    @classmethod
    def read(cls, latex: str, macros: Macros, display: bool = False) -> "Formula":
        latex, tag = _tagged(standard(latex, macros), display)
        return cls(latex, mathml(latex, display), cls.read(tag, macros) if tag else None)

    @property
    def tall(self) -> bool:
        """Whether it needs more room than a line of text gives."""
        return any(
            node.tag == "mtable" or node.get("displaystyle") == "true" for node in self.tree.iter()
        )


def standard(latex: str, macros: Macros) -> str:
    """The formula in a form that LaTeX and a notebook read alike."""
    if "%" in re.sub(r"\\.", "", latex):
        raise ExerciseError("formula.percent")
    latex = re.sub(
        rf"\\(begin|end)\{{({'|'.join(_INNER)})\*?\}}",
        lambda found: _INNER[found[2]][0 if found[1] == "begin" else 1],
        macros.expand(latex),
    )
    latex = re.sub(r"\\(?:nonumber|notag)(?![A-Za-z])", "", latex)
    latex = re.sub(r"\\\\\s*\[\s*-?[\d.,]+\s*[a-z]{2}\s*\]", r"\\\\", latex)
    latex = re.sub(r"\\\\\s*\[", r"\\\\{}[", latex)
    latex = re.sub(r"(?<!\\)\\\s*\Z", "", latex).strip()
    # French intervals: `]-1, 0[` opens with `]`, and its minus is a sign.
    latex = _OPENING_BRACKET.sub(r"\1\\mathopen]", latex)
    latex = _CLOSING_BRACKET.sub(r"\\mathclose[", latex)
    if _breaks_line(latex):
        opening, closing = _INNER["align" if "&" in latex else "gather"]
        return f"{opening}{latex}{closing}"
    return latex


@lru_cache(maxsize=2048)  # do not change the tree that it gives
def mathml(latex: str, display: bool, lenient: bool = False) -> Element:
    """With `lenient`, an unknown command is kept as text."""
    source = latex.replace(r"\begin{smallmatrix}", r"\begin{subarray}{" + "c" * 20 + "}")
    source = source.replace(r"\end{smallmatrix}", r"\end{subarray}")
    source = source.replace(r"[\![", r"\llbracket ").replace(r"]\!]", r"\rrbracket ")
    try:
        markup = _converter(lenient).convert_with_local_state(
            _formulas_out_of_text(source), displaystyle=display
        )
        tree = ElementTree.fromstring(markup.replace("&ApplyFunction;", "\u2061"))
    except (LatexError, ValueError, ElementTree.ParseError) as error:
        cause = re.sub(r"^\d+: |\.$", "", str(error))
        if unknown := re.match(r'Unknown command "(.*)"', cause):
            raise ExerciseError("formula.unknown_command", name=unknown[1]) from None
        raise ExerciseError("formula.refused", latex=" ".join(latex.split()), cause=cause) from None
    for table in tree.iter("mtable"):
        _close_table(table)
    return tree


def style(element: Element) -> dict[str, str]:
    """The CSS declarations of an element."""
    pairs = (rule.partition(":") for rule in element.get("style", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value}


@cache
def _converter(lenient: bool) -> LatexToMathML:
    return LatexToMathML(
        macros=_MISSING,
        fancy_error=False,
        allow_unreliable_rendering=True,
        ignore_unknown_commands=lenient,
    )


def _breaks_line(latex: str) -> bool:
    """Whether a `\\\\` stands outside any environment, where it would be dropped."""
    depth = 0
    for token in re.findall(r"\\begin\b|\\end\b|\\.|[{}]", latex):
        depth += {r"\begin": 1, "{": 1, r"\end": -1, "}": -1}.get(token, 0)
        if token == r"\\" and not depth:
            return True
    return False


def _tagged(latex: str, display: bool) -> tuple[str, str]:
    """A lone line's tag goes to the margin; among several lines, each ends its own."""
    while found := re.search(r"\\tag(\*?)\s*(?=\{)", latex):
        try:
            name, end = argument(latex, found.end())
        except ValueError:
            break
        tag = rf"\text{{{name}}}" if found[1] else rf"\text{{({name})}}"
        before, after = latex[: found.start()], latex[end:]
        inside = before.count(r"\begin") > before.count(r"\end")
        if display and not inside:
            return (before + after).strip(), tag
        gap = r"&&\quad" if inside and r"\begin{aligned}" in before else r"\qquad"
        latex = f"{before}{gap}{tag}{after}"
    return latex, ""


def _formulas_out_of_text(latex: str) -> str:
    """`\\text{si $n$ est pair}` becomes `{\\text{si }{n}\\text{ est pair}}`."""
    found = _TEXT.search(latex)
    if not found:
        return latex
    try:
        text, end = argument(latex, found.end())
    except ValueError:
        return latex
    parts = re.split(r"(?<!\\)\$|\\[()]", re.sub(r"(\\[%&#_$]) ", r"\1~", text))
    if len(parts) % 2 == 0 or any(part.count("{") != part.count("}") for part in parts):
        parts = [text]
    pieces = [
        f"{{{_formulas_out_of_text(part)}}}" if index % 2 else rf"\{found[1]}{{{part}}}"
        for index, part in enumerate(parts)
        if part
    ]
    return f"{latex[: found.start()]}{{{''.join(pieces)}}}{_formulas_out_of_text(latex[end:])}"


def _close_table(table: Element) -> None:
    """A last `\\hline` comes as an empty row: make it the rule under the row above."""
    if len(table) > 1 and len(table[-1]) == 1 and not len(table[-1][0]):
        if rule := style(table[-1][0]).get("border-top"):
            table.set("style", f"{table.get('style', '')}border-bottom: {rule};")
        table.remove(table[-1])
