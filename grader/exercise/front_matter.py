"""The YAML block that opens statement.md."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import yaml
from msgspec import defstruct, field

from grader.errors import ExerciseError, near_match
from grader.exercise.schema import KeyTable, Schema
from grader.sandbox.worker.limits import Limits

_BLOCK = re.compile(r"\A(\s*---[ \t]*\n)(.*?)^---[ \t]*$", re.S | re.M)


@dataclass(frozen=True)
class FrontMatter:
    title: str
    themes: tuple[str, ...]
    difficulty: int | None
    duration: int | None
    limits: Limits
    programmes: tuple[str, ...] = ()
    year: int | None = None  # 1 or 2
    has_optional_variants: bool = False


class _Number(float):
    @classmethod
    def parse(cls, value: object) -> Self:
        text = re.sub(r"[\s_]|min(utes)?$", "", str(value)).replace(",", ".")
        if not re.fullmatch(r"\d+(\.\d+)?(e\d\d?)?", text) or not float(text):
            raise ValueError(value)
        return cls(text)


class _Keys(Schema):
    title: str
    themes: str | list[Any] | dict[str, Any] = ""
    level: _Number | None = None
    duration: _Number | None = None
    limits: dict[str, Any] = field(default_factory=dict)


_KEYS = _Keys.__struct_fields__
_LimitKeys = defstruct("_LimitKeys", [(k, _Number, None) for k in Limits._fields], bases=(Schema,))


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
    table = KeyTable(data, block[0], path, ExerciseError, separator=":")
    return _front_matter(table), "\n" * block[0].count("\n") + text[block.end() :]


def _quote_title(source: str) -> str:
    """French titles hold ` : ` and `#`, which YAML would refuse or drop."""
    return re.sub(
        r"(?m)^title[^\S\n]*:[^\S\n]+([^\s\"'|>].*)$(?!\n[ \t]+\S)",
        lambda found: "title: '" + found[1].strip().replace("'", "''") + "'",
        source,
    )


def _front_matter(table: KeyTable) -> FrontMatter:
    # Other keys are the teacher's own business, unless they look like a slip.
    data = {k: v for k, v in table.data.items() if k in _KEYS or near_match(k, _KEYS, cutoff=0.8)}
    # YAML reads a key that is left empty as an empty text.
    data["limits"] = data.get("limits") or {}
    keys = replace(table, data=data).convert(_Keys)
    numbers = replace(table, data=keys.limits).convert(_LimitKeys)
    limits = {key: Limits.__annotations__[key](getattr(numbers, key)) for key in keys.limits}
    themes = keys.themes.split(",") if isinstance(keys.themes, str) and keys.themes else keys.themes
    return FrontMatter(
        title=keys.title.strip(),
        themes=tuple(str(theme).strip() for theme in themes),
        difficulty=int(keys.level) if keys.level else None,
        duration=int(keys.duration) if keys.duration else None,
        limits=Limits(**limits),
        # A teacher may use these keys in another sense, such as `year: 2026`: none is refused.
        programmes=_words(table.data.get("programme")),
        year={"1": 1, "2": 2}.get(str(table.data.get("year"))),
        has_optional_variants=table.data.get("variants") == "optional",
    )


def _words(value: object) -> tuple[str, ...]:
    parts = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else ()
    return tuple(filter(None, (str(part).strip() for part in parts)))
