"""A file as a list of top-level statements, in which answers are found by name."""

import __future__

import ast
import copy
import marshal
import warnings
from collections.abc import Iterable
from functools import cached_property

from grader.code.harmless import is_harmless
from grader.code.names import (
    Effects,
    Function,
    Scope,
    all_nodes,
    always_bound,
    imported_modules,
    is_main_guard,
    statements,
    uses,
)
from grader.code.trees import blank_lines, instrumented, shape
from grader.sandbox.worker.protocol import COPY


class Statement:
    """A top-level statement, with what is known of it. Each fact is worked out once."""

    def __init__(self, node: ast.stmt, file: str = COPY) -> None:
        self.node, self.file = node, file
        self.is_definition = isinstance(node, Function | ast.ClassDef)
        self.is_import = isinstance(node, ast.Import | ast.ImportFrom)
        found = uses(node)
        self.now = Effects.of(use for use in found if not use.deferred)  # when it is run
        self.later = Effects.of(use for use in found if use.deferred)  # when its functions are
        self.always = always_bound(node)

    @cached_property
    def marshalled(self) -> bytes:
        return self._compiled(instrumented(self.node))

    @cached_property
    def marshalled_bounded(self) -> bytes:
        return self._compiled(instrumented(self.node, bounded=True))

    def _compiled(self, node: ast.stmt) -> bytes:
        module = ast.Module([node], [])
        with warnings.catch_warnings(action="ignore"):
            # As from Python 3.14, annotations are not evaluated: they need no import.
            flags = __future__.annotations.compiler_flag
            return marshal.dumps(compile(module, self.file, "exec", flags, dont_inherit=True))

    @cached_property
    def dump(self) -> str:
        """The same for two statements that are written alike."""
        return ast.dump(self.node)

    @cached_property
    def shape(self) -> str:
        """The same for two statements that differ only by the names of their local variables."""
        return shape(
            self.node, self.now.reads | self.now.binds | self.later.reads | self.later.binds
        )

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return all_nodes(self.node)

    @cached_property
    def passes_by_name(self) -> bool:
        """It has a call such as `f(n=3)`, for which the name of a parameter matters."""
        return any(isinstance(node, ast.keyword) for node in self.nodes)

    @cached_property
    def leaves_no_trace(self) -> bool:
        return all(map(is_harmless, self.nodes))

    @cached_property
    def blanks(self) -> list[int]:
        return blank_lines(self.node)

    @cached_property
    def inner(self) -> list[ast.stmt]:
        """The statement and all those inside it."""
        return [self.node, *statements(self.node)]

    @cached_property
    def paths(self) -> list[list[Function]]:
        """Each function that it defines, after those that it is nested in. Methods do not count."""
        scopes = [node for node in self.inner if isinstance(node, Function | ast.ClassDef)]
        contents = {scope: statements(scope) for scope in scopes[:-1]}
        paths = [[*(s for s in contents if node in contents[s]), node] for node in scopes]
        functions = [[node for node in path if isinstance(node, Function)] for path in paths]
        return [path for path, whole in zip(functions, paths, strict=True) if path == whole]

    @cached_property
    def methods(self) -> list[list[Scope]]:
        """If it is a class: the path to itself, and to each of its methods."""
        if not isinstance(node := self.node, ast.ClassDef):
            return []
        return [[node], *([node, inner] for inner in node.body if isinstance(inner, Function))]

    @cached_property
    def modules(self) -> set[str]:
        return imported_modules(self.inner)


class Program:
    """`asked` holds the names of the questions, and of the functions that they are nested in."""

    def __init__(self, found: Iterable[Statement], asked: frozenset[str]) -> None:
        self.statements = list(found)
        self.asked = asked

    @classmethod
    def of(cls, body: list[ast.stmt], asked: frozenset[str], file: str = COPY) -> "Program":
        return cls((Statement(part, file) for node in body for part in _parts(node)), asked)

    def with_node(self, old: ast.stmt, new: ast.stmt, file: str = "") -> "Program":
        """The same program, but for one top-level statement."""
        found = (Statement(new, file or s.file) if s.node is old else s for s in self.statements)
        return Program(found, self.asked)

    @cached_property
    def bound(self) -> set[str]:
        """The names of the module."""
        return {name for s in self.statements for name in s.now.binds | s.later.binds}

    @cached_property
    def functions(self) -> dict[str, list[list[Scope]]]:
        """Every definition of each function, as the path to it from the top level.

        A class or a method counts only if a question asks for it, as `empiler` or `Pile.empiler`.
        """
        found: dict[str, list[list[Scope]]] = {}
        for statement in self.statements:
            for function in statement.paths:
                found.setdefault(function[-1].name, []).append(list(function))
            for path in statement.methods if statement.always & self.asked else ():
                for name in {path[-1].name, ".".join(node.name for node in path)} & self.asked:
                    found.setdefault(name, []).append(path)
        return found

    def path(self, name: str, outer: str = "") -> list[Scope]:
        """The definition that counts: in the expected place if possible, and then the last."""

        def rank(path: list[Scope]) -> tuple[bool, bool]:
            enclosing = path[0].name if len(path) > 1 else ""
            return enclosing == outer, len(path) == 1

        paths = self.functions.get(name, [])
        if not outer and name in self.bound:
            paths = [path for path in paths if len(path) == 1]
        return max(reversed(paths), key=rank, default=[])

    def writers(self, name: str) -> list[Statement]:
        return [statement for statement in self.statements if name in statement.now.writes]

    def is_variable(self, name: str) -> bool:
        writers = self.writers(name)
        is_lambda = any(isinstance(getattr(s.node, "value", None), ast.Lambda) for s in writers)
        return bool(writers) and not is_lambda and not writers[0].is_definition


def _parts(node: ast.stmt) -> list[ast.stmt]:
    """Split a `try`, a main guard, `import a, b` or `a, b = 0, 1`: each part may fail alone."""
    wrapped: list[ast.stmt] = []
    if isinstance(node, ast.Try) and any(isinstance(inner, Function) for inner in node.body):
        wrapped = [*node.body, *node.orelse, *node.finalbody]
    if isinstance(node, ast.If) and is_main_guard(node):
        wrapped = node.body
    if wrapped:
        return [part for inner in wrapped for part in _parts(inner)]
    if isinstance(node, ast.Assign) and not Effects.of(uses(node)).reads:
        match node.targets, node.value:
            case [ast.Tuple(names)], ast.Tuple(values) if len(names) == len(values):
                pairs = list(zip(names, values, strict=True))
            case names, ast.Constant():
                pairs = [(name, node.value) for name in names]
            case _:
                pairs = []
        if len(pairs) > 1 and all(
            isinstance(name, ast.Name) and not isinstance(value, ast.Starred)
            for name, value in pairs
        ):
            return [ast.copy_location(ast.Assign([name], value), node) for name, value in pairs]
    if not isinstance(node, ast.Import | ast.ImportFrom) or len(node.names) == 1:
        return [node]
    parts = [copy.copy(node) for _ in node.names]
    for part, alias in zip(parts, node.names, strict=True):
        part.names = [alias]
    return list(parts)
