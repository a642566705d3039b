"""What a statement does with the names of its module."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = Function | ast.ClassDef
Role = Literal["read", "call", "bind", "change", "lend"]

_CHANGING_METHODS = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault", "fill"),
}
_HARMLESS_CALLS = {
    *("print", "len", "range", "sum", "min", "max", "sorted", "abs", "round", "enumerate"),
    *("zip", "list", "tuple", "set", "str", "int", "float", "type", "repr", "format"),
}


@dataclass(slots=True)
class Use:
    """One mention of a name. To `lend` a value is to hand it to code that might change it."""

    name: str
    role: Role
    node: ast.AST
    deferred: bool = False  # inside a function: it happens when that function is called
    just_bound: bool = False  # it reads what the same statement has just bound
    declared: bool = False  # under `global`


@dataclass(frozen=True)
class Effects:
    """Uses, gathered by role."""

    reads: set[str] = field(default_factory=set)
    calls: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # in place
    lends: set[str] = field(default_factory=set)

    @cached_property
    def writes(self) -> set[str]:
        return self.binds | self.changes

    @classmethod
    def of(cls, found: Iterable[Use]) -> "Effects":
        effects = cls()
        for use in found:
            if use.role == "bind":
                effects.binds.add(use.name)
            elif not use.just_bound:
                effects.reads.add(use.name)
            if use.role == "call":
                effects.calls.add(use.name)
            elif use.role == "lend":
                effects.lends.add(use.name)
            elif use.role == "change":
                effects.changes.add(use.name)
        return effects

    @classmethod
    def union(cls, parts: Sequence["Effects"]) -> "Effects":
        whole = cls()
        for part in parts:
            whole.reads.update(part.reads)
            whole.calls.update(part.calls)
            whole.binds.update(part.binds)
            whole.changes.update(part.changes)
            whole.lends.update(part.lends)
        return whole

    def __or__(self, other: "Effects") -> "Effects":
        return Effects.union([self, other])


def uses(node: ast.AST) -> list[Use]:
    """The mentions in `node` of names that belong to the scope around it."""
    found: list[Use] = []
    _visit(node, found)
    return found


def always_bound(node: ast.stmt) -> set[str]:
    """The names that a statement binds whenever it runs to its end."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.Import() | ast.ImportFrom():
            return {imported_name(alias) for alias in node.names}
        case ast.Assign():
            return {name for target in node.targets for name in _targets(target)}
        case ast.AnnAssign(value=ast.expr()):
            return set(_targets(node.target))
    return set()


def changes_a_parameter(function: Scope) -> bool:
    if isinstance(function, ast.ClassDef):
        return False
    changed = Effects.of(use for node in function.body for use in uses(node)).changes
    changed |= {
        node.target.id
        for node in statements(function)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
    }
    return any(parameter.arg in changed for parameter in function.args.args)


def makes_objects(node: ast.stmt) -> bool:
    """It has a class, a generator, a named tuple, or a function that returns one of its own."""
    inner = {part.name for part in statements(node) if isinstance(part, Function)}
    for part in ast.walk(node):
        match part:
            case ast.ClassDef() | ast.Yield() | ast.YieldFrom():
                return True
            case ast.Return(ast.GeneratorExp() | ast.Lambda()):
                return True
            case ast.Return(ast.Name(name)) if name in inner:
                return True
            case ast.Call() if called_name(part) == "namedtuple":
                return True
    return False


