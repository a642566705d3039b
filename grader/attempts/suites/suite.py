"""A teacher's existing pytest or unittest suite, whose `import` finds the student's code."""

import ast
import contextlib
import inspect
import operator
import tomllib
import types
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import pytest

from grader.attempts.exceptions import exception_classes
from grader.attempts.fixtures import Answer, Code
from grader.attempts.remote import Handle, forward_operators, is_probe
from grader.code.names import Function
from grader.code.program import Program
from grader.errors import ExerciseError
from grader.exercise.model import Exercise
from grader.files import read_text
from grader.sandbox.worker.objects import operate

_MOST_YIELDED = 10_000
SUITE, SETTINGS = "test_suite.py", "suite.toml"


class Suite:
    """`modules` are the names under which it imports the code. `left_out` are tests to ignore."""

    def __init__(self, exercise: Exercise, model: Program) -> None:
        self.path, self.model = exercise.private / SUITE, model
        self.questions = [q for q in exercise.questions if q.kind != "written"]
        file = exercise.private / SETTINGS
        try:
            settings = tomllib.loads(read_text(file))
            self.modules, self.left_out = list(settings["modules"]), settings.get("left_out", [])
        except (tomllib.TOMLDecodeError, KeyError, TypeError):
            raise ExerciseError("marking.bad_suite", path=file) from None
        self.subject = model  # the program under test, whose own exceptions are to be caught
        self.usage = Usage(ast.parse(read_text(self.path)))
        self.module = types.ModuleType(self.modules[0])
        self.student: Code | None = None  # while a test runs
        self.unpatched: dict[str, Any] = {}  # the names of the module, as the test found them
        self.values: dict[int, tuple[object, Any]] = {}  # of what was imported, in this test

    @classmethod
    def of(cls, exercise: Exercise, model: Program) -> "Suite | None":
        return cls(exercise, model) if (exercise.private / SETTINGS).is_file() else None

    def stand_ins(self) -> dict[str, types.ModuleType]:
        """The modules to import, and the packages above them."""
        module = self.module = types.ModuleType(self.modules[0])
        for name in self.model.bound - {"*"}:
            setattr(module, name, Imported(self, name, operator.attrgetter(name)))
        vars(module).update(exception_classes(self.model) | exception_classes(self.subject))
        found = dict.fromkeys(self.modules, module)
        for name in self.modules:
            while "." in name:
                package, _, last = name.rpartition(".")
                found.setdefault(package, types.ModuleType(package))
                vars(found[package]).update({last: found[name], "__path__": []})
                name = package
        return found

    @contextlib.contextmanager
    def given(self, student: Code) -> Iterator[None]:
        self.student, self.unpatched = student, dict(vars(self.module))
        try:
            yield
        finally:
            self.student, self.values = None, {}

    def patched(self) -> dict[str, Any]:
        """What the test has put in the place of the module's own names."""
        names = vars(self.module).items()
        return {name: value for name, value in names if value is not self.unpatched.get(name)}

    @contextlib.contextmanager
    def with_constants(self, item: pytest.Function) -> Iterator[None]:
        """Meanwhile, those that the test imported by name are real values, as libraries need."""
        used, scope = self.names_used(item), vars(item.module)
        with pytest.MonkeyPatch.context() as patch:
            for name, value in list(scope.items()):
                if type(value) is Imported and name.isupper() and value.__name__ in used:
                    patch.setitem(scope, name, resolved(value))
            yield

    def names_used(self, item: pytest.Function) -> set[str]:
        return self.usage.of(item.originalname, item.cls.__name__ if item.cls else "")

    def assign(self, items: list[pytest.Function]) -> list[pytest.Function]:
        """Each test goes to the last question that it uses, and to those that have no other."""
        used = {}
        for item in items:
            names = self.names_used(item)
            if full_name(item) not in self.left_out:
                used[item] = [q.id for q in self.questions if q.id.rpartition(".")[2] in names]
        served = {ids[-1] for ids in used.values() if ids}
        for item, ids in used.items():
            for id in (id for id in ids if id == ids[-1] or id not in served):
                item.add_marker(pytest.mark.question(id))
        return [item for item, ids in used.items() if ids]


def full_name(item: pytest.Function) -> str:
    return f"{item.cls.__name__}.{item.originalname}" if item.cls else item.originalname


