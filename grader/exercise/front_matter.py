"""The YAML block that opens statement.md."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from grader.errors import ExerciseError, near_match, suggestion
from grader.sandbox.worker.limits import Limits

_BLOCK = re.compile(r"\A(\s*---[ \t]*\n)(.*?)^---[ \t]*$", re.S | re.M)
_KEYS = ("title", "themes", "level", "duration", "limits")


@dataclass(frozen=True)
class FrontMatter:
    title: str
    themes: tuple[str, ...]
    difficulty: int | None
    duration: int | None
    limits: Limits


def split_front_matter(text: str, path: Path) -> tuple[FrontMatter, str]:
    """The front matter, and the text with empty lines in its place."""
    block = _BLOCK.match(text)
    if not block:
        raise ExerciseError("exercise.no_title").at(path, 1)
    try:
        # The base loader keeps every value as text: `title: 1.10` or `title: No` is a title.
        source = "\n" * block[1].count("\n") + _quote_title(block[2])
        data = yaml.load(source, yaml.BaseLoader)
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        cause = getattr(error, "problem", error)
        raise ExerciseError("exercise.bad_yaml", cause=cause).at(path, line) from None
    if not isinstance(data, dict) or not isinstance(data.get("title"), str) or not data["title"]:
        raise ExerciseError("exercise.no_title").at(path, 2)
    return _Reader(block[0], path).read(data), "\n" * block[0].count("\n") + text[block.end() :]


def _quote_title(source: str) -> str:
    """French titles hold ` : ` and `#`, which YAML would refuse or drop."""
    return re.sub(
        r"(?m)^title[^\S\n]*:[^\S\n]+([^\s\"'|>].*)$(?!\n[ \t]+\S)",
        lambda found: "title: '" + found[1].strip().replace("'", "''") + "'",
        source,
    )


@dataclass(frozen=True)
class _Reader:
    block: str
    path: Path

    def read(self, data: dict[str, Any]) -> FrontMatter:
        for key in data:
            # Other keys are the teacher's own business, unless they look like a slip.
            if key not in _KEYS and near_match(key, _KEYS, cutoff=0.8):
                raise self.error("exercise.unknown_key", key, hint=suggestion(key, _KEYS))
        themes = data.get("themes") or []
        if isinstance(themes, str):
            themes = themes.split(",")
        return FrontMatter(
            title=data["title"].strip(),
            themes=tuple(str(theme).strip() for theme in themes),
            difficulty=int(self.number(data, "level")) if "level" in data else None,
            duration=int(self.number(data, "duration")) if "duration" in data else None,
            limits=self.limits(data.get("limits") or {}),
        )

    def limits(self, data: object) -> Limits:
        if not isinstance(data, dict):
            raise self.error("exercise.unknown_key", "limits", hint=suggestion("", Limits._fields))
        values: dict[str, Any] = {}
        for key in data:
            if key not in Limits._fields:
                raise self.error("exercise.unknown_key", key, hint=suggestion(key, Limits._fields))
            values[key] = Limits.__annotations__[key](self.number(data, key))
        return Limits(**values)

    def number(self, data: dict[str, Any], key: str) -> float:
        text = re.sub(r"[\s_]|min(utes)?$", "", str(data[key])).replace(",", ".")
        if not re.fullmatch(r"\d+(\.\d+)?(e\d\d?)?", text) or not float(text):
            raise self.error("exercise.bad_number", key, value=data[key])
        return float(text)

    def error(self, message: str, key: str, **params: object) -> ExerciseError:
        found = re.search(rf"\b{re.escape(key)}\s*:", self.block)
        line = self.block.count("\n", 0, found.start() if found else 0) + 1
        return ExerciseError(message, key=key, **params).at(self.path, line)
