"""`grader.check()` and its siblings: the one module that runs in the student's interpreter.

It only looks at what was run there. A command in a fresh process does the rest.
"""

import contextlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import FunctionType
from typing import Any

from grader.messages import LANGUAGES, Language

# The kit goes last on the path, for an interpreter that found it through its own settings.
_MAIN = (
    f"import sys; sys.path.append({str(Path(__file__).resolve().parents[2])!a});"
    "from grader.cli import main; sys.exit(main())"
)
# Spyder's `runfile(...)` and `%runcell ...`, and IPython's `%run ...`.
_RUN = re.compile(r"\s*%?(?:run|debug)(?:file|cell)?[( ](.*)")


def run(command: str, arguments: tuple[object, ...], options: dict[str, Any], caller: str) -> None:
    """Run a command and show what it says. Nothing is ever raised at the student."""
    language = options.get("lang")
    say = Language(language) if language in LANGUAGES else Language()
    try:
        shell = _ipython()
        session = _session(shell, caller) if command == "check" else {}
        done = _command(_words(command, arguments, options), json.dumps(session))
        if session and done.stdout:
            _show(json.loads(done.stdout), shell)
        else:
            _print(done.stdout)
        _print(done.stderr)
    except KeyboardInterrupt:
        _print(say("error.interrupted"))
    except Exception as error:
        _print(say("practice.no_process", cause=repr(error)))


def _words(command: str, arguments: tuple[object, ...], options: dict[str, Any]) -> list[str]:
    words = [command, "--console", *(str(word) for word in arguments if word is not None)]
    for name, value in options.items():
        if value is True:
            words.append(f"--{name}")
        elif value is not False and value is not None:
            words.append(str(value) if name in ("file", "question") else f"--{name}={value}")
    return words


def _command(words: list[str], session: str) -> subprocess.CompletedProcess[str]:
    """`-P` and no PYTHONPATH to the student's folder, which may hold a `random.py`."""
    path = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    kept = os.pathsep.join(entry for entry in path if Path(entry).resolve() != Path.cwd())
    return subprocess.run(
        [sys.executable, "-P", "-c", _MAIN, *words],
        input=session,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONPATH": kept, "PYTHONINSPECT": ""},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _ipython() -> Any:
    module = sys.modules.get("IPython")
    return module.get_ipython() if module else None


def _session(shell: Any, caller: str) -> dict[str, Any]:
    """The cells that were run, and the files: those known to be the latest, then the others."""
    history = list(shell.history_manager.input_hist_raw) if shell else []
    # Spyder's console is a kernel too, but its students work in a file.
    is_notebook = hasattr(shell, "kernel") and "spyder" not in type(shell).__module__
    names = dict(shell.user_ns if shell else vars(sys.modules["__main__"]))
    latest = [caller, *_files_run(history), names.get("__file__")]
    if not shell:
        latest += sys.argv[:1]
    functions = [value for value in names.values() if type(value) is FunctionType]
    defining = [f.__code__.co_filename for f in functions if f.__module__ == "__main__"]
    return {
        "notebook": is_notebook,
        "cells": history if is_notebook else [],
        "latest": [file for file in latest if isinstance(file, str)],
        "others": sorted(set(defining)),
    }


def _files_run(history: list[str]) -> list[str]:
    """The most recent first."""
    files = []
    for found in filter(None, map(_RUN.match, reversed(history))):
        with contextlib.suppress(ValueError):
            words = [word.rstrip(",)") for word in shlex.split(found[1])]
            files += [word for word in words if word.lower().endswith(".py")]
    return files


def _show(shown: dict[str, str], shell: Any) -> None:
    if shown["html"]:
        shell.display_pub.publish({"text/html": shown["html"], "text/plain": shown["text"]})
    else:
        _print(shown["text"])


def _print(text: str) -> None:
    """A cp1252 console cannot show every character."""
    if text.strip():
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(text.rstrip().encode(encoding, "replace").decode(encoding))
