"""One program, in one worker, during one check: every call goes through `Caller.ask`."""

import ast
import builtins
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from grader.attempts.exceptions import exception_classes
from grader.attempts.fixtures import Answer, Run
from grader.attempts.loader import Goal, Loader, Plan
from grader.attempts.remote import Remote, with_fields
from grader.code.names import makes_objects
from grader.code.program import Program, Statement
from grader.code.recovery import BROKEN
from grader.code.trees import BLANK, rewritten
from grader.errors import GraderError
from grader.sandbox.handle import Fault, Reply, WorkerHandle, kept, values
from grader.sandbox.pickling import pickled
from grader.sandbox.worker.borrowed import Scene
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.protocol import OPERATE, CompiledStatement, Mode, WorkerRequest

Memo = dict[tuple[WorkerRequest, ...], Reply]
_TRIES = 3
_METHODS = ("method", "function", "builtin_function_or_method")


@dataclass
class Call:
    """A request as the check made it, and what came of it."""

    answer: Answer
    mode: Mode
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    nested: bool
    run: Run | None = None
    fault: Fault | None = None
    raised: BaseException | None = None
    # To make it again: its check's requests, its rank there, and which of a batch failed.
    history: list[tuple[WorkerRequest, Plan]] = field(default_factory=list, repr=False)
    rank: int = 0
    index: int = 0


@dataclass(frozen=True)
class Model:
    """What the solution, or without it the skeleton, says of any program for the exercise."""

    program: Program
    files: tuple[tuple[str, bytes], ...] = ()  # the data files
    is_suite: bool = False  # the checks were written for code in their own process

    @cached_property
    def exceptions(self) -> dict[str, type[Exception]]:
        return exception_classes(self.program)

    @cached_property
    def has_objects(self) -> bool:
        return self.is_suite or any(makes_objects(s.node) for s in self.program.statements)


class Stop(BaseException):
    """The code cannot be judged any further. `pytest.raises(Exception)` does not catch it."""