def imported_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def imported_modules(nodes: Iterable[ast.stmt]) -> set[str]:
    """By dotted name: `from a import b` gives `a.b`."""
    found = set()
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            found |= {prefix + alias.name for alias in node.names}
    return found


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements directly inside `node`."""
    for name in ("body", "orelse", "finalbody"):
        block = getattr(node, name, None)
        if isinstance(block, list) and block:
            yield block
    for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        yield clause.body


def statements(node: ast.AST) -> list[ast.stmt]:
    """Every statement inside `node`, outer ones first."""
    found = []
    for block in blocks(node):
        for inner in block:
            found.append(inner)
            if hasattr(inner, "body") or type(inner) is ast.Match:
                found += statements(inner)
    return found


def all_nodes(root: ast.AST) -> list[ast.AST]:
    """Those of `ast.walk`, in its order, but only those that have fields. It is much quicker."""
    found = [root]
    for node in found:  # the list grows meanwhile
        for name in node._fields:
            value = getattr(node, name, None)
            if type(value) is list:
                found += [part for part in value if isinstance(part, ast.AST) and part._fields]
            elif isinstance(value, ast.AST) and value._fields:
                found.append(value)
    return found


def called_name(node: ast.AST | None) -> str:
    """`f` for the call `f(x)` or `m.f(x)`; empty for anything else."""
    func = node.func if isinstance(node, ast.Call) else None
    return getattr(func, "attr", None) or getattr(func, "id", "")


def first_line(node: ast.stmt) -> int:
    """That of its first decorator, if it has one."""
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str)


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) in (
        "__name__ == '__main__'",
        "'__main__' == __name__",
    )


def _targets(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Name():
            yield node.id
        case ast.Starred():
            yield from _targets(node.value)
        case ast.Tuple() | ast.List():
            for element in node.elts:
                yield from _targets(element)


def _visit(node: ast.AST, found: list[Use], role: Role = "read") -> None:
    match node:
        case ast.Name():
            found.append(Use(node.id, role if type(node.ctx) is ast.Load else "bind", node))
        case ast.Constant():
            pass
        case ast.Attribute() | ast.Subscript():
            inherited: Role = "lend" if role == "call" else role
            _visit(node.value, found, inherited if type(node.ctx) is ast.Load else "change")
            if isinstance(node, ast.Subscript):
                _visit(node.slice, found)
        case ast.Call():
            changes = isinstance(node.func, ast.Attribute) and node.func.attr in _CHANGING_METHODS
            _visit(node.func, found, "change" if changes else "call")
            harmless = isinstance(node.func, ast.Name) and node.func.id in _HARMLESS_CALLS
            for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
                _visit(argument, found, "read" if harmless else "lend")
        case ast.AugAssign(target=ast.Name() as target):
            found.append(Use(target.id, "read", target))
            _visit(target, found)
            _visit(node.value, found)
        case ast.For():
            _visit(node.iter, found)
            _visit(node.target, found)
            _block(node.body, found, set(_targets(node.target)))
            _block(node.orelse, found, set())
        case ast.While() | ast.If():
            _visit(node.test, found)
            _block(node.body, found, set())
            _block(node.orelse, found, set())
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            _function(node, found)
        case ast.ClassDef():
            inside: list[Use] = []
            for child in ast.iter_child_nodes(node):
                _visit(child, inside)
            found += [use for use in inside if use.deferred or use.role != "bind"]
            found.append(Use(node.name, "bind", node))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            _comprehension(node, found)
        case ast.alias():
            found.append(Use(imported_name(node), "bind", node))
        case ast.Global():
            found += [Use(n, "read", node, just_bound=True, declared=True) for n in node.names]
        case _:
            if isinstance(node, ast.ExceptHandler | ast.MatchAs) and node.name:
                found.append(Use(node.name, "bind", node))
            for child in ast.iter_child_nodes(node):
                _visit(child, found)


def _block(block: list[ast.stmt], found: list[Use], bound: set[str]) -> None:
    for node in block:
        inside = uses(node)
        for use in inside:
            use.just_bound = use.just_bound or (use.name in bound and not use.deferred)
        found += inside
        bound |= always_bound(node)


def _function(node: Function | ast.Lambda, found: list[Use]) -> None:
    args = node.args
    for default in (*getattr(node, "decorator_list", ()), *args.defaults, *args.kw_defaults):
        if default:
            _visit(default, found, "call" if isinstance(default, ast.Name) else "read")
    parameters = [*args.posonlyargs, *args.args, *args.kwonlyargs, args.vararg, args.kwarg]
    inside: list[Use] = []
    for child in node.body if isinstance(node.body, list) else [node.body]:
        _visit(child, inside)
    declared = {use.name for use in inside if isinstance(use.node, ast.Global) and not use.deferred}
    local = {use.name for use in inside if use.role == "bind" and not use.deferred}
    local |= {parameter.arg for parameter in parameters if parameter}
    for use in inside:
        use.declared = use.declared or use.name in declared
        if use.declared or use.name not in local:
            use.deferred = True
            found.append(use)
    if not isinstance(node, ast.Lambda):
        found.append(Use(node.name, "bind", node))


def _comprehension(
    node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp, found: list[Use]
) -> None:
    first = node.generators[0]
    _visit(first.iter, found)
    inside: list[Use] = []
    for child in ast.iter_child_nodes(node):
        for part in first.ifs if child is first else [child]:
            _visit(part, inside)
    local = {name for generator in node.generators for name in _targets(generator.target)}
    found += [use for use in inside if use.name not in local]
