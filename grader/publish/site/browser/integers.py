"""numpy's default integers have 32 bits in Pyodide, and 64 on a desktop. Here they get 64.

Only the calls of students and of checks are changed: the libraries count on their own size.
"""

import importlib
import importlib.util
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from grader.publish.site import LIBRARIES

# Those whose result is widened, and those whose arguments are, since they compute with them.
_MAKERS = {
    "numpy": "array asarray arange full zeros ones eye identity diag linspace count_nonzero",
    "numpy.random": "randint binomial geometric poisson choice permutation",
}
_CALCULATORS = {
    "numpy": "sum prod cumsum cumprod dot outer power square",
    "numpy.linalg": "matrix_power",
}
# These refuse a count that has more bits than the platform's addresses.
_COUNTERS = {"numpy": "bincount repeat take choose", "numpy.random": "binomial"}

Function = Callable[..., Any]


def widen() -> None:
    """Once numpy is there. It does nothing the second time, nor on a desktop."""
    arange = getattr(sys.modules.get("numpy"), "arange", None)
    if sys.maxsize > 2**32 or hasattr(arange, "is_widened"):
        return
    importlib.invalidate_caches()
    if not importlib.util.find_spec("numpy"):
        return
    for table, change in ((_COUNTERS, _count), (_MAKERS, _make), (_CALCULATORS, _calculate)):
        for module, names in table.items():
            functions = vars(importlib.import_module(module))
            for name in names.split():
                functions[name] = _changed(functions[name], change)


def _changed(function: Function, change: Function) -> Function:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        if caller.partition(".")[0] in LIBRARIES:
            return function(*args, **kwargs)
        return change(function, *args, **kwargs)

    vars(call)["is_widened"] = True
    return call


def _make(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs.get("dtype") is int:
        kwargs["dtype"] = "int64"
    made = function(*args, **kwargs)
    is_asked_for = "dtype" in kwargs
    is_same = bool(args) and made is args[0]
    return made if is_asked_for or is_same else _resized(made, "int32", "int64")


def _calculate(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    if args and isinstance(args[0], int | list | tuple | range):
        args = (sys.modules["numpy"].array(args[0]), *args[1:])
    return function(*(_resized(arg, "int32", "int64") for arg in args), **kwargs)


def _count(function: Function, /, *args: Any, **kwargs: Any) -> Any:
    return function(*(_resized(arg, "int64", "int32") for arg in args), **kwargs)


def _resized(value: Any, was: str, now: str) -> Any:
    is_array = type(value).__module__ == "numpy" and getattr(value, "dtype", None) == was
    return value.astype(now) if is_array else value
