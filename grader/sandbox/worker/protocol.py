"""What the grader and a worker say to each other.

A request is pickled: it comes from the trusted side. A reply is JSON, and is never unpickled.
"""

import os
from typing import Any, Literal, NamedTuple, get_args

from grader.sandbox.worker.borrowed import Scene
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.wire import MAX_BYTES, WireError

COPY = "<copy>"  # the file name of the student's code, in code objects
STEP, STEPS = "__step__", "__steps__"  # instrumented code runs `STEP(STEPS)` at each step
LOOP = "__loop__"  # and `LOOP(first line, last line)` on entering a `while`
BOUNDED, POWER = "__bounded__", "__power__"  # what keeps values small while a mend is on trial
OPERATE = "__operate__"  # the name to call for an operation on an object
INSIDE = "__inside__"  # the cut outer function, which returns a nested one

TOKEN_SIZE = 8  # random bytes that open a request, and that its reply must repeat

# `read` a name, `call` it once, `map` it over many arguments, or `sample` many calls with the same.
Mode = Literal["read", "call", "map", "sample"]

# Why a worker has only the guard, and not Landlock.
Fallback = Literal["system", "transport", "no_landlock", "no_seccomp", "file_system"]
FALLBACKS: tuple[Fallback, ...] = get_args(Fallback)


class CompiledStatement(NamedTuple):
    """One top-level statement, marshalled. If a `vital` one fails, so does the request."""

    marshalled: bytes
    vital: bool
    steps: int
    is_quiet: bool = False  # it belongs to another script: what it prints is dropped


class Watch(NamedTuple):
    """Asks for a recording of the copy's code."""

    starts: tuple[tuple[int, int], ...]  # each line to stop at, with the first of its statement
    one_line_loops: frozenset[int]
    assigned: frozenset[str]  # the names that the copy gives a value to
    drawing: str = ""  # the exercise's drawing.py
    opaque: frozenset[str] = frozenset()  # the functions that are run in one step
    call: int = 0  # the one to record, in a batch


class WorkerRequest(NamedTuple):
    """Load some statements, then read a name or call it."""

    limits: Limits
    seed: int | None = None  # given: start from a fresh namespace
    libraries: tuple[str, ...] = ()  # given: import these and do nothing else
    stand_ins: bytes = b""  # a pickled dict
    load: tuple[CompiledStatement, ...] = ()
    name: str = ""
    mode: Mode = "read"
    arguments: bytes = b""  # pickled: (args, kwargs), or for `map` a list of args
    times: int = 1
    inside: bytes = b""  # pickled: the arguments of the outer function
    through: bytes = b""  # pickled: a function that receives the answer as its first argument
    typed: tuple[str, ...] = ()
    record: bool = False  # send back the arguments and the figures too
    keeps_objects: bool = False  # what is not plain data stays here, and the reply gives its number
    files: tuple[tuple[str, bytes], ...] = ()  # with a fresh namespace: the exercise's data files
    scene: Scene | None = None  # for a test of a suite
    watch: Watch | None = None


ReplyData = dict[str, Any]


def send(fd: int, payload: bytes) -> None:
    data = memoryview(len(payload).to_bytes(8) + payload)
    while data:
        data = data[os.write(fd, data) :]


def receive(fd: int, cap: int = MAX_BYTES) -> bytes:
    size = int.from_bytes(_read(fd, 8))
    if size > cap:
        raise WireError("oversized frame")
    return _read(fd, size)


def _read(fd: int, size: int) -> bytes:
    parts = []
    while size:
        parts.append(os.read(fd, min(size, 1 << 16)))
        if not parts[-1]:
            raise EOFError
        size -= len(parts[-1])
    return b"".join(parts)
