"""The process of `runner.py`. It may be kept: loading matplotlib takes longer than drawing."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.errors import ExerciseError

_idle: list["CodeProcess"] | None = None  # while processes are kept


class CodeProcess:
    def __init__(self) -> None:
        package = str(Path(__file__).resolve().parents[2])
        start = f"import sys; sys.path.append({package!r}); from grader.publish import runner; "
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.job, self.errors = (Path(self.scratch.name, name) for name in ("job.json", "errors"))
        with self.errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-B", "-P", "-X", "utf8", "-c", start + "runner.main()", self.job],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env={**os.environ, "MPLBACKEND": "agg", "PYTHONHASHSEED": "0"},
            )

    def run(self, job: dict[str, Any], seconds: float) -> dict[str, Any]:
        """A line asks for the job, and another says that its file now holds the answer."""
        assert self.process.stdin and self.process.stdout
        self.job.write_text(json.dumps(job), encoding="utf-8")
        watch = threading.Timer(seconds, self.process.kill)
        watch.start()
        try:
            with contextlib.suppress(OSError):  # it has died, and its errors say why
                os.write(self.process.stdin.fileno(), b"\n")
            is_done = bool(self.process.stdout.readline())
            is_late = not is_done and watch.finished.wait(0.1)
        finally:
            watch.cancel()
        if is_late:
            raise ExerciseError("sheet.slow_code", seconds=seconds)
        answer: dict[str, Any] = json.loads(self.job.read_bytes()) if is_done else {}
        if "output" not in answer:
            cause = answer.get("error") or self.errors.read_bytes().decode(errors="replace")[-300:]
            raise ExerciseError("sheet.failed_code", cause=cause.strip() or self.process.wait())
        return answer

    def close(self) -> None:
        with self.scratch, self.process:
            self.process.kill()


@contextlib.contextmanager
def code_process() -> Iterator[CodeProcess]:
    """A new one, unless processes are kept and one is idle."""
    idle = _idle
    try:
        process = (idle or []).pop()
    except IndexError:
        process = CodeProcess()
    with contextlib.ExitStack() as closing:
        closing.callback(process.close)
        yield process
        if idle is not None:
            idle.append(process)
            closing.pop_all()


@contextlib.contextmanager
def processes_kept() -> Iterator[None]:
    global _idle
    _idle = kept = list[CodeProcess]()
    try:
        yield
    finally:
        _idle = None
        for process in kept:
            process.close()
