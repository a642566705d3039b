"""A test's callbacks, mocks and fakes. They stay here, since the test looks at them afterwards.

Names that start with `_`, and a mock's own methods, are out of the copy's reach. Of the files that
it writes, only those under a temporary path that the test gave it come back (`folders.py`).
"""

import dis
import inspect
import io
import operator
import sys
import types
from collections.abc import Callable
from functools import partial
from typing import Any
from unittest.mock import NonCallableMock

from grader.attempts.remote import Handle
from grader.sandbox.pickling import is_authors
from grader.sandbox.worker.borrowed import Borrowed

_CONSTANTS = (int, float, str, bytes, tuple, frozenset, type(None), types.ModuleType)
_SPECIALS_OF_A_FAKE = {"__init__", "__call__", "__enter__", "__exit__"}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "call": operator.call,
    "getattr": getattr,
    "setattr": setattr,
    "list": list,
    "next": next,
    "enter": lambda value: value.__enter__(),
    "exit": lambda value: value.__exit__(None, None, None),
}


class Lender:
    """What one test has lent."""

    def __init__(self) -> None:
        self.lent: list[Any] = []
        self.numbers: dict[int, int] = {}

    def reduce(self, value: Any) -> Any:
        """For a pickler: what stands for it in the worker, if it has to stay here."""
        if not must_stay(value):
            return NotImplemented
        if id(value) not in self.numbers:
            self.numbers[id(value)] = len(self.lent)
            self.lent.append(value)
        name, doc = (getattr(value, field, None) for field in ("__name__", "__doc__"))
        return Borrowed, (self.numbers[id(value)], str(name or type(value).__name__), doc)

    def perform(self, number: int, operation: str, args: Any, kwargs: Any) -> Any:
        """A copy asks for it, and must not reach through it to the rest of the grader."""
        value = self.lent[number]
        if operation in ("getattr", "setattr"):
            name = args[0]
            drives_the_mock = isinstance(value, NonCallableMock) and hasattr(NonCallableMock, name)
            if name.startswith("_") or drives_the_mock or isinstance(value, partial):
                raise AttributeError(name)
        return _OPERATIONS[operation](value, *args, **kwargs)


def must_stay(value: Any) -> bool:
    """A copy of it in the worker would not do: what happens to it has to be seen here."""
    if issubclass(type(value), Handle | type):
        return False
    if isinstance(value, NonCallableMock | io.IOBase):
        return True
    if isinstance(value, types.MethodType | types.BuiltinMethodType):
        return isinstance(value.__self__, list | dict | set) or must_stay(value.__self__)
    if isinstance(value, partial):
        return any(map(must_stay, (value.func, *value.args, *value.keywords.values())))
    if isinstance(value, types.FunctionType):
        return is_of_the_suite(value) and _has_state(value)
    return is_of_the_suite(type(value)) and _is_a_fake(type(value))


def is_of_the_suite(value: Any) -> bool:
    is_definition = issubclass(type(value), types.FunctionType | type)
    return is_definition and is_authors(sys.modules.get(value.__module__))


def _has_state(function: types.FunctionType) -> bool:
    if any(step.opname in ("STORE_DEREF", "STORE_GLOBAL") for step in dis.Bytecode(function)):
        return True
    used = inspect.getclosurevars(function)
    for value in (*used.nonlocals.values(), *used.globals.values()):
        is_of_a_library = inspect.isroutine(value) and not hasattr(value, "__closure__")
        if not (issubclass(type(value), _CONSTANTS) or is_of_a_library):
            return True
    return False


def _is_a_fake(kind: type) -> bool:
    """It has methods to call, and no operator: it is a service, and not a value."""
    methods = {name for name, _ in inspect.getmembers(kind, inspect.isfunction)}
    specials = {name for name in methods if name.startswith("__")}
    is_plain = not issubclass(kind, (BaseException, *_CONSTANTS))
    return is_plain and bool(methods - {"__init__"}) and specials <= _SPECIALS_OF_A_FAKE
