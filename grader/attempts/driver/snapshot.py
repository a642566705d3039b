"""Telling whether an attempt has changed anything in a run of checks."""

import io
import marshal
import pickle
import sys
import types
from collections.abc import Callable
from typing import Any

from grader.sandbox.pickling import SENT_AS_CODE, is_authors

_PYTHONS_OWN = {"__builtins__", "__spec__", "__loader__", "__dict__", "__weakref__"}


class ChecksSnapshot:
    """All that the author's code can reach from some objects, short of installed libraries.

    What cannot be read, such as a generator, is taken to have changed.
    """

    def __init__(self, roots: Callable[[], object]) -> None:
        self.roots = roots
        self.constants: dict[int, tuple[Any, ...]] = {}  # by id: large tables are read only once
        self.state = self.read()

    def still_holds(self) -> bool:
        return self.state is not None and self.read() == self.state

    def read(self) -> bytes | None:
        content = io.BytesIO()
        try:
            _StatePickler(content, self.constants).dump(self.roots())
        except Exception:
            return None
        return content.getvalue()


class _StatePickler(pickle.Pickler):
    """pickle writes a function, a class or a module as its name. This writes what they hold."""

    def __init__(self, file: io.BytesIO, constants: dict[int, tuple[Any, ...]]) -> None:
        super().__init__(file)
        self.constants = constants

    def reducer_override(self, value: Any) -> Any:
        state: object = None
        if isinstance(value, types.FunctionType):
            if SENT_AS_CODE in value.__globals__ or value.__closure__:
                cells = [cell.cell_contents for cell in value.__closure__ or ()]
                state = cells, value.__defaults__, value.__kwdefaults__, vars(value)
        elif isinstance(value, types.ModuleType):
            if is_authors(value):
                state = self.names(value)
        elif isinstance(value, type) and value is not int:
            if is_authors(sys.modules.get(value.__module__)):
                state = self.names(value)
        elif hasattr(type(value), "cache_info"):
            state = value.cache_info(), value.__wrapped__
        else:
            return NotImplemented
        return int, (id(value),), state

    def names(self, holder: object) -> dict[str, object]:
        names = {name: value for name, value in vars(holder).items() if name not in _PYTHONS_OWN}
        for name, value in names.items():
            if type(value) is tuple and (id(value) in self.constants or _is_constant(value)):
                self.constants[id(value)], names[name] = value, id(value)
        return names


def _is_constant(values: tuple[Any, ...]) -> bool:
    """Only built-in values can be marshalled, and among those, only constants have a hash."""
    try:
        hash(values)
        marshal.dumps(values)
    except (TypeError, ValueError):
        return False
    return True
