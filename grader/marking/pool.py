"""Marking many copies on every core. A copy that brings its process down costs only itself."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from grader.attempts.workers import transport_for
from grader.errors import GraderError
from grader.exercise.model import Exercise
from grader.intake.model import Copy
from grader.marking.result import QuestionResult, Result
from grader.messages import Language

if TYPE_CHECKING:
    from grader.marking.marker import Marker

_FORKS = sys.platform == "linux"
_GRACE = 5  # seconds for a marking process to end its workers and remove their folders


@dataclass(frozen=True)
class Task:
    exercise: Exercise
    copy: Copy


@dataclass(frozen=True)
class Options:
    say: Language
    inputs: bool = True
    jobs: int | None = None  # by default, one for each core


def mark_all(tasks: Sequence[Task], options: Options) -> Generator[tuple[int, Result]]:
    """Each task's index and result, as soon as it is ready. Close it to stop early."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = min(options.jobs or cores or 1, len(tasks), 60)  # Windows waits on 63 things at most
    with contextlib.closing(_Desk(tasks, options)) as desk:
        # Forked processes inherit the collected checks. Spawned ones collect their own.
        for task in tasks if _FORKS else ():
            desk.marker(task.exercise)
        if len(tasks) == 1:
            yield 0, desk.mark(0)
        elif tasks:
            yield from _in_parallel(desk, jobs)


class _Desk:
    """The markers of one process."""

    def __init__(self, tasks: Sequence[Task], options: Options) -> None:
        self.tasks, self.options = tasks, options
        self.markers: dict[str, Marker] = {}
        self.opened = contextlib.ExitStack()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Desk, (self.tasks, self.options)

    def marker(self, exercise: Exercise) -> "Marker":
        if exercise.slug not in self.markers:
            transport = transport_for(exercise)
            self.opened.callback(transport.close)
            # pytest is slow to import: the workers get ready meanwhile.
            from grader.marking.marker import Marker

            marker = Marker(
                exercise, self.options.say, inputs=self.options.inputs, transport=transport
            )
            self.markers[exercise.slug] = self.opened.enter_context(marker)
        return self.markers[exercise.slug]

    def mark(self, index: int) -> Result:
        task = self.tasks[index]
        try:
            return self.marker(task.exercise).mark(task.copy)
        except GraderError:
            raise
        except Exception as error:
            if os.environ.get("GRADER_DEBUG"):
                raise
            return self.unmarked(index, type(error).__name__)

    def unmarked(self, index: int, cause: str) -> Result:
        task, say = self.tasks[index], self.options.say
        text = say("feedback.grader_error")
        questions = tuple(
            QuestionResult(q.id, q.label, "grader_error", Fraction(), q.points, text)
            for q in task.exercise.questions
        )
        errors = (say("marking.lost", file=task.copy.file, cause=cause),)
        return Result(
            task.copy.student, task.exercise.slug, task.copy.file, questions, errors=errors
        )

    def close(self) -> None:
        self.opened.close()


def _in_parallel(desk: _Desk, jobs: int) -> Iterator[tuple[int, Result]]:
    import multiprocessing
    from multiprocessing.connection import wait

    context: Any = multiprocessing.get_context("fork" if _FORKS else "spawn")
    pending = deque(sorted(range(len(desk.tasks)), key=lambda i: desk.tasks[i].exercise.slug))
    processes, busy = [], dict[Any, int]()

    def hand_out(pipe: Any = None) -> None:
        if pending and pipe is None:
            pipe, theirs = context.Pipe()
            inherited = desk if _FORKS else None
            processes.append(context.Process(target=_serve, args=(inherited, theirs), daemon=True))
            with _safe_path():
                processes[-1].start()
            theirs.close()
            if not _FORKS:
                pipe.send(desk)
        if pipe is not None:
            if pending:
                busy[pipe] = pending.popleft()
            pipe.send(busy.get(pipe))

    try:
        for _ in range(jobs):
            hand_out()
        while busy:
            ready: list[Any] = wait(list(busy))
            for pipe in ready:
                index = busy.pop(pipe)
                try:
                    # These processes are the grader's own: no copy ever runs in them.
                    outcome = pipe.recv()
                    hand_out(pipe)
                except (EOFError, OSError):
                    outcome = desk.unmarked(index, "crash")
                    hand_out()
                if isinstance(outcome, GraderError):
                    raise outcome
                yield index, outcome
    except BaseException:
        for process in processes:
            process.terminate()
        raise
    finally:
        for process in processes:
            process.join(_GRACE)
            process.kill()
            process.join()


@contextlib.contextmanager
def _safe_path() -> Iterator[None]:
    """A spawned Python would import from the current folder, where copies may lie."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before


def _serve(inherited: _Desk | None, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _interrupt)
    threading.Thread(target=_follow_parent, daemon=True).start()
    desk: _Desk = inherited or pipe.recv()
    with (
        contextlib.suppress(KeyboardInterrupt, EOFError, BrokenPipeError),
        contextlib.closing(desk),
    ):
        while (index := pipe.recv()) is not None:
            try:
                pipe.send(desk.mark(index))
            except GraderError as error:
                pipe.send(error)


def _interrupt(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _follow_parent() -> None:
    """End with the grader, even when that is killed outright."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        # A signal can miss the blocking read that it should interrupt: it is not the last word.
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_GRACE)
        os._exit(1)
