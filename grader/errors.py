"""The errors that a user is told about in one sentence, each with its exit status."""

import errno
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from grader.messages import Language, Message


class GraderError(Exception):
    """A fault of the grader."""

    status = 3

    def __init__(self, key: str, /, **params: object) -> None:
        super().__init__(key)
        self.message = Message(key, **params)

    def at(self, file: Path | str, line: int) -> Self:
        """The same error, placed at a line of a file."""
        self.message = Message("error.at", file=file, line=line, cause=self.message)
        return self

    def __str__(self) -> str:
        return Language().text(self.message)


class ExerciseError(GraderError):
    """A malformed exercise."""


class UsageError(GraderError):
    """A bad call or an unusable source."""

    status = 2


def system_error(error: OSError, status: int = UsageError.status) -> GraderError:
    """What the system refused, in the user's words."""
    path = error.filename2 or error.filename
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        told = GraderError("error.disk_full_at" if path else "error.disk_full", path=path)
    elif path:
        told = GraderError("error.system", path=path, cause=error.strerror)
    else:
        return GraderError("error.unexpected", cause=repr(error))
    told.status = status
    return told


def explained(error: Exception) -> GraderError:
    if isinstance(error, OSError):
        return system_error(error)
    if isinstance(error, GraderError):
        return error
    return GraderError("error.unexpected", cause=repr(error))


def near_match(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` most looks like, whatever its case and the order of its parts."""
    import difflib

    def folded(text: str) -> str:
        return " ".join(sorted(text.casefold().split()))

    by_folded = {folded(name): name for name in known}
    matches = difflib.get_close_matches(folded(word), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> Message | str:
    """A closing sentence that names the near match, or else the first choices."""
    choices = sorted(known)
    if match := near_match(word, choices):
        return Message("error.did_you_mean", name=match)
    listed = ", ".join(choices[:8]) + (", ..." if len(choices) > 8 else "")
    return Message("error.choices", names=listed) if choices else ""
