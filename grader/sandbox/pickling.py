"""Arguments on their way to a worker. Functions travel as code, and are rebuilt there."""

import io
import pickle
import sys
import types
from collections.abc import Callable
from typing import Any

from grader.errors import ExerciseError

# A module that has this name is one of the author's, which a worker cannot import.
SENT_AS_CODE = "__sent_as_code__"


Reducer = Callable[[Any], Any]  # as `Pickler.reducer_override`


def pickled(value: object, unshared: bool = False, first: Reducer | None = None) -> bytes:
    """With `unshared`, a list that appears twice arrives as two lists.

    `first` is asked how to pickle each value, before the usual rules.
    """
    try:
        return _dump(_PlainPickler, value, unshared, first)
    except _NeedsCodeError:
        return _with_code(value, first)


def _dump(kind: Any, value: object, unshared: bool, first: Reducer | None) -> bytes:
    file = io.BytesIO()
    pickler = kind(file)
    pickler.fast, pickler.first = unshared, first
    pickler.dump(value)
    return file.getvalue()


class _NeedsCodeError(Exception):
    """The value holds a function or a class that a worker cannot import."""


def is_authors(module: object) -> bool:
    return SENT_AS_CODE in getattr(module, "__dict__", ())


def _is_foreign(value: object) -> bool:
    """Defined in a check, or in a part of the kit that a worker may not read."""
    if not isinstance(value, types.FunctionType | type):
        return False
    name = value.__module__ or ""
    in_kit = name.startswith("grader.") and not name.startswith("grader.sandbox.worker.")
    is_importable = name in sys.modules and not is_authors(sys.modules[name])
    return in_kit or "<" in value.__qualname__ or not is_importable


class _PlainPickler(pickle.Pickler):
    first: Reducer | None

    def reducer_override(self, value: object) -> Any:
        if self.first and (reduced := self.first(value)) is not NotImplemented:
            return reduced
        if _is_foreign(value):
            raise _NeedsCodeError
        return NotImplemented


def _with_code(value: object, first: Reducer | None) -> bytes:
    import cloudpickle

    class CodePickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
            if first and (reduced := first(value)) is not NotImplemented:
                return reduced
            # The whole module would go to the student's worker, with whatever secret it holds.
            if isinstance(value, types.ModuleType) and is_authors(value):
                raise ExerciseError("marking.module_sent", name=value.__name__)
            if isinstance(value, types.FunctionType) and _is_foreign(value):
                return self._dynamic_function_reduce(value)
            return super().reducer_override(value)

    modules = list(filter(is_authors, list(sys.modules.values())))
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return _dump(CodePickler, value, unshared=False, first=first)
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
