"""The two zips that the page unpacks in Pyodide: the kit, and an exercise."""

import ast
import io
import pickle
import re
import tempfile
import zipfile
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from grader.errors import ExerciseError
from grader.exercise.answers import read_known_answers
from grader.exercise.bank import Bank, helper_packages
from grader.exercise.model import Exercise, Question, Scale, Variant
from grader.exercise.skeleton import script
from grader.files import decode, read_text, write_atomically
from grader.messages import Language
from grader.publish.site import DRAWING

_PACKAGE = Path(__file__).resolve().parents[2]
_KIT = (
    *("*.py", "messages/**/*.py", "messages/**/*.toml", "publish/__init__.py"),
    *(f"{name}/**/*.py" for name in ("sandbox", "code", "exercise", "intake", "attempts")),
    *(f"{name}/**/*.py" for name in ("locating", "diagnosis", "marking", "feedback", "stepping")),
    *("checks/**/*.py", "publish/site/__init__.py", "publish/site/browser/*.py"),
)
# Pure Python, taken from this installation: the page marks with the teacher's own pytest.
_DISTRIBUTIONS = (
    *("pytest", "pluggy", "iniconfig", "packaging", "pygments"),
    *("cloudpickle", "charset-normalizer"),
)
_SHIPPED = re.compile(r"(?!\.\.).*\.py|.*\.dist-info/(licenses/)?LICEN[CS]E[^/]*")
_UNUSED = re.compile(r"pygments/(lexers|styles)/(?!(__init__|_mapping|python|diff)\.py).*")


def kit() -> bytes:
    own = [path for pattern in _KIT for path in _PACKAGE.glob(pattern)]
    files = {f"grader/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes() for path in own}
    for name in _DISTRIBUTIONS:
        for file in metadata.files(name) or ():
            if _SHIPPED.fullmatch(str(file)) and not _UNUSED.fullmatch(str(file)):
                files[str(file)] = file.read_binary()
    return _zipped(files)


def exercise_archive(
    exercise: Exercise, shown: Exercise, scale: Scale, say: Language, hidden: bool
) -> bytes:
    """The exercise's files, and the `Exercise` itself, since Pyodide has no Markdown parser.

    `shown` is the exercise as the page sets it, with an exam's numbers and points.
    """
    _check_drawing(exercise.public / DRAWING)
    files = _files(exercise.public, exercise.bank) | _shared(exercise.public, exercise.bank)
    files[f"exercises/{exercise.slug}/{exercise.slug}.py"] = script(exercise, say).encode()
    if hidden:
        files |= _files(exercise.private, exercise.bank) | _shared(exercise.private, exercise.bank)
    else:
        exercise = replace(_handed_out(exercise.slug, files), variant=_public(exercise, files))
    set_as = {question.id: question for question in shown.questions}
    items = tuple(
        replace(item, number=other.number, letter=other.letter, points=other.points)
        if isinstance(item, Question) and (other := set_as.get(item.id))
        else item
        for item in exercise.items
    )
    # Without `bank`: a path of the teacher's machine means nothing there, and is private.
    fields = vars(replace(exercise, items=items)) | {"bank": None}
    known = read_known_answers(exercise) if hidden else []
    return _zipped(files | {"exercise.pickle": pickle.dumps((fields, known, scale), protocol=5)})


def _check_drawing(path: Path) -> None:
    """In the page, its faults would only leave the board out, and no one would be told."""
    try:
        body = ast.parse(read_text(path)).body if path.is_file() else None
    except SyntaxError as error:
        raise ExerciseError("site.bad_drawing").at(path, error.lineno or 1) from None
    if body is not None and "draw" not in (getattr(node, "name", "") for node in body):
        raise ExerciseError("site.bad_drawing").at(path, 1)


def _handed_out(slug: str, files: dict[str, bytes]) -> Exercise:
    """Read again from the public files alone, so that it can hold nothing of the solution."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            write_atomically(Path(folder, name), content)
        return Bank((Path(folder),)).load(slug)


def _public(exercise: Exercise, files: dict[str, bytes]) -> Variant | None:
    """With the values that the public checks name: another may be an answer."""
    if exercise.variant is None:
        return None
    checks = files.get(f"exercises/{exercise.slug}/test_public.py", b"")
    named = set(re.findall(r"\w+", decode(checks)[0]))
    return replace(
        exercise.variant, values=tuple(v for v in exercise.variant.values if v[0] in named)
    )


def _files(folder: Path, bank: Path) -> dict[str, bytes]:
    """All but notebooks, caches, and what editors and file managers leave behind."""
    names = (path.relative_to(bank).as_posix() for path in folder.rglob("*") if path.is_file())
    litter = re.compile(r"/(\.|__pycache__/)|(\.ipynb|\.bak|~)$")
    return {name: (bank / name).read_bytes() for name in names if not litter.search(name)}


def _shared(folder: Path, bank: Path) -> dict[str, bytes]:
    """The modules that the checks of one exercise may share with the others."""
    paths = [*folder.parent.glob("*.py")]
    paths += [path for package in helper_packages(folder) for path in package.rglob("*.py")]
    return {path.relative_to(bank).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
