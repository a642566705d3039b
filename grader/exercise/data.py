"""The data files of an exercise, which its code may read."""

from pathlib import Path

from grader.errors import ExerciseError
from grader.exercise.model import Exercise

MAX_DATA = 20_000_000  # bytes, in all
_NOT_DATA = (".py", ".pyc", ".md", ".ipynb", ".toml", ".bak", ".svg", ".pdf")


def data_paths(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.glob("[!.~]*")) if path.is_file())
    return [path for path in files if path.suffix.casefold() not in _NOT_DATA]


def data_files(exercise: Exercise, *, hidden: bool) -> tuple[tuple[str, bytes], ...]:
    """Each name with its content. With `hidden`, a file of the same name in solutions/ wins."""
    paths = data_paths(exercise.public)
    if hidden:
        paths = [own if (own := exercise.private / p.name).is_file() else p for p in paths]
    if sum(path.stat().st_size for path in paths) > MAX_DATA:
        raise ExerciseError(
            "exercise.too_much_data", path=exercise.public, megabytes=MAX_DATA // 10**6
        )
    return tuple((path.name, path.read_bytes()) for path in paths)
