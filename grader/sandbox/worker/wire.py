"""Values as a JSON object graph: the only thing that comes back from a worker.

A plain scalar is itself. Anything else is `[index]`, pointing to a node `[tag, content]`, so
that aliasing and cycles survive. Known types cross, a subclass of a plain type as its plain value,
and the rest arrives as `Opaque`.
"""

import binascii
import math
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any

MAX_BYTES = 64_000_000
MAX_DEPTH = 100
MAX_ITEMS = 5_000_000  # once shared parts are written out

_PLAIN = {type(None), bool, int, float, str}
_DICTS = (dict, Counter, OrderedDict, defaultdict)
_COLLECTIONS: dict[str, Any] = {k.__name__: k for k in (list, tuple, set, frozenset, deque)}
_SMALL = 2**63  # larger integers travel in hexadecimal, which Python converts at any size


class WireError(Exception):
    """What arrived is not a value."""


class TooLargeError(WireError):
    """The value is past a cap."""


class Opaque:
    """An object that cannot cross the wire. It is equal to nothing, and neither true nor false."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def __repr__(self) -> str:
        return f"<{self._kind}>"

    def __eq__(self, other: object) -> bool:
        return False

    def __hash__(self) -> int:
        return 0

    def __bool__(self) -> bool:
        raise TypeError(f"{self!r} is not a truth value")


# Gives the number under which a worker keeps an object.
Keeper = Callable[[Any], int]
# Gives what stands for an object, from its number, its kind, and a named tuple's fields and values.
Proxies = Callable[[int, str, list[str], list[Any]], Any]


def encode(value: object, keeper: Keeper | None = None) -> list[Any]:
    encoder = _Encoder(keeper)
    return [encoder.item(value, 0), encoder.nodes]


def decode(graph: object, proxies: Proxies | None = None) -> Any:
    try:
        root, nodes = graph  # type: ignore[misc]
        return _Decoder(nodes, proxies).item(root, 0)  # type: ignore[has-type]
    except WireError:
        raise
    except Exception as error:
        raise WireError(repr(error)) from None


class _Encoder:
    def __init__(self, keeper: Keeper | None) -> None:
        self.keeper = keeper
        self.nodes: list[Any] = []
        self.seen: dict[int, tuple[int, object]] = {}  # holds the object, to keep its id taken
        self.count = 0

    def item(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if kind in _PLAIN and (kind is not int or -_SMALL < value < _SMALL):
            return value
        numpy = sys.modules.get("numpy")
        if numpy and kind.__module__ == "numpy" and isinstance(value, numpy.generic):
            plain = float(value) if kind is numpy.longdouble else value.item()
            if not isinstance(plain, numpy.generic):
                return self.item(plain, depth)
        if id(value) not in self.seen:
            if depth > MAX_DEPTH:
                raise TooLargeError
            index = len(self.nodes)
            self.seen[id(value)] = index, value
            self.nodes.append(None)
            self.nodes[index] = self.node(value, depth + 1)
        return [self.seen[id(value)][0]]

    def items(self, values: Iterable[Any], depth: int) -> list[Any]:
        row = list(values)
        self.charge(len(row))
        kinds = set(map(type, row))
        if kinds == {int}:
            if min(row) > -_SMALL and max(row) < _SMALL:
                return row
        elif int not in kinds and kinds <= _PLAIN:
            return row
        return [self.item(value, depth) for value in row]

    def charge(self, count: int) -> None:
        self.count += count
        if self.count > MAX_ITEMS:
            raise TooLargeError

    def node(self, value: Any, depth: int) -> list[Any]:
        kind = type(value)
        if _COLLECTIONS.get(kind.__name__) is kind:
            return [kind.__name__, self.items(value, depth)]
        if kind in _DICTS:
            return ["dict", self.items((part for pair in value.items() for part in pair), depth)]
        if kind is int:
            return ["int", hex(value)]
        if kind is complex:
            return ["complex", [value.real, value.imag]]
        if kind in (bytes, bytearray):
            return ["bytes", value.hex()]
        if kind is range:
            return ["range", self.items((value.start, value.stop, value.step), depth)]
        if _is(kind, "fractions", "Fraction"):
            return ["fraction", self.items(value.as_integer_ratio(), depth)]
        if _is(kind, "decimal", "Decimal"):
            return ["decimal", str(value)]
        if _is(kind, "numpy", "ndarray") or _is(kind, "numpy", "matrix"):
            self.charge(value.size)
            if value.dtype.kind in "biufc":
                data = binascii.b2a_base64(value.tobytes()).decode()
                return ["array", [value.shape, value.dtype.str, data]]
            return ["objects", [value.shape, self.items(value.flat, depth)]]
        if _is(kind, "pandas", "Index") or _is(kind, "pandas", "RangeIndex"):
            return ["list", self.items(value.tolist(), depth)]
        if _is(kind, "pandas", "Series"):
            return ["series", self.items((value.tolist(), value.index.tolist(), value.name), depth)]
        if _is(kind, "pandas", "DataFrame"):
            columns = [column.tolist() for _, column in value.items()]
            labels = value.index.tolist(), value.columns.tolist()
            return ["table", self.items((columns, *labels), depth)]
        if self.keeper:
            fields = list(getattr(kind, "_fields", ())) if issubclass(kind, tuple) else []
            parts = self.items(_as_plain(value), depth) if fields else []
            return ["object", [self.keeper(value), str(kind.__name__)[:60], fields, parts]]
        if (plain := _as_plain(value)) is not value:
            return ["plain", self.item(plain, depth)]
        return ["opaque", str(kind.__name__)[:60]]


def _as_plain(value: Any) -> Any:
    """What a named tuple, or another subclass of a plain type, holds. None of its methods runs."""
    readers: dict[type, Callable[[Any], Any]] = {
        int: int.__int__,
        float: float.__float__,
        str: str.__str__,
        list: list.copy,
        tuple: lambda value: tuple(tuple.__iter__(value)),
        set: lambda value: set(set.__iter__(value)),
        frozenset: lambda value: frozenset(frozenset.__iter__(value)),
        dict: lambda value: dict(dict.items(value)),
    }
    kind = type(value)
    base = next((base for base in readers if issubclass(kind, base)), None)
    return readers[base](value) if base else value


def _is(kind: type, module: str, name: str) -> bool:
    return kind is getattr(sys.modules.get(module), name, None)


class _Decoder:
    def __init__(self, nodes: list[Any], proxies: Proxies | None) -> None:
        self.nodes, self.proxies = nodes, proxies
        self.values: dict[int, Any] = {}
        self.sizes: dict[int, int] = {}
        self.count = 0

    def item(self, item: Any, depth: int) -> Any:
        if type(item) in _PLAIN:
            return item
        (index,) = item
        if type(item) is not list or type(index) is not int or index < 0:
            raise WireError("bad reference")
        if index in self.values:
            self.charge(self.sizes.get(index, 1))
        elif depth > MAX_DEPTH:
            raise TooLargeError
        else:
            before = self.count
            # A tuple on a cycle is built first by the inner visit: that one stays.
            self.values.setdefault(index, self.node(index, depth + 1))
            self.sizes[index] = self.count - before
        return self.values[index]

    def items(self, row: list[Any], depth: int) -> list[Any]:
        if type(row) is not list:
            raise WireError("bad content")
        self.charge(len(row) + 1)
        return row if set(map(type, row)) <= _PLAIN else [self.item(part, depth) for part in row]

    def charge(self, count: int) -> None:
        self.count += count
        if self.count > 2 * MAX_ITEMS:
            raise TooLargeError

    def node(self, index: int, depth: int) -> Any:
        tag, content = self.nodes[index]
        match tag:
            case "list" | "deque":
                value = self.values[index] = _COLLECTIONS[tag]()
                value.extend(self.items(content, depth))
                return value
            case "tuple" | "set" | "frozenset":
                return _COLLECTIONS[tag](self.items(content, depth))
            case "dict":
                value = self.values[index] = {}
                parts = self.items(content, depth)
                value.update(zip(parts[::2], parts[1::2], strict=True))
                return value
            case "int":
                return int(content, 16)
            case "complex":
                return complex(*map(float, content))
            case "bytes":
                return bytes.fromhex(content)
            case "range":
                span = range(*self.items(content, depth))
                self.charge(max(0, (span.stop - span.start) // span.step))
                return span
            case "fraction":
                from fractions import Fraction

                numerator, denominator = self.items(content, depth)
                return Fraction(numerator, denominator)
            case "decimal":
                from decimal import Decimal

                number = Decimal(str(content))
                self.charge(abs(number.adjusted()))
                return number
            case "array" | "objects":
                return self.array(tag, content, depth)
            case "series" | "table":
                return _table(tag, *self.items(content, depth))
            case "object":
                number, kind, fields, parts = content
                if not self.proxies:
                    return Opaque(str(kind)[:60])
                names = list(map(str, fields[:255]))
                return self.proxies(int(number), str(kind)[:60], names, self.items(parts, depth))
            case "plain":
                return self.item(content, depth)
            case "opaque":
                return Opaque(str(content)[:60])
        raise WireError("unknown tag")

    def array(self, tag: str, content: list[Any], depth: int) -> Any:
        import numpy

        shape = [int(side) for side in content[0]]
        self.charge(math.prod(max(side, 1) for side in shape))
        if tag == "objects":
            return numpy.fromiter(self.items(content[1], depth), object).reshape(shape)
        dtype = numpy.dtype(str(content[1]))
        if dtype.kind not in "biufc":
            raise WireError("bad dtype")
        return numpy.frombuffer(binascii.a2b_base64(content[2]), dtype).reshape(shape).copy()


def _table(tag: str, data: list[Any], index: list[Any], names: Any) -> Any:
    import pandas

    if tag == "series":
        return pandas.Series(list(data), index=list(index), name=names)
    if any(len(column) != len(index) for column in data):
        raise WireError("ragged table")
    table = pandas.DataFrame(dict(enumerate(data)), index=list(index))
    return table.set_axis(list(names), axis="columns")
