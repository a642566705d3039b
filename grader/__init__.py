"""Exam practice and autograding for prépa Python. docs/architecture.md is the map.

The three functions here are the student's loop, for consoles and notebooks. Every worker
imports this module, so it imports nothing until one of them is called.
"""

import os
import sys

__version__ = "0.1.0"
__all__ = ["check", "hint", "start"]


def start(*exercise: str, **options: object) -> None:
    """Create the file to fill in: `start("n_reines")`. `start()` lists the exercises.

    Options: `notebook=True`, `level="write"`, `bank=FOLDER`, `lang="en"`.
    """
    _run("start" if exercise else "list", exercise, options)


def check(*file: object, **options: object) -> None:
    """Check your work: the file given, else the cells that were run, else the file last run.

    Options: `all=True`, `table=True`, `call="seuil(10)"`, `exercise=NAME`, `bank=FOLDER`,
    `lang="en"`.
    """
    _run("check", file, options)


def hint(*question: object, **options: object) -> None:
    """Show one more hint: `hint("n_reines", 3)` or `hint("n_reines", "8.b")`.

    Options: `number=2`, `bank=FOLDER`, `lang="en"`.
    """
    _run("hint", question, options)


def _run(command: str, arguments: tuple[object, ...], options: dict[str, object]) -> None:
    # Left in a copy, the call does nothing. In a browser, the page itself is the worker.
    if os.environ.get("GRADER_WORKER") or sys.platform == "emscripten":
        return
    # The student's folder comes first on the path, and may hold a `select.py` or a `signal.py`.
    path = sys.path[:]
    sys.path.sort(key=lambda entry: not str(entry).startswith(sys.base_prefix))
    try:
        from grader.practice import console
    finally:
        sys.path[:] = path
    console.run(command, arguments, options, caller=sys._getframe(2).f_code.co_filename)
