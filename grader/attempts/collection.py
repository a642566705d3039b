"""The checks of each question, read from the `question` marks of the collected items."""

import ast
import inspect
import re
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import pytest

from grader.attempts.driver.check_files import CheckSources
from grader.attempts.driver.pytest_session import Case, Collected, PytestSession
from grader.attempts.driver.surroundings import apart
from grader.attempts.suites import suite
from grader.errors import ExerciseError, GraderError, suggestion
from grader.exercise.model import Exercise
from grader.messages import Message

_MARKS = {"question", "parametrize", "skip", "skipif", "xfail", "usefixtures"}


@dataclass(frozen=True, eq=False)
class Check:
    """A test function. It passes or fails as a whole, over all its `cases`."""

    name: str
    label: str
    path: Path
    line: int
    weight: Fraction
    uses_reference: bool
    uses_variant: bool
    required_names: tuple[str, ...]
    requires: list["Check"] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)

    @property
    def public(self) -> bool:
        return self.path.name == "test_public.py"

    def error(self, key: str, /, **params: object) -> ExerciseError:
        return ExerciseError(key, **params).at(self.path, self.line)


def collect(
    exercise: Exercise, session: PytestSession, hidden: bool
) -> tuple[dict[str, list[Check]], list[Message]]:
    """The checks by question, and a warning for each thing in their files that has no effect.

    Public checks come first, and a side check after the main one that it requires.
    """
    paths = [exercise.public / "test_public.py"]
    if hidden:
        paths.append(exercise.private / "test_hidden.py")
    if session.suite:
        paths.append(session.suite.path)
    items, warnings = dict[Case, pytest.Function](), list[Message]()
    for path in paths:
        others = sorted(set(path.parent.glob("test_*.py")) - {*paths})
        warnings += [Message("verify.other_file", path=other, name=path.name) for other in others]
        if path.is_file():
            collected = _collected(path, session)
            items |= collected.items
            warnings += _without_effect(collected)
    warnings += _wide_fixtures(session.sources)
    found: dict[str, dict[object, Check]] = {question.id: {} for question in exercise.questions}
    read: dict[tuple[object, int], tuple[str, Check]] = {}  # once for all of a check's cases
    for case, item in items.items():
        if inspect.iscoroutinefunction(item.function) or inspect.isasyncgenfunction(item.function):
            raise ExerciseError("marking.async_check", name=item.originalname).at(*_place(item))
        marks = list(item.iter_markers("question"))
        if not marks:
            raise ExerciseError("marking.no_mark", name=item.originalname).at(*_place(item))
        for mark in marks:
            if (item.function, id(mark)) not in read:
                read[item.function, id(mark)] = _read(item, mark)
            name, check = read[item.function, id(mark)]
            if name not in found:
                raise check.error("answers.no_question", id=name, hint=suggestion(name, found))
            found[name].setdefault(item.function, check).cases.append(case)
    return {name: _in_order(list(checks.values())) for name, checks in found.items()}, warnings


def blame(error: BaseException, path: Path) -> tuple[Path, int] | None:
    """The last line that an error went through, among the checks' own files."""
    places = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    own = [(Path(file), line) for file, line in places if Path(file).parent in path.parents[:2]]
    return own[-1] if own else None


def _without_effect(collected: Collected) -> Iterator[Message]:
    path, taken = collected.file.path, {case.names[0] for case in collected.items}
    for name, value in vars(collected.file.modules[path.stem]).items():
        if name in taken or not (inspect.isclass(value) or inspect.isfunction(value)):
            continue
        if any(mark.name == "question" for mark in getattr(value, "pytestmark", ())):
            yield Message("verify.not_collected", path=path, name=name)
    used = {mark.name for item in collected.items.values() for mark in item.iter_markers()}
    if not collected.file.hooks:  # a hook may give a meaning to any mark
        for name in sorted(used - _MARKS):
            yield Message("verify.idle_mark", path=path, name=name)


def _wide_fixtures(sources: CheckSources) -> Iterator[Message]:
    """Cases cannot share anything through a fixture, since each one tears down every scope."""
    for path, text in sources.texts.items():
        for node in ast.walk(ast.parse(text)) if "scope" in text else ():
            if isinstance(node, ast.FunctionDef):
                decorators = " ".join(map(ast.unparse, node.decorator_list))
                if re.search(r"fixture\(.*scope='(?!function)", decorators):
                    yield Message("verify.wide_fixture", path=path, name=node.name)


def _collected(path: Path, session: PytestSession) -> Collected:
    try:
        with apart():
            return session.collect(path)
    except GraderError:
        raise
    except (Exception, SystemExit, pytest.fail.Exception, pytest.skip.Exception) as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        broken = ExerciseError("marking.bad_checks", kind=type(error).__name__, cause=cause)
        raise broken.at(*blame(error, path) or (path, 1)) from None


def _place(item: pytest.Function) -> tuple[Path, int]:
    return item.path, (item.location[1] or 0) + 1


def _read(item: pytest.Function, mark: pytest.Mark) -> tuple[str, Check]:
    def read(id: str, requires: str | tuple[str, ...] = (), weight: float = 1) -> tuple[str, Check]:
        if weight < 0 or not isinstance(id, str):
            raise ValueError(weight)
        path, line = _place(item)
        said = suite.label(item) if path.name == suite.SUITE else inspect.getdoc(item.function)
        return id, Check(
            name=suite.full_name(item) if path.name == suite.SUITE else item.originalname,
            label=" ".join((said or "").split("\n\n")[0].split()),
            path=path,
            line=line,
            weight=Fraction(str(weight)),
            uses_reference="reference" in item.fixturenames,
            uses_variant="variant" in item.fixturenames,
            required_names=(requires,) if isinstance(requires, str) else tuple(requires),
        )

    try:
        return read(*mark.args, **mark.kwargs)
    except (TypeError, ValueError):
        raise ExerciseError("marking.bad_mark").at(*_place(item)) from None


def _in_order(checks: list[Check]) -> list[Check]:
    """A name under `requires` is a check of the same file if there is one, else of the other."""
    for check in checks:
        by_name = {c.name: c for c in sorted(checks, key=lambda c: c.public == check.public)}
        for name in check.required_names:
            if name not in by_name:
                hint = suggestion(name, by_name.keys() - {check.name})
                raise check.error("marking.bad_requires", name=name, hint=hint)
            check.requires.append(by_name[name])
    ordered: list[Check] = []
    while checks:
        ready = next((check for check in checks if set(check.requires) <= set(ordered)), None)
        if ready is None:
            raise checks[0].error("marking.bad_requires", name=checks[0].requires[0].name, hint="")
        ordered.append(ready)
        checks.remove(ready)
    return ordered
