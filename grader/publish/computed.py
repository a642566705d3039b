"""What an exercise's own code prints and draws, computed once and cached by content.

This code is the teacher's, and is trusted: it gets a process of its own, but no confinement.
"""

import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.files import write_atomically
from grader.publish.code_process import code_process

PATIENCE = 120  # seconds
_RUNNER = Path(__file__).with_name("runner.py")
_NOT_DATA = (".py", ".pyc", ".md", ".ipynb", ".toml")

# `code`: statements. `value`: an expression. `figure`: `file.py#function`. `script`: a variable.
Task = Literal["code", "value", "figure", "script"]


@dataclass(frozen=True)
class Computed:
    output: str
    figures: tuple[str, ...]  # SVG


def compute(task: Task, source: str, folders: tuple[Path, ...], solution: str) -> Computed:
    """`folders` hold the modules and data files; the first is the working directory."""
    job = {"task": task, "source": source, "solution": solution}
    path = cache_folder() / f"{_key(job, folders)}.json"
    try:
        answer = json.loads(path.read_bytes())
    except (OSError, ValueError):
        with code_process() as process:
            answer = process.run({**job, "folders": [str(folder) for folder in folders]}, PATIENCE)
        with suppress(OSError):
            write_atomically(path, json.dumps(answer))
    return Computed(answer["output"], tuple(answer["figures"]))


def cache_folder() -> Path:
    if own := os.environ.get("GRADER_CACHE"):
        return Path(own) / "sheets"
    base = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "prepa-grader" / "sheets"


def _key(job: dict[str, str], folders: tuple[Path, ...]) -> str:
    """The job, the data files, and the modules that it names, directly or not."""
    files = [
        path
        for folder in folders
        for path in sorted([*folder.glob("[!.]*"), *folder.glob("[!._]*/[!.]*")])
        if path.is_file()
    ]
    used = [_RUNNER, *(path for path in files if path.suffix not in _NOT_DATA)]
    texts = [job["source"], job["solution"]]
    for text in texts:
        for path in files:
            named = re.search(rf"\b{re.escape(path.stem)}\b", text)
            if named and path.suffix in (".py", ".toml") and path not in used:
                used.append(path)
                texts.append(path.read_bytes().decode(errors="replace"))
    digests = [(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in used]
    return hashlib.sha256(json.dumps([job, digests]).encode()).hexdigest()