class Caller:
    """With a `memo`, the replies of trusted code are kept from one copy to the next."""

    def __init__(
        self,
        loader: Loader,
        worker: WorkerHandle,
        model: Model,
        limits: Limits,
        seed: int,
        memo: Memo | None = None,
    ) -> None:
        self.loader, self.worker, self.model = loader, worker, model
        self.remotes: dict[int, Remote] = {}
        self.exceptions = model.exceptions
        self.limits, self.seed, self.memo = limits, seed, memo
        self.calls: list[Call] = []
        self.goals: set[Goal] = set()
        self.trees: set[str] = set()  # the answers whose code the check has read
        self.load_faults: list[tuple[Statement, Fault]] = []
        self.stopped: Call | None = None
        self.loaded: set[Statement] = set()  # in the namespace that the next call will use
        self.history: list[tuple[WorkerRequest, Plan]] = []
        self.sent = 0  # how many requests of the history the worker has seen
        self.steps: list[int] = []  # of each request

    @property
    def sees_local_names(self) -> bool:
        """The check could tell apart two programs that differ only by these names."""
        return self.model.has_objects or any(
            call.kwargs or call.fault or call.answer.adapter or call.answer.stand_ins
            for call in self.calls
        )

    def is_variable(self, name: str) -> bool:
        return self.model.program.is_variable(name)

    def exception_class(self, name: str) -> type[Exception] | None:
        return self.exceptions.get(name)

    def operate(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        value = self.ask(Answer(self, OPERATE), "call", (name, *args), kwargs).value
        if name == "getattr" and isinstance(value, Remote) and value._kind in _METHODS:
            vars(value)["_label"] = f"{label_of(args[0])}.{args[1]}"
        return value

    def proxy(self, number: int, kind: str, fields: list[str], values: list[Any]) -> Any:
        if number not in self.remotes:
            rank = 1 + sum(other._kind == kind for other in self.remotes.values())
            self.remotes[number] = Remote(self, number, kind, f"{kind.lower()}{rank}")
        remote = self.remotes[number]
        return with_fields(remote, fields, values) if fields else remote

    def tree(self, name: str) -> ast.Module:
        self.trees.add(name)
        # A copy of it: the nodes are shared with other copies, and a check might change them.
        return rewritten(self.loader.tree(name, self.model.program), lambda old, new: new)

    def ask(
        self,
        answer: Answer,
        mode: Mode,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        record: bool = False,
        times: int = 1,
    ) -> Run:
        if self.stopped:
            raise Stop
        given = frozenset(answer.stand_ins)
        is_script = mode == "read" and record
        called, adapted = not self.is_variable(answer.name), answer.adapter is not None
        goal = Goal(answer.name, called=called, given=given, output=is_script, adapted=adapted)
        Answer.sent.clear()  # pickling notes there the program's own functions and classes
        if mode == "map":
            arguments = self.pickled(args, unshared=True)
        else:
            arguments = self.pickled((args, kwargs))
        scene = self.scene()
        plan = self.plan(goal, passed=Answer.sent)
        # Scripts and stand-ins change global names, so they must not share them with other calls.
        needs_fresh_namespace = is_script or bool(given)
        loaded = set() if needs_fresh_namespace else self.loaded
        missing = (statement for statement in plan.statements if statement not in loaded)
        load = [s for s in missing if self.loader.is_worth_loading(s, goal, plan)]
        request = WorkerRequest(
            limits=self.limits,
            seed=None if loaded else (self.seed + len(self.calls)) % 2**32,
            stand_ins=pickled(answer.stand_ins) if given else b"",
            load=tuple(self.code(statement, goal, plan) for statement in load),
            name=answer.name,
            mode=mode,
            arguments=arguments,
            times=times,
            inside=pickled(answer.outer_args) if plan.nested else b"",
            through=pickled(answer.adapter) if answer.adapter else b"",
            typed=answer.typed,
            record=record,
            keeps_objects=self.model.has_objects,
            files=() if loaded else self.model.files,
            scene=scene,
        )
        if not loaded:
            self.remotes = {}
        self.loaded = set() if needs_fresh_namespace else loaded | set(load)
        reply = self.send(request, plan)
        self.note_costs(reply, load, goal)
        rank = len(self.history) - 1
        call = Call(answer, mode, args, kwargs, plan.nested, history=self.history, rank=rank)
        self.calls.append(call)
        return self.receive(call, reply, len(args) if mode == "map" else times)

    def plan(self, goal: Goal, passed: Iterable[str]) -> Plan:
        """What the goal needs, after what is needed by the names that are `passed` as arguments."""
        others = [Goal(name, called=True, given=goal.given) for name in passed]
        self.goals.update([goal, *others])
        plan = self.loader.plan(goal)
        if not others:
            return plan
        extra = [s for other in others for s in self.loader.plan(other).statements]
        return replace(plan, statements=list(dict.fromkeys([*extra, *plan.statements])))

    def note_costs(self, reply: Reply, load: list[Statement], goal: Goal) -> None:
        """The steps that a request took, and those of its statements that failed to load."""
        is_over_limit = reply.fault and reply.fault.limit
        self.steps.append(self.limits.steps if is_over_limit else reply.steps + reply.load_steps)
        for index, fault in reply.skipped:
            if index < len(load):  # a copy can forge the index
                self.load_faults.append((load[index], fault))
                if fault.limit:
                    self.loader.too_slow.add((load[index], goal.given))

    def pickled(self, value: object, unshared: bool = False) -> bytes:
        return pickled(value, unshared)

    def scene(self) -> Scene | None:
        return None

    def code(self, statement: Statement, goal: Goal, plan: Plan) -> CompiledStatement:
        role = plan.role(statement, goal)
        code = statement.marshalled_bounded if self.loader.bounded else statement.marshalled
        steps = self.limits.steps // 10 if role.is_aside else self.limits.steps
        return CompiledStatement(code, role.is_vital, steps, is_quiet=role.is_outside)

    def send(self, request: WorkerRequest, plan: Plan) -> Reply:
        self.history.append((request, plan))
        if self.memo is None:
            return self.catch_up()
        key = tuple(past for past, _ in self.history)
        if key not in self.memo:
            reply = self.catch_up()
            self.memo[key] = reply if request.keeps_objects else kept(reply)
        return self.memo[key]

    def catch_up(self) -> Reply:
        """Send the requests that the worker has not seen, and give its reply to the last.

        A lost worker may have been killed from outside, or be another copy's that cannot serve:
        a new one is sent them all, from the first.
        """
        for _ in range(_TRIES):
            for request, plan in self.history[self.sent :]:
                reply = self.exchange(request, plan)
                if reply.loss:
                    break
            self.sent = 0 if reply.loss else len(self.history)
            if not reply.loss:
                return reply
        if reply.loss != "crash":
            raise GraderError("marking.killed" if reply.loss == "killed" else "marking.no_worker")
        return reply

    def exchange(self, request: WorkerRequest, plan: Plan) -> Reply:
        return self.worker.ask(request, plan.libraries, leaves_no_trace=plan.leaves_no_trace)

    def receive(self, call: Call, reply: Reply, count: int) -> Run:
        sys.stdout.write(reply.output)  # for `capsys`; it goes nowhere otherwise
        parts = reply.fault or values(reply, self.proxy)
        if isinstance(parts, list):
            value, args, kwargs, figures = parts
            if call.mode in ("read", "call") or (type(value) is list and len(value) == count):
                steps = reply.load_steps if call.mode == "read" else reply.steps
                call.run = Run(value, args, kwargs, reply.output, steps, figures)
                return call.run
            parts = Fault()
        call.fault, call.index = self.cause(parts), reply.index if reply.index < count else 0
        if call.mode == "map" and reply.index < count and (parts.is_exception or parts.line):
            call.mode, call.args = "call", call.args[reply.index]
        call.raised = self.exception(call)
        if reply.graph and isinstance(details := values(reply, self.proxy), list):
            _give_details(call.raised, details[0], details[1], call.fault.text)
        if isinstance(call.raised, Stop):
            self.stopped = call
        raise call.raised

    def cause(self, fault: Fault) -> Fault:
        """A name is missing because the statement that binds it failed: that is the real fault."""
        for statement, first in self.load_faults:
            if fault.type == "NameError" and fault.name in statement.now.binds:
                return replace(first, line=first.line or statement.node.lineno)
        return fault

    def exception(self, call: Call) -> BaseException:
        """What the check sees: an exception of the same built-in kind, if it is a real one."""
        fault = call.fault or Fault()
        kind = getattr(builtins, fault.base, None)
        unfinished = fault.type == "NameError" and fault.name in (BLANK, BROKEN, call.answer.name)
        if unfinished or not (isinstance(kind, type) and issubclass(kind, Exception)):
            return Stop()
        if issubclass(kind, UnicodeError | BaseExceptionGroup):  # these need more than a text
            kind = UnicodeError if issubclass(kind, UnicodeError) else Exception
        own = (self.exceptions.get(name) for name in fault.kinds.split())
        error: BaseException = next(filter(None, own), kind)(fault.text)
        return error


def label_of(value: Remote | Answer) -> str:
    return value._label if isinstance(value, Remote) else value.name


def _give_details(error: BaseException, names: Any, args: tuple[Any, ...], text: str) -> None:
    if isinstance(error, Exception) and type(names) is dict:
        error.args = args
        public = {name: names[name] for name in names if type(name) is str and name[:1] != "_"}
        vars(error).update(public, _text=text)
