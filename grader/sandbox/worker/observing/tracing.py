"""Noting the calls that a teacher's own file makes of its functions."""

import copy
import types
from collections.abc import Callable
from functools import wraps
from typing import Any

CODE = "__code__"  # the key of a dict that stands for what is not plain data
SPARE_ROWS = "spare_rows"  # beside it, for a table: how many of the last rows it can do without
_MOST_CALLS, _LARGEST = 300, 400
_PLAIN = (int, float, str, bool, type(None))


class Tracer:
    """`calls` has the arguments by name, and whether the top level made the call."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.calls: dict[str, list[tuple[bool, list[Any]]]] = {}
        self.running: list[str] = []

    def watch(self, name: str) -> None:
        found = self.namespace[name]
        if not isinstance(found, type):
            self.namespace[name] = self.watched(name, found, 0)
            return
        for member, method in list(vars(found).items()):
            if isinstance(method, types.FunctionType):
                setattr(found, member, self.watched(f"{name}.{member}", method, 1))

    def watched(self, name: str, function: Callable[..., Any], skipped: int) -> Callable[..., Any]:
        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            known, is_top = self.calls.setdefault(name, []), not self.running
            has_room = len(known) < (2 * _MOST_CALLS if is_top else _MOST_CALLS)
            if has_room and name not in self.running:
                names = getattr(function, "__wrapped__", function).__code__.co_varnames
                named = [kwargs.get(key) for key in names[len(args) : len(args) + len(kwargs)]]
                known.append((is_top, [self.described(arg) for arg in (*args, *named)[skipped:]]))
            self.running.append(name)
            try:
                return function(*args, **kwargs)
            finally:
                self.running.pop()

        return call

    def described(self, value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN or kind is range:
            return value
        if kind in (list, tuple, set) and len(value) <= _LARGEST:
            parts = list(map(self.described, value))
            return copy.copy(value) if kind is set else kind(parts)
        if kind is dict and len(value) <= _LARGEST:
            return {key: self.described(part) for key, part in value.items()}
        if kind.__module__ == "numpy" and 0 < getattr(value, "size", 0) <= _LARGEST:
            return value.copy()
        if kind.__name__ == "Series" and len(value) <= _LARGEST:
            return {CODE: f"pd.Series({value.tolist()!r})"}
        if kind.__name__ == "ndarray" and value.ndim == 1:
            return value[:: len(value) // _LARGEST + 1].copy()
        if kind is types.FunctionType and value.__name__ == "<lambda>":
            return {CODE: value.__code__.co_firstlineno}
        if kind.__module__ == "__main__":
            return {CODE: f"<{kind.__name__}>"}
        for name, other in self.namespace.items():
            if other is value:
                is_table = kind.__name__ == "DataFrame"
                return {CODE: name, SPARE_ROWS: _spare_rows(value) if is_table else 0}
            own = getattr(value, "__name__", "")
            if isinstance(other, types.ModuleType) and own and getattr(other, own, None) is value:
                return {CODE: f"{name}.{own}"}
        return {CODE: ""}


def _spare_rows(table: Any) -> int:
    """A quarter at most. Each category keeps a row, since a call may name it."""
    texts = table.astype(str).reset_index(drop=True)
    categories = (column for _, column in texts.items() if 2 * column.nunique() <= len(table))
    needed = [int(column.drop_duplicates().index[-1]) + 1 for column in categories if len(column)]
    return len(table) - max([len(table) - len(table) // 4, *needed])
