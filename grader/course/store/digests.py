"""Fingerprints of all that a result or a report depends on."""

import hashlib
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from grader.course.records.assignment import digest
from grader.exercise.bank import helper_packages
from grader.exercise.model import Exercise
from grader.intake.archives import is_litter
from grader.marking.batch import Task


def files_digest(*folders: Path, pattern: str = "**/*") -> str:
    """Of the names and the contents of the files in these folders."""
    named = ((path.relative_to(top), path) for top in folders for path in sorted(top.glob(pattern)))
    return digest(
        [
            (name.as_posix(), hashlib.sha256(path.read_bytes()).digest())
            for name, path in named
            if path.is_file() and not any(map(is_litter, name.parts))
        ]
    )


@cache
def grader_digest() -> str:
    package = Path(__file__).parents[2]
    parts = [path for path in sorted(package.glob("[!_]*/")) if path.name != "bank"]
    return digest(files_digest(*parts), files_digest(package, pattern="*.py"), sys.version_info[:2])


def exercise_digest(exercise: Exercise) -> str:
    """Its two folders, and the helpers that it may share with the rest of its bank."""
    folders = exercise.public, exercise.private
    shared = [files_digest(folder.parent, pattern="*") for folder in folders]
    shared += [files_digest(*package) for package in map(helper_packages, folders)]
    return digest(exercise.slug, files_digest(*folders), shared)


def result_key(grader: str, exercise: str, task: Task) -> str:
    """From the two digests above. A new download of the same file has a new date."""
    copy = replace(task.copy, modified=0)
    return digest(grader, exercise, copy, task.level, task.outline, task.exercise.variant)
