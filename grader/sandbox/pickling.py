"""Arguments on their way to a worker. Functions travel as code, and are rebuilt there."""

import io
import pickle
import sys
import types
from typing import Any


def pickled(value: object, apart: bool = False) -> bytes:
    """With `apart`, a list that appears twice arrives as two lists."""
    try:
        return _dump(_PlainPickler, value, apart)
    except _NeedsCodeError:
        return _dump(_code_pickler(), value, apart=False)


def _dump(kind: type[pickle.Pickler], value: object, apart: bool) -> bytes:
    file = io.BytesIO()
    pickler = kind(file)
    pickler.fast = apart
    pickler.dump(value)
    return file.getvalue()


class _NeedsCodeError(Exception):
    """The value holds a function or a class that a worker cannot import."""


def _is_foreign(value: object) -> bool:
    """Defined in a check, or in a part of the kit that a worker may not read."""
    if not isinstance(value, types.FunctionType | type):
        return False
    module = value.__module__ or ""
    in_kit = module.startswith("grader.") and not module.startswith("grader.sandbox.worker.")
    return in_kit or "<" in value.__qualname__ or module not in sys.modules


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if _is_foreign(value):
            raise _NeedsCodeError
        return NotImplemented


def _code_pickler() -> type[pickle.Pickler]:
    import cloudpickle

    class CodePickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
            if isinstance(value, types.FunctionType) and _is_foreign(value):
                return self._dynamic_function_reduce(value)
            return super().reducer_override(value)

    return CodePickler
