"""`student` and `reference`, as a check sees them. docs/authoring.md describes their use."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol

from grader.attempts.remote import Handle, forward_operators
from grader.sandbox.worker import objects
from grader.sandbox.worker.protocol import Mode


@dataclass(frozen=True)
class Run:
    """All that one call did. `args` and `kwargs` are as it left them."""

    value: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    output: str
    steps: int
    figures: list[dict[str, Any]]


class CallerProtocol(Protocol):
    """What `calls.Caller` does for the fixtures."""

    def is_variable(self, name: str) -> bool: ...

    def tree(self, name: str) -> ast.Module: ...

    def exception_class(self, name: str) -> type[Exception] | None: ...

    def operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any: ...

    def ask(
        self,
        answer: "Answer",
        mode: Mode,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        record: bool = False,
        times: int = 1,
    ) -> Run: ...


@dataclass(frozen=True)
class Answer(Handle):
    """A function, a class or a variable of the code under test, found by name."""

    _caller: CallerProtocol = field(repr=False)
    name: str
    outer_args: tuple[Any, ...] = ()
    stand_ins: dict[str, Any] = field(default_factory=dict)
    typed: tuple[str, ...] = ()
    adapter: Callable[..., Any] | None = None
    sent: ClassVar[dict[str, None]] = {}  # the names of those that were pickled last

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._caller.ask(self, "call", args, kwargs).value

    def _operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        return self._caller.operate(name, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return super().__getattr__(name)

    def __bool__(self) -> bool:
        return True

    def member(self, name: str) -> Any:
        """An attribute of a class, even if one of the methods here has its name."""
        return self._operate("getattr", self, name)

    def run(self, /, *args: Any, **kwargs: Any) -> Run:
        """Call the function, or run afresh the script of the variable, and record it all."""
        is_script = self._caller.is_variable(self.name) and not self.adapter
        return self._caller.ask(self, "read" if is_script else "call", args, kwargs, record=True)

    def map(self, inputs: Iterable[tuple[Any, ...]]) -> list[Any]:
        """The value for each tuple of arguments, in one round trip."""
        return list(self._caller.ask(self, "map", tuple(map(tuple, inputs)), {}).value)

    def sample(self, times: int, /, *args: Any, **kwargs: Any) -> list[Any]:
        """The values of many calls with the same arguments, in one round trip."""
        return list(self._caller.ask(self, "sample", args, kwargs, times=times).value)

    def inside(self, *args: Any) -> "Answer":
        """This nested function, as it is when the function around it has received `args`."""
        return replace(self, outer_args=args)

    def given(self, /, **stand_ins: Any) -> "Answer":
        """The same, where these functions or values replace the code's own."""
        return replace(self, stand_ins=self.stand_ins | stand_ins)

    def typing(self, *lines: object) -> "Answer":
        """The same, where `input()` reads these lines."""
        return replace(self, typed=tuple(map(str, lines)))

    def through(self, adapter: Callable[..., Any]) -> "Answer":
        """Calling the result runs `adapter(answer, *args)` in the worker."""
        return replace(self, adapter=adapter)

    @property
    def tree(self) -> ast.Module:
        """Its code, with its imports and helpers but no other question."""
        return self._caller.tree(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        self.sent[self.name] = None
        return objects.named, (self.name,)


forward_operators(Answer, ("iter", "len", "getitem"))  # of an enumeration


class VariantValues(dict[str, object]):
    """The `variant` fixture: `variant.DEBUT`, or `variant["DEBUT"]`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


class Code:
    """`code.name` is a variable's value or a function; `code["name"]` is always an `Answer`."""

    def __init__(self, caller: CallerProtocol) -> None:
        self.__caller = caller

    def __getitem__(self, name: str) -> Answer:
        return Answer(self.__caller, name)

    def __getattr__(self, name: str) -> Any:
        # Libraries look for such names on any object: `_repr_pretty_` is not one of the copy's.
        if name.startswith(("__", "_pytest", "_Code")) or name[:1] == name[-1:] == "_":
            raise AttributeError(name)
        if error := self.__caller.exception_class(name):
            return error
        if self.__caller.is_variable(name):
            return self.__caller.ask(self[name], "read", (), {}).value
        return self[name]
