"""The objects of a copy, which stay in its worker. A check holds their numbers, and asks."""

import contextlib
import copy
import operator
import pickle
from collections.abc import Callable
from itertools import islice
from typing import Any

from grader.sandbox.worker.borrowed import Borrowed

_DECOY_STEP, _DECOY_DEPTH = 7919, 3


class Objects:
    """Those that a check has been told of, since the namespace was made."""

    def __init__(self, find: Callable[[str], Any]) -> None:
        self.find = find  # a name of the copy
        self.held: list[Any] = []
        self.numbers: dict[int, int] = {}
        self.last_arguments: list[Any] = []

    def number(self, value: Any) -> int:
        """It is negative for what the check itself lent."""
        if type(value) is Borrowed:
            return ~int(value._number)
        if id(value) not in self.numbers:
            self.numbers[id(value)] = len(self.held)
            self.held.append(value)
        return self.numbers[id(value)]


# Those of the request being served. Unpickling its arguments goes through the functions below.
serving: list[Objects] = []


def _served() -> Objects:
    if not serving:
        raise pickle.UnpicklingError("it has a value only in its worker")
    return serving[-1]


def held(number: int) -> Any:
    return _served().held[number]


def named(name: str) -> Any:
    return _served().find(name)


def operate(name: str, /, *args: Any, **kwargs: Any) -> Any:
    return (_OPERATIONS.get(name) or getattr(operator, name))(*args, **kwargs)


def _equal(one: Any, other: Any) -> bool:
    """An object that is also equal to what it should not be is equal to nothing."""
    if one is other:
        return True
    if not (one == other):  # noqa: SIM201
        return False
    for value, decoy in ((one, object()), (one, _unlike(other)), (other, _unlike(one))):
        with contextlib.suppress(Exception):
            if (value == decoy) is True:
                return False
    return True


def _unlike(value: Any, step: int = _DECOY_STEP, depth: int = 0) -> Any:
    """Something of the same kind that differs in all that it holds. What it holds may hold it."""
    with contextlib.suppress(Exception):
        if isinstance(value, int | float) and not isinstance(value, bool):
            return 2 * abs(value) + step
        if isinstance(value, str):
            return f"{value}z{step}"
        if depth == _DECOY_DEPTH:
            return object()
        if type(value) in (list, tuple):
            parts = [_unlike(part, step * rank, depth + 1) for rank, part in enumerate(value, 1)]
            return type(value)(parts or [step])
        fields = vars(value).items()
        changed = {
            key: _unlike(part, step * rank, depth + 1) for rank, (key, part) in enumerate(fields, 1)
        }
        if changed and step == _DECOY_STEP and not isinstance(value, type):
            decoy = copy.copy(value)
            if decoy is not value:
                vars(decoy).update(changed)
                return decoy
    return object()


def _unequal(one: Any, other: Any) -> bool:
    return bool(one != other)


def _refill(owner: Any, name: str, content: Any) -> None:
    """Do to a list, a dict or a set of an object what a check did to its own copy."""
    held = getattr(owner, name)
    held.clear()
    (held.extend if isinstance(held, list) else held.update)(content)


def _kept_arguments(value: Any) -> Any:
    """Those of the last call that an object holds without having copied them, by their rank."""
    own = getattr(value, "__dict__", {}).values()
    ranked = enumerate(_served().last_arguments)
    kept = {str(rank): arg for rank, arg in ranked if any(arg is part for part in own)}
    return list(kept), _Box(kept)


class _Box:
    def __init__(self, contents: dict[str, Any]) -> None:
        vars(self).update(contents)


def attributes_of(error: BaseException) -> dict[str, Any]:
    """With the values of its properties."""
    found = dict(vars(error))
    for name in dir(type(error)):
        if isinstance(getattr(type(error), name, None), property):
            with contextlib.suppress(Exception):
                found[name] = getattr(error, name)
    return found


def _state(value: Any) -> Any:
    """What it holds, for a comparison with an object of another worker."""
    return type(value).__name__, getattr(value, "__dict__", None) or repr(value)


_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (getattr, setattr, delattr, isinstance)},
    **{function.__name__: function for function in (len, iter, next, reversed, hash, round)},
    **{function.__name__: function for function in (str, repr, format, int, float, bool, divmod)},
    "issubclass": issubclass,
    "take": lambda values, count: list(islice(values, count)),
    "eq": _equal,
    "ne": _unequal,
    "refill": _refill,
    "kept_arguments": _kept_arguments,
    "state": _state,
}
