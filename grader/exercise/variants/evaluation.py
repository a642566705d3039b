"""Working out an author's expression, for some values of the parameters.

It is the teacher's code, and is trusted: it runs in this process.
"""

import ast
import builtins
import contextlib
import io
import itertools
import math
import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import CodeType

from grader.code.names import Effects, uses
from grader.code.program import Program
from grader.code.slices import Slicer
from grader.errors import ExerciseError, suggestion

LONGEST = 200  # characters of a value
_ONE_AT_A_TIME = threading.Lock()  # threads share the standard output that is redirected
_AT_HAND: dict[str, object] = {
    **{name: getattr(itertools, name) for name in ("product", "permutations", "combinations")},
    **{name: getattr(math, name) for name in ("comb", "factorial", "gcd", "sqrt", "exp", "log")},
    "Fraction": Fraction,
}


@dataclass(frozen=True)
class _Compiled:
    before: CodeType  # the statements of the solution that it needs
    value: CodeType
    parameters: tuple[str, ...]  # those that either reads


class Evaluator:
    """`solution` has lost the statements that set its parameters, `names`."""

    def __init__(self, solution: str, names: Collection[str]) -> None:
        self.names = names
        self.slicer = Slicer(Program.of(ast.parse(solution).body, frozenset()))
        self.compiled: dict[str, _Compiled] = {}

    def parameters_of(self, text: str) -> tuple[str, ...]:
        """Those that the expression depends on."""
        return self._compile(text).parameters

    def value(self, text: str, values: Mapping[str, object]) -> object:
        compiled = self._compile(text)
        scope = {**_AT_HAND, **{name: plain(value) for name, value in values.items()}}
        try:
            with _ONE_AT_A_TIME, contextlib.redirect_stdout(io.StringIO()):
                exec(compiled.before, scope)
                return eval(compiled.value, scope)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise ExerciseError("variants.failed", text=text, cause=cause) from None

    def _compile(self, text: str) -> _Compiled:
        if text not in self.compiled:
            try:
                tree = ast.parse(text.strip(), mode="eval")
            except SyntaxError:
                raise ExerciseError("variants.bad_expression", text=text) from None
            if any(isinstance(node, ast.BitXor) for node in ast.walk(tree)):
                raise ExerciseError("variants.caret", text=text)
            program, read = self.slicer.program, Effects.of(uses(ast.Expr(tree.body))).reads
            known = {*self.names, *program.bound, *_AT_HAND, *vars(builtins)}
            if unknown := sorted(read - known):
                hint = suggestion(unknown[0], self.names)
                raise ExerciseError("variants.unknown", name=unknown[0], hint=hint)
            needed = {s for name in read for s in self.slicer.needs(name, called=True)}
            before = ast.Module([s.node for s in program.statements if s in needed], [])
            nodes = (*ast.walk(tree), *ast.walk(before))
            used = {node.id for node in nodes if isinstance(node, ast.Name)}
            self.compiled[text] = _Compiled(
                compile(before, "solution.py", "exec"),
                compile(tree, "solution.py", "eval"),
                tuple(name for name in self.names if name in used),
            )
        return self.compiled[text]


def plain(value: object) -> object:
    """A fresh copy, with numpy's values made Python's, and 0.1 * 3 made 0.3."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return type(value)(map(plain, value))
    return float(f"{value:.12g}") if isinstance(value, float) else value


def literal(value: object) -> str:
    """As it is written in code. Raises unless it is a number, a line of text or a small list."""
    text = repr(plain(value))
    if not _is_made_of(plain(value), int) or len(text) > LONGEST:
        raise ExerciseError("variants.bad_value", text=text[:40], limit=LONGEST)
    return text


def showable(value: object) -> object:
    """Raises unless a statement can show it."""
    if not _is_made_of(plain(value), (int, Fraction)):
        raise ExerciseError("variants.not_shown", text=repr(value)[:40])
    return plain(value)


def _is_made_of(value: object, exact: type | tuple[type, ...]) -> bool:
    if isinstance(value, list | tuple):
        return all(_is_made_of(item, exact) for item in value)
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, exact) or (isinstance(value, str) and "\n" not in value)
