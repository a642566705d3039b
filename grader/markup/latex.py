"""Text and formulas as pdflatex reads them."""

import re
import unicodedata
from functools import cache

from grader.errors import ExerciseError
from grader.markup.formula import Formula, mathml

_SPECIAL = {character: "\\" + character for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    "[": "{[}",
    "]": "{]}",
    "\xa0": "~",
    "\u202f": r"\,",
    "\u2009": r"\,",
    "−": "$-$",
    "\n": " ",
}
_IN_MATH = {"\xa0": "~", "\u202f": r"\,", "−": "-", "°": r"\text{°}", "€": r"\text{€}"}
_IN_MATH |= {"×": r"\ensuremath{\times}", "±": r"\ensuremath{\pm}"}
# What LaTeX reads by itself besides Latin letters.
_NATIVE = "‘’“”„–—…€•‰†™\u200c\ufeff"
_SYMBOLS = """alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi
rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega
leq geq leqslant geqslant neq approx sim simeq equiv in notin subset cup cap emptyset infty forall
exists to leftarrow uparrow downarrow leftrightarrow mapsto Rightarrow Leftarrow Leftrightarrow
hookrightarrow sum prod int partial ell cdot times pm circ llbracket rrbracket lfloor rfloor lceil
rceil langle rangle square checkmark star spadesuit clubsuit heartsuit diamondsuit
mathbb{N} mathbb{Z} mathbb{Q} mathbb{R} mathbb{C} mathbb{P} mathbb{E}"""


def escape(text: str) -> str:
    escaped = "".join(_SPECIAL.get(character) or _readable(character) for character in text)
    escaped = re.sub(r"[;:?](?=[\w/])", r"\\string\g<0>", escaped)  # no space in 12:30
    return re.sub(r"(?<=[-,])(?=[-,])", "{}", escaped)  # no ligature


def escape_code(text: str) -> str:
    """For `\\texttt`: spaces are kept, and French punctuation gets none."""
    return re.sub(r"(?<!\\string)[;:?!]", r"\\string\g<0>", escape(text).replace("  ", r" \ "))


def escape_verbatim(text: str) -> str:
    """For a `Verbatim` whose command characters are `\\`, `{` and `}`."""
    text = unicodedata.normalize("NFC", text)
    return "".join(
        rf"\symbol{{{ord(character)}}}" if character in "\\{}" else _readable(character)
        for character in re.sub("[\xa0\u202f]", " ", text).replace("−", "-")
    )


def latex_math(formula: Formula) -> str:
    # amssymb has blackboard capitals only, and prints other glyphs for the rest without a word.
    latex = re.sub(r"\\mathbb\s*(\{\s*1\s*\}|1)", r"{\\mathrm{1\\mkern-4.5mu l}}", formula.latex)
    latex = re.sub(r"\\mathbb(?=\s*\{?\s*[a-z\d])", r"\\mathbf", latex)
    return "".join(_IN_MATH.get(character) or _readable(character) for character in latex)


def _readable(character: str) -> str:
    if character < "\u0180" or character in _NATIVE:
        return character
    if command := _commands().get(character):
        return rf"\ensuremath{{\{command}}}"
    raise ExerciseError("sheet.no_latex_glyph", character=character, code=f"{ord(character):04X}")


@cache
def _commands() -> dict[str, str]:
    return {"".join(mathml(f"\\{n}", display=False).itertext()): n for n in _SYMBOLS.split()}
