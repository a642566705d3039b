"""An object of the code under test, as a check holds it. Each use of it is asked of its worker."""

from collections import namedtuple
from collections.abc import Callable
from types import GeneratorType
from typing import Any, Protocol

from grader.attempts.values import alike
from grader.sandbox.worker import objects
from grader.sandbox.worker.wire import Opaque

_UNARY = ("len", "iter", "next", "reversed", "hash", "bool", "int", "float", "index", "str", "repr")
_SIGNS = ("neg", "pos", "abs", "invert")
_BINARY = ("lt", "le", "gt", "ge", "getitem", "setitem", "delitem", "contains", "round", "format")
_ARITHMETIC = (
    *("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow"),
    *("and", "or", "xor", "lshift", "rshift"),
)
# Libraries look for these on any object. They are not the copy's.
_PROBES = ("__array", "_pytest", "_repr_", "_ipython", "__wrapped__", "__dataclass", "__attrs")


class Operator(Protocol):
    def operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """Run one of the operations of `worker/objects.py`."""


class Handle:
    """What stands for an object or a class. A subclass defines `_operate`."""

    def _operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if is_probe(name):
            raise AttributeError(name)
        return self._operate("getattr", self, name)

    def __instancecheck__(self, value: object) -> bool:
        return bool(self._operate("isinstance", value, self))

    def __subclasscheck__(self, kind: object) -> bool:
        return bool(self._operate("issubclass", kind, self))

    def __enter__(self) -> Any:
        return self._operate("getattr", self, "__enter__")()

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        if kind is None or issubclass(kind, Exception):
            return self._operate("getattr", self, "__exit__")(kind, error, None)
        return False


class Remote(Handle, Opaque):
    _operator: Operator
    _number: int
    _kind: str
    _label: str  # what feedback calls it: `pile`, or `pile.empiler`

    def __init__(self, operator: Operator, number: int, kind: str, label: str) -> None:
        vars(self).update(_operator=operator, _number=number, _kind=kind, _label=label)

    def _operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        return self._operator.operate(name, *args, **kwargs)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._operate("call", self, *args, **kwargs)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """For `inspect.isgenerator`."""
        return GeneratorType if self._kind == "generator" else Remote

    @property
    def __doc__(self) -> Any:  # type: ignore[override]
        return self._operate("getattr", self, "__doc__")

    def __setattr__(self, name: str, value: Any) -> None:
        self._operate("setattr", self, name, value)

    def __delattr__(self, name: str) -> None:
        self._operate("delattr", self, name)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Remote) and other._operator is not self._operator:
            # The student's and the reference's never meet: what they hold is compared here.
            return alike(self._operate("state", self), other._operate("state", other))
        return self._operate("eq", self, other) is True

    def __ne__(self, other: object) -> bool:
        if isinstance(other, Remote) and other._operator is not self._operator:
            return not self == other
        return self._operate("ne", self, other) is True

    def __reduce__(self) -> tuple[Any, ...]:
        return objects.held, (self._number,)


def is_probe(name: str) -> bool:
    return name.startswith(_PROBES) or name in ("ndim", "tolist")


def with_fields(remote: Remote, fields: list[str], values: list[Any]) -> tuple[Any, ...]:
    """A named tuple is its plain value, and still has its fields and its methods."""
    methods = {
        "__getattr__": lambda _, name: getattr(remote, name),
        "__reduce__": lambda _: remote.__reduce__(),
        "_replace": lambda _, **fields: remote._replace(**fields),
    }
    name = remote._kind if remote._kind.isidentifier() else "Tuple"
    kind = type(name, (namedtuple(name, fields, rename=True),), methods)
    return kind(*values)  # type: ignore[no-any-return]


def _forward(operation: str, *, is_reflected: bool = False) -> Callable[..., Any]:
    def method(self: Handle, *args: Any) -> Any:
        return self._operate(operation, *((*args, self) if is_reflected else (self, *args)))

    return method


def forward_operators(kind: type[Handle], names: tuple[str, ...] = ()) -> None:
    """Make Python's operators on `kind` go through `_operate`: these ones, or else all."""
    for name in names or (*_UNARY, *_SIGNS, *_BINARY):
        setattr(kind, f"__{name}__", _forward(name))
    for name in () if names else _ARITHMETIC:
        setattr(kind, f"__{name}__", _forward(f"__{name}__"))
        setattr(kind, f"__i{name}__", _forward(f"__i{name}__"))
        setattr(kind, f"__r{name}__", _forward(f"__{name}__", is_reflected=True))


forward_operators(Remote)
