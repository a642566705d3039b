"""A bank's own LaTeX commands, from exercises/macros.tex, and their expansion."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import ExerciseError
from grader.files import read_text

_DEFINITION = re.compile(
    r"\\(?P<how>(?:new|renew|provide)command|DeclareMathOperator|def)(?![A-Za-z])(?P<star>\*?)"
    r"\s*(?:\{\s*\\(?P<braced>[A-Za-z]+|\d)\s*\}|\\(?P<bare>[A-Za-z]+|\d))"
    r"\s*(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\]]*)\])?|(?P<parameters>(?:#\d)*))\s*(?=\{)"
)
_COMMAND = re.compile(r"\\([A-Za-z]+|.)", re.S)
_MOST_EXPANSIONS = 2000


@dataclass(frozen=True)
class Macro:
    body: str
    count: int = 0
    default: str | None = None  # of an optional first argument


_USUAL = {
    **{letter: Macro(rf"\mathbb{{{letter}}}") for letter in "NZQRCK"},
    **{name: Macro(r"\mathbb{#1}", 1) for name in ("mathds", "mathbbm")},
    "ensuremath": Macro("#1", 1),
    "mbox": Macro(r"\text{#1}", 1),
    "xspace": Macro(""),
    "og": Macro("«~"),
    "fg": Macro("~»"),
}


@dataclass(frozen=True)
class Macros:
    """Formulas are expanded before any output, so that no format needs the definitions."""

    known: dict[str, Macro] = field(default_factory=lambda: dict(_USUAL))

    @classmethod
    def of(cls, bank: Path) -> "Macros":
        """The file may be a whole preamble: whatever is not a definition is passed over."""
        path, known = bank / "exercises" / "macros.tex", dict(_USUAL)
        text = re.sub(r"(\\.)|%.*", r"\1", read_text(path)) if path.is_file() else ""
        position = 0
        while found := _DEFINITION.search(text, position):
            try:
                body, position = argument(text, found.end())
            except ValueError:
                line = text.count("\n", 0, found.start()) + 1
                raise ExerciseError("formula.open_macro").at(path, line) from None
            if found["how"] == "DeclareMathOperator":
                body = rf"\operatorname{found['star']}{{{body}}}"
            count = int(found["count"] or len(found["parameters"] or "") // 2)
            known[found["braced"] or found["bare"]] = Macro(body, count, found["default"])
        return cls(known)

    def expand(self, latex: str) -> str:
        position, budget = 0, _MOST_EXPANSIONS
        while found := _COMMAND.search(latex, position):
            position = found.end()
            if macro := self.known.get(found[1]):
                if (budget := budget - 1) < 0 or len(latex) > 100_000:
                    raise ExerciseError("formula.endless_macro", name=found[0])
                try:
                    body, end = _applied(macro, latex, position)
                except ValueError:
                    raise ExerciseError("formula.macro_argument", name=found[0]) from None
                before, position = latex[: found.start()], found.start()
                latex = _joined(_joined(before, body), latex[end:])
        return latex


def argument(latex: str, start: int) -> tuple[str, int]:
    """The group or the single token at `start`, and its end. ValueError if there is none."""
    depth, opening = 0, start
    for token in re.compile(r"\\[A-Za-z]+|\\.|\S", re.S).finditer(latex, start):
        if not depth and token[0] not in ("{", "}"):
            return token[0], token.end()
        opening = opening if depth else token.end()
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth < 0:
            break
        if not depth:
            return latex[opening : token.start()], token.end()
    raise ValueError(latex)


def _applied(macro: Macro, latex: str, position: int) -> tuple[str, int]:
    values = []
    if macro.default is not None:
        given = re.compile(r"\s*\[([^\]]*)\]").match(latex, position)
        values.append(given[1] if given else macro.default)
        position = given.end() if given else position
    while len(values) < macro.count:
        value, position = argument(latex, position)
        values.append(value)
    body = ""
    for part in re.split(r"(?<!\\)(#[1-9])", macro.body):
        is_parameter = re.fullmatch("#[1-9]", part) and int(part[1]) <= len(values)
        body = _joined(body, values[int(part[1]) - 1] if is_parameter else part)
    return body, position


def _joined(left: str, right: str) -> str:
    """`\\le` then `q` is not `\\leq`."""
    glued = right[:1].isalpha() and re.search(r"\\[A-Za-z]+\Z", left[-40:])
    return f"{left} {right}" if glued else left + right
