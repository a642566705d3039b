"""The values of a running program, as plain data in which two names of one list can be told.

A value is its text, or the number of an object. None of the program's own code is run here.
"""

import types
from collections import deque
from itertools import islice
from numbers import Number
from typing import Any

Value = str | int
Shape = dict[str, Any]  # `kind`, `items`, `more`; and `keys` or `base` for some kinds

MOST_ITEMS, MOST_COLUMNS, MOST_OBJECTS = 24, 12, 80
_LONGEST_TEXT = 80
_SEQUENCES = (list, tuple, set, frozenset, deque)
_FUNCTIONS = (types.FunctionType, types.BuiltinFunctionType, types.MethodType)


class Snapshot:
    """The objects that are reached at one step. Each keeps the number that it had `before`."""

    def __init__(self, before: "Snapshot | None" = None) -> None:
        self.count: int = before.count if before else 0
        # The objects are held from one step to the next, so that no other can take their `id`.
        self.earlier: dict[int, tuple[int, object]] = before.numbers if before else {}
        self.numbers: dict[int, tuple[int, object]] = {}
        self.shapes: dict[int, Shape] = {}

    def value(self, value: Any, *, is_item: bool = False) -> Value:
        kind = type(value)
        is_array = kind.__name__ == "ndarray" and value.ndim in (1, 2)
        is_own = kind.__module__ == "__main__" and hasattr(value, "__dict__")
        if not (kind in _SEQUENCES or kind is dict or is_array or is_own):
            return text_of(value, is_item=is_item)
        number = self.number(value)
        if number not in self.shapes:
            if len(self.shapes) >= MOST_OBJECTS:
                return "..."
            self.shapes[number] = {}  # it may hold itself
            self.shapes[number] = self.array(value) if is_array else self.container(value)
        return number

    def number(self, value: object) -> int:
        if id(value) not in self.numbers:
            self.count += 1
            self.numbers[id(value)] = self.earlier.get(id(value), (self.count, value))
        return self.numbers[id(value)][0]

    def container(self, value: Any) -> Shape:
        shape: Shape = {"kind": type(value).__name__}
        if type(value) in _SEQUENCES:
            items = value
        else:
            named = value if type(value) is dict else vars(value)
            keys = islice(named, MOST_ITEMS)
            shape["keys"] = [_key(key) if named is value else key for key in keys]
            items = named.values()
        shape["items"] = [self.value(item, is_item=True) for item in islice(items, MOST_ITEMS)]
        return shape | {"more": len(items) - len(shape["items"])}

    def array(self, array: Any) -> Shape:
        """A matrix's items are its rows, as lists of texts. A view names its `base`."""
        shape: Shape = {"kind": "array", "more": max(0, len(array) - MOST_ITEMS)}
        if array.base is not None:
            shape["base"] = self.number(array.base)
        if array.ndim == 1:
            return shape | {"items": _texts(array[:MOST_ITEMS].tolist())}
        rest = ["..."] if array.shape[1] > MOST_COLUMNS else []
        rows = array[:MOST_ITEMS, :MOST_COLUMNS].tolist()
        return shape | {"kind": "matrix", "items": [[*_texts(row), *rest] for row in rows]}


def text_of(value: Any, *, is_item: bool = False) -> str:
    """Inside a list or an array, a decimal number is rounded, to leave room for the others."""
    kind = type(value)
    if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        return text_of(value.item(), is_item=is_item)
    if kind is float and is_item:
        return repr(float(f"{value:.6g}"))
    if kind is int and value.bit_length() > 3 * _LONGEST_TEXT:
        return magnitude(value)
    if kind is str:
        return repr(value[:_LONGEST_TEXT]) + ("..." if len(value) > _LONGEST_TEXT else "")
    if (
        value is None
        or kind is range
        or (isinstance(value, Number) and kind.__module__ != "__main__")
    ):
        return repr(value)[:_LONGEST_TEXT]
    if kind in _FUNCTIONS:
        return str(value.__name__)
    if kind.__name__ in ("ndarray", "DataFrame", "Series"):
        return f"<{kind.__name__} {' × '.join(map(str, value.shape))}>"
    return f"<{kind.__name__}>"


def magnitude(number: int) -> str:
    """For an integer that is too long to write out."""
    sign = "-" if number < 0 else ""
    return f"≈ {sign}10**{int(number.bit_length() * 0.30103)}"


def _texts(values: list[Any]) -> list[str]:
    return [text_of(value, is_item=True) for value in values]


def _key(key: Any) -> str:
    if type(key) is tuple:
        return f"({', '.join(_texts(list(key[:MOST_COLUMNS])))})"
    return text_of(key, is_item=True)
