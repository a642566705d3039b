"""Constructs that a statement requires or forbids, read from the syntax tree."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer
from grader.code.names import Function
from grader.messages import Message

_KEYWORDS: dict[str, tuple[type[ast.AST], ...]] = {
    "for": (ast.For, ast.comprehension),
    "while": (ast.While,),
    "loop": (ast.For, ast.comprehension, ast.While),
    "if": (ast.If, ast.IfExp),
}
_NUMPY = ("numpy", "numpy.random", "numpy.linalg")
_PYLAB = (*_NUMPY, "matplotlib.pyplot")
_GENERATORS = {"numpy.random.default_rng", "numpy.random.RandomState", "random.Random"}


def uses(answer: Answer, construct: str, *others: str) -> None:
    """The answer, or a helper of its, holds at least one of these constructs."""
    wanted = [construct, *others]
    if not any(fnmatchcase(name, p) for name in _constructs(answer, ()) for p in wanted):
        what = _described(construct)
        for other in others:
            what = Message("checks.either", one=what, other=_described(other))
        raise Failure(Message("checks.required", what=what), behaviour=("required", wanted))


def avoids(answer: Answer, construct: str, *others: str, but: Iterable[str] = ()) -> None:
    """It holds none of them. The functions of `but` are allowed, and their code is not read."""
    allowed = [but] if isinstance(but, str) else list(but)
    for name in _constructs(answer, allowed):
        is_named = any(fnmatchcase(name, pattern) for pattern in (construct, *others))
        if is_named and not any(fnmatchcase(name, pattern) for pattern in allowed):
            reason = Message("checks.forbidden", what=_described(name))
            raise Failure(reason, behaviour=("forbidden", name))


def _described(name: str) -> Message:
    if name in _KEYWORDS or name == "recursion":
        return Message(f"checks.construct_{name}")
    return Message("checks.construct_call", name=name.removesuffix(".*"))


def _constructs(answer: Answer, unread: Iterable[str]) -> list[str]:
    tree = answer.tree
    imports, skipped = Imports(tree), set(unread) - {answer.name}
    body = [node for node in tree.body if getattr(node, "name", None) not in skipped]
    nodes = [node for statement in body for node in ast.walk(statement)]
    found = [word for n in nodes for word, kinds in _KEYWORDS.items() if isinstance(n, kinds)]
    prefixes = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    for node in nodes:
        is_read = isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load)
        if is_read and node not in prefixes:
            found += [name for name in imports.names(node) if name not in _GENERATORS]
    return [*found, "recursion"] if _is_recursive(nodes) else found


def _is_recursive(nodes: list[ast.AST]) -> bool:
    calls = {
        function.name: {
            node.func.id
            for node in ast.walk(function)
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        }
        for function in nodes
        if isinstance(function, Function)
    }
    for _ in calls:  # enough rounds to follow the longest chain of calls
        for called in calls.values():
            called.update(*(calls[name] for name in called & calls.keys()))
    return any(name in called for name, called in calls.items())


class Imports:
    """The full names that an expression may stand for, whatever the imports are called."""

    def __init__(self, tree: ast.Module) -> None:
        self.aliases: dict[str, str] = {}
        self.stars: list[str] = []
        self.own: set[str] = set()
        for node in ast.walk(tree):
            match node:
                case ast.Import(names):
                    for alias in names:
                        root = alias.name.partition(".")[0]
                        self.aliases[alias.asname or root] = alias.name if alias.asname else root
                case ast.ImportFrom(module, [ast.alias("*")]):
                    self.stars += _PYLAB if module == "pylab" else [str(module)]
                case ast.ImportFrom(module, names):
                    self.aliases |= {a.asname or a.name: f"{module}.{a.name}" for a in names}
                case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                    self.own.add(name)
        for node in ast.walk(tree):
            match node:
                case ast.Assign([ast.Name(name)], ast.Call() as value):
                    if full_name := next(self.names(value), None):
                        self.aliases[name] = full_name

    def names(self, node: ast.AST) -> Iterator[str]:
        """`rd.random` is `numpy.random.random`. A method of anything else is `.sort`."""
        match node:
            case ast.Name(name) if name in self.aliases:
                yield self.aliases[name]
            case ast.Name(name) if name in self.own:
                if not hasattr(builtins, name):
                    yield name
            case ast.Name(name):
                yield name
                yield from (f"{star}.{name}" for star in self.stars if _may_export(star, name))
            case ast.Call(function):  # a generator has the functions of its module
                made = _GENERATORS.intersection(self.names(function))
                yield from (name.rpartition(".")[0] for name in made)
            case ast.Attribute(value, attribute):
                modules = self.aliases.values()
                owners = [n for n in self.names(value) if n in modules or n.find(".") > 0]
                yield from [f"{owner}.{attribute}" for owner in owners] or [f".{attribute}"]


def _may_export(module: str, name: str) -> bool:
    """For `from module import *`. Only well-known modules are imported to find out."""
    if module not in ("math", "random", *_NUMPY):
        return not hasattr(builtins, name)
    return hasattr(__import__(module, fromlist=["_"]), name)
