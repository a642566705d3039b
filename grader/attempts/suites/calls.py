"""The calls of a suite's test, which finds after each what it would in a single process."""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from unittest.mock import NonCallableMock

from grader.attempts.calls import Call, Caller, Model, Stop
from grader.attempts.exceptions import exception_classes, is_mirror
from grader.attempts.fixtures import Answer, Run
from grader.attempts.loader import Loader, Plan
from grader.attempts.remote import Remote
from grader.attempts.suites.folders import SharedPaths
from grader.attempts.suites.lending import Lender, is_of_the_suite
from grader.attempts.suites.suite import Suite
from grader.attempts.values import written_back
from grader.code.names import imported_modules, statements
from grader.sandbox.handle import Fault, Reply, WorkerHandle, values
from grader.sandbox.pickling import pickled
from grader.sandbox.worker import objects, wire
from grader.sandbox.worker.borrowed import Scene
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.protocol import OPERATE, Mode, WorkerRequest

_MOST_CALLS_BACK = 10_000
_WATCHED = 3  # the last lists, dicts and sets that were read from objects, or given to them


@dataclass
class _SharedContainer:
    """A list, a dict or a set of the test that is also an attribute of an object of the copy."""

    owner: Any
    name: str
    content: Any
    was: bytes = b""  # pickled, when the two were last the same


def _can_change(value: object) -> bool:
    return type(value) in (list, dict, set)


class SuiteCaller(Caller):
    def __init__(
        self,
        suite: Suite,
        loader: Loader,
        worker: WorkerHandle,
        model: Model,
        limits: Limits,
        seed: int,
    ) -> None:
        super().__init__(loader, worker, model, limits, seed)
        self.suite, self.lender, self.paths = suite, Lender(), SharedPaths()
        self.exceptions = self.exceptions | exception_classes(loader.program)
        self.attributes: list[_SharedContainer] = []  # the test may change its copies
        self.shared: list[_SharedContainer] = []  # the test's own, which an object has kept
        self.thrown: list[BaseException] = []  # by what was lent
        self.calls_back = 0
        self.draws = b""

    def operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        value = super().operate(name, *args, **kwargs)
        if name == "getattr" and _can_change(value):
            self.attributes.append(_SharedContainer(args[0], args[1], value, self.pickled(value)))
        return value

    def ask(
        self,
        answer: Answer,
        mode: Mode,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        record: bool = False,
        times: int = 1,
    ) -> Run:
        for container in (*self.attributes, *self.shared):
            if (now := self.pickled(container.content)) != container.was:
                self.aside("refill", container.owner, container.name, container.content)
                container.was = now
        self.attributes = self.attributes[-_WATCHED:]
        args = tuple(map(self.paths.in_worker, args))
        kwargs = {name: self.paths.in_worker(value) for name, value in kwargs.items()}
        is_call = mode == "call" and (answer.name != OPERATE or args[0] == "call")
        run = super().ask(answer, mode, args, kwargs, record or is_call, times)
        given = [*args, *kwargs.values()]
        if is_call and type(run.value) is Remote and any(map(_can_change, given)):
            ranks, box = self.aside("kept_arguments", run.value)
            kept = ((str(rank), arg) for rank, arg in enumerate(given) if _can_change(arg))
            self.shared += (_SharedContainer(box, rank, arg) for rank, arg in kept if rank in ranks)
        self.shared = self.shared[-_WATCHED:]
        for container in self.shared:
            written_back(
                None, [container.content], [self.aside("getattr", container.owner, container.name)]
            )
            container.was = self.pickled(container.content)
        return run

    def aside(self, *operation: Any) -> Any:
        """An operation that the test did not ask for, and that feedback does not show."""
        value = super().ask(Answer(self, OPERATE), "call", operation, {}).value
        self.calls.pop()
        return value

    def pickled(self, value: object, unshared: bool = False) -> bytes:
        return pickled(value, unshared, self.reduce)

    def reduce(self, value: Any) -> Any:
        if is_mirror(value):
            Answer.sent[value.__name__] = None
            return objects.named, (value.__name__,)
        return self.lender.reduce(value)

    def proxy(self, number: int, kind: str, fields: list[str], values: list[Any]) -> Any:
        if number < 0:
            return self.lender.lent[~number]
        return super().proxy(number, kind, fields, values)

    def scene(self) -> Scene:
        return Scene(self.new_draws(), self.pickled(list(self.patches())), self.paths.files())

    def new_draws(self) -> tuple[Any, Any] | None:
        """The generators here move on, so that the same seed is seen when it is set again."""
        numpy_random = sys.modules.get("numpy.random") if "numpy" in self.modules else None
        if not self.modules & {"random", "numpy"}:
            return None

        def states() -> tuple[Any, Any]:
            return random.getstate(), numpy_random and numpy_random.get_state()

        now = states()
        if pickled(now) == self.draws:
            return None
        for generator in filter(None, (random, numpy_random)):
            generator.random()
        self.draws = pickled(states())
        return now

    @cached_property
    def modules(self) -> set[str]:
        """Those that the copy imports, and the packages above them."""
        nodes = (part for s in self.loader.program.statements for part in statements(s.node))
        imported = imported_modules([*nodes, *(s.node for s in self.loader.program.statements)])
        return imported | {name.partition(".")[0] for name in imported}

    def patches(self) -> Iterator[tuple[str, str, Any]]:
        yield from (("", name, value) for name, value in self.suite.patched().items())
        for module in sorted({"builtins", *self.modules} & sys.modules.keys()):
            for name, value in list(vars(sys.modules[module]).items()):
                is_typed = (module, name) == ("sys", "stdin") and hasattr(value, "getvalue")
                if issubclass(type(value), NonCallableMock) or is_of_the_suite(value) or is_typed:
                    yield module, name, value

    def exchange(self, request: WorkerRequest, plan: Plan) -> Reply:
        return self.worker.ask(request, plan.libraries, self.answer_back)

    def answer_back(self, graph: Any) -> bytes:
        """Pickled: the error that a use of something lent raised, if any, and its value."""
        self.calls_back += 1
        self.sent = len(self.history)  # a callback may call the copy in its turn
        try:
            if self.calls_back > _MOST_CALLS_BACK:
                return b""
            return self.pickled((None, self.lender.perform(*wire.decode(graph, self.proxy))))
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            self.thrown.append(error)
            sent = error if isinstance(error, Exception) else RuntimeError()
            return self.pickled((sent, None))

    def receive(self, call: Call, reply: Reply, count: int) -> Run:
        sys.stderr.write(reply.errors if sys.stderr is not sys.__stderr__ else "")  # for `capsys`
        self.paths.update(reply.files)
        if ending := next((e for e in self.thrown if not isinstance(e, Exception)), None):
            self.thrown = []
            raise ending  # such as `pytest.fail`, which the copy may not swallow
        given = (*call.args, *call.kwargs.values())
        if reply.fault and reply.graph and isinstance(left := values(reply, self.proxy), list):
            written_back(None, given, left[3])
        run = super().receive(call, reply, count)
        value = written_back(run.value, given, (*run.args, *run.kwargs.values()))
        call.run = Run(value, run.args, run.kwargs, run.output, run.steps, run.figures)
        return call.run

    def exception(self, call: Call) -> BaseException:
        """One that a callback raised comes back as itself."""
        fault, error = call.fault or Fault(), super().exception(call)
        own = (
            e for e in self.thrown[::-1] if (type(e).__name__, str(e)) == (fault.type, fault.text)
        )
        return error if isinstance(error, Stop) else next(own, error)
