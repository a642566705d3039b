"""Arguments on their way to a worker. Functions travel as code, and are rebuilt there."""

import io
import pickle
import sys
import types
from typing import Any

from grader.errors import ExerciseError

# A module that has this name is one of the author's, which a worker cannot import.
SENT_AS_CODE = "__sent_as_code__"


def pickled(value: object, apart: bool = False) -> bytes:
    """With `apart`, a list that appears twice arrives as two lists."""
    try:
        return _dump(_PlainPickler, value, apart)
    except _NeedsCodeError:
        return _with_code(value)


def _dump(kind: type[pickle.Pickler], value: object, apart: bool) -> bytes:
    file = io.BytesIO()
    pickler = kind(file)
    pickler.fast = apart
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
    def reducer_override(self, value: object) -> Any:
        if _is_foreign(value):
            raise _NeedsCodeError
        return NotImplemented


def _with_code(value: object) -> bytes:
    import cloudpickle

    class CodePickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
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
        return _dump(CodePickler, value, apart=False)
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
