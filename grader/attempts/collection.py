"""The checks of each question, read from the `question` marks of the collected items."""

import inspect
from dataclasses import dataclass, field
from fractions import Fraction

import pytest

from grader.attempts.plugin import Pytest
from grader.errors import ExerciseError, suggestion
from grader.exercise.model import Exercise


@dataclass(frozen=True, eq=False)
class Check:
    """A test function. It passes or fails as a whole, over all its `items`."""

    name: str
    label: str
    public: bool
    weight: Fraction
    required_names: tuple[str, ...]
    requires: list["Check"] = field(default_factory=list)
    items: list[pytest.Function] = field(default_factory=list)


def collect(exercise: Exercise, session: Pytest, hidden: bool) -> dict[str, list[Check]]:
    """By question: public checks first, and a side check after the main one that it requires."""
    items = session.collect(exercise.public / "test_public.py")
    items += session.collect(exercise.private / "test_hidden.py") if hidden else []
    found: dict[str, dict[object, Check]] = {question.id: {} for question in exercise.questions}
    for item in items:
        marks = list(item.iter_markers("question"))
        if not marks:
            raise error_at(item, "marking.no_mark", name=item.originalname)
        for mark in marks:
            name, check = _read(item, mark)
            if name not in found:
                raise error_at(item, "answers.no_question", id=name, hint=suggestion(name, found))
            found[name].setdefault(item.function, check).items.append(item)
    return {name: _in_order(list(checks.values())) for name, checks in found.items()}


def error_at(item: pytest.Function, key: str, **params: object) -> ExerciseError:
    return ExerciseError(key, **params).at(item.path, item.function.__code__.co_firstlineno)


def _read(item: pytest.Function, mark: pytest.Mark) -> tuple[str, Check]:
    def options(id: str, requires: str | tuple[str, ...] = (), weight: float = 1) -> Check:
        if weight < 0 or not isinstance(id, str):
            raise ValueError(weight)
        return Check(
            name=item.originalname,
            label=" ".join((inspect.getdoc(item.function) or "").split("\n\n")[0].split()),
            public=item.path.name == "test_public.py",
            weight=Fraction(str(weight)),
            required_names=(requires,) if isinstance(requires, str) else tuple(requires),
        )

    try:
        return str((*mark.args, mark.kwargs.get("id"))[0]), options(*mark.args, **mark.kwargs)
    except (TypeError, ValueError):
        raise error_at(item, "marking.bad_mark") from None


def _in_order(checks: list[Check]) -> list[Check]:
    """A name under `requires` is a check of the same file if there is one, else of the other."""
    for check in checks:
        by_name = {c.name: c for c in sorted(checks, key=lambda c: c.public == check.public)}
        for name in check.required_names:
            if name not in by_name:
                hint = suggestion(name, by_name.keys() - {check.name})
                raise error_at(check.items[0], "marking.bad_requires", name=name, hint=hint)
            check.requires.append(by_name[name])
    ordered: list[Check] = []
    while checks:
        ready = next((check for check in checks if set(check.requires) <= set(ordered)), None)
        if ready is None:
            name = checks[0].requires[0].name
            raise error_at(checks[0].items[0], "marking.bad_requires", name=name, hint="")
        ordered.append(ready)
        checks.remove(ready)
    return ordered
