"""`student` and `reference`, as a check sees them. docs/authoring.md describes their use."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from grader.sandbox.worker.protocol import Named

if TYPE_CHECKING:
    from grader.attempts.calls import Caller


@dataclass(frozen=True)
class Run:
    """All that one call did. `args` and `kwargs` are as it left them."""

    value: Any
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    output: str
    steps: int
    figures: list[dict[str, Any]]


@dataclass(frozen=True)
class Answer:
    """A function or a variable of the code under test, found by name."""

    _session: "Caller" = field(repr=False)
    name: str
    outer_args: tuple[Any, ...] = ()
    stand_ins: dict[str, Any] = field(default_factory=dict)
    typed: tuple[str, ...] = ()
    adapter: Callable[..., Any] | None = None

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._session.ask(self, "call", args, kwargs).value

    def run(self, /, *args: Any, **kwargs: Any) -> Run:
        """Call the function, or run afresh the script of the variable, and record it all."""
        is_script = self._session.is_variable(self.name) and not self.adapter
        return self._session.ask(self, "read" if is_script else "call", args, kwargs, record=True)

    def map(self, inputs: Iterable[tuple[Any, ...]]) -> list[Any]:
        """The value for each tuple of arguments, in one round trip."""
        return list(self._session.ask(self, "map", tuple(map(tuple, inputs)), {}).value)

    def sample(self, times: int, /, *args: Any, **kwargs: Any) -> list[Any]:
        """The values of many calls with the same arguments, in one round trip."""
        return list(self._session.ask(self, "sample", args, kwargs, times=times).value)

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
        """Its code, with its imports and helpers but no other question. Do not change it."""
        return self._session.tree(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Named, (self.name,)


class Code:
    """`code.name` is a variable's value or a function; `code["name"]` is always an `Answer`."""

    def __init__(self, session: "Caller") -> None:
        self.__session = session

    def __getitem__(self, name: str) -> Answer:
        return Answer(self.__session, name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("__", "_pytest", "_Code")):
            raise AttributeError(name)
        if self.__session.is_variable(name):
            return self.__session.ask(self[name], "read", (), {}).value
        return self[name]