def label(item: pytest.Function) -> str:
    """Its docstring, or else its name in words."""
    words = item.originalname.removeprefix("test").replace("_", " ").strip()
    return inspect.getdoc(item.function) or f"{words[:1].upper()}{words[1:]}."


class Usage:
    """The names that each test of a file mentions, with its fixtures, set-up and helpers."""

    def __init__(self, tree: ast.Module) -> None:
        self.top: dict[str, list[ast.AST]] = {}
        self.aliases: dict[str, str] = {}
        for node in tree.body:
            stored = (n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store))
            is_definition = isinstance(node, Function | ast.ClassDef)
            for named in [node] if is_definition else stored:
                self.top.setdefault(_name(named), []).append(node)
        for alias in (node for node in ast.walk(tree) if isinstance(node, ast.alias)):
            self.aliases[alias.asname or alias.name] = alias.name

    def of(self, test: str, owner: str = "") -> set[str]:
        members = self.members(owner)
        scope = self.top | members
        set_up = (name for name in members if name.lower().replace("_", "").startswith("setup"))
        pending, found = [test, *set_up], set[str]()
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += (_name(n) for node in scope.get(name, ()) for n in ast.walk(node))
        return {self.aliases.get(name, name) for name in found}

    def members(self, owner: str) -> dict[str, list[ast.AST]]:
        found: dict[str, list[ast.AST]] = {}
        for node in self.top.get(owner, ()):
            if isinstance(node, ast.ClassDef):
                for base in node.bases:
                    found |= self.members(_name(base)) if _name(base) != owner else {}
                for member in node.body:
                    target = member.targets[0] if isinstance(member, ast.Assign) else member
                    found[_name(target)] = [member]
        return found


def _name(node: ast.AST) -> str:
    fields = (getattr(node, field, None) for field in ("id", "attr", "arg", "name"))
    return next((field for field in fields if isinstance(field, str)), "")


class Imported(Handle):
    """A name of the student's module, or what a suite makes of one before any test runs.

    It has a value only during a test, which is then found in that student's code.
    """

    def __init__(self, suite: Suite, label: str, read: Callable[[Code], Any]) -> None:
        vars(self).update(_suite=suite, _read=read, __name__=label)

    def _value(self) -> Any:
        suite = self._suite
        is_state = suite.model.is_variable(self.__name__) and not self.__name__.isupper()
        if is_state or id(self) not in suite.values:
            suite.values[id(self)] = self, self._read(suite.student)
        return suite.values[id(self)][1]

    def _operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        def run(_: object = None) -> Any:
            action = {"eq": operator.eq, "ne": operator.ne}.get(name)
            values = [resolved(arg) for arg in args]
            if name == "getattr" and isinstance(values[0], Answer):
                return values[0].member(values[1])
            if name == "setattr" and isinstance(values[0], Answer):
                return values[0]._operate(name, *values)
            return action(*values) if action else operate(name, *values, **kwargs)

        if self._suite.student:
            return run()
        label = f"{self.__name__}.{args[1]}" if name == "getattr" else self.__name__
        early = {"hash": id(self), "bool": True, "eq": args[-1] is self, "ne": args[-1] is not self}
        early |= dict.fromkeys(("str", "repr", "format"), self.__name__)
        return early.get(name, Imported(self._suite, label, run))

    def __getattr__(self, name: str) -> Any:
        # pytest looks into everything that a module holds.
        is_private = name.startswith("_") or name in ("pytestmark", "values", "marks")
        if is_probe(name) or (is_private and not self._suite.student):
            raise AttributeError(name)
        return self._operate("getattr", self, name)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._operate("call", self, *args, **kwargs)

    def __setattr__(self, name: str, value: Any) -> None:
        self._operate("setattr", self, name, value)

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return ()  # a class that inherits from the student's fails its own tests, not the file

    def __reduce__(self) -> tuple[Any, ...]:
        if not self._suite.student:
            raise TypeError("it has no value yet")
        return operator.getitem, ([self._value()], 0)


def resolved(value: Any) -> Any:
    """As it is during this test, and can be sent to a worker."""
    if type(value) is types.GeneratorType:
        return iter(list(islice(value, _MOST_YIELDED)))
    return value._value() if isinstance(value, Imported) else value


forward_operators(Imported)
forward_operators(Imported, ("eq", "ne"))
