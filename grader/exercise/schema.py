"""Checking what a teacher wrote against a declared schema, and naming the line at fault."""

import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec

from grader.errors import GraderError, suggestion
from grader.messages import Message


class Schema(msgspec.Struct, forbid_unknown_fields=True):
    """The keys of a table. The message `exercise.expected_KEY` says what each one takes."""


S = TypeVar("S", bound=msgspec.Struct)


@dataclass(frozen=True)
class KeyTable:
    """Keys and their values, with the place in a file that they come from."""

    data: dict[str, Any]
    text: str
    path: Path
    error_type: type[GraderError]
    separator: str = "="  # between a key and its value
    first_line: int = 1

    def convert(self, schema: type[S]) -> S:
        """A number with a spelling of its own is read by the `parse` method of its class."""
        try:
            return msgspec.convert(self.data, schema, dec_hook=lambda cls, value: cls.parse(value))
        except msgspec.ValidationError as error:
            raise self._translated(error, schema) from None

    def _translated(self, error: msgspec.ValidationError, schema: type[S]) -> GraderError:
        fields = {field.encode_name: field for field in msgspec.structs.fields(schema)}
        for key in self.data:
            if key not in fields:
                return self.error("exercise.unknown_key", key, hint=suggestion(key, fields))
        for key, field in fields.items():
            if field.required and not self.data.get(key):
                return self.error("exercise.missing_key", key)
        # Only the end of msgspec's sentence tells the key: "Expected `str` - at `$.title`".
        key = re.findall(r"at `\$\.(\w+)", str(error))[-1]
        if isinstance(error.__cause__, ValueError):  # raised by a `parse` method
            return self.error("exercise.bad_number", key)
        choices = [choice for choice in get_args(fields[key].type) if isinstance(choice, str)]
        hint = suggestion(str(self.data[key]), choices)
        expected = Message(f"exercise.expected_{key}")
        return self.error("exercise.bad_value", key, expected=expected, hint=hint)

    def error(self, message: str, key: str = "", **params: object) -> GraderError:
        error = self.error_type(message, key=key, value=self.data.get(key), **params)
        return error.at(self.path, self.line(key))

    def line(self, key: str) -> int:
        """The line of a key, or else the first line of the table."""
        name = rf"""[ \t]*["']?{re.escape(key)}["']?\s*"""
        lines = self._lines(rf"(^|[{{,]){name}{self.separator}|^[ \t]*\[+{name}\]")
        return lines[0] if lines and key in self.data else self.first_line

    def blocks(self, key: str, items: list[dict[str, Any]]) -> list["KeyTable"]:
        """A table for each `[[key]]`. Items with no such header start where this table does."""
        lines = self._lines(rf"^[ \t]*\[+\s*{key}\s*\]") + [self.first_line] * len(items)
        return [replace(self, data=item, first_line=lines[i]) for i, item in enumerate(items)]

    def _lines(self, pattern: str) -> list[int]:
        numbered = enumerate(self.text.split("\n"), start=1)
        return [n for n, line in numbered if n >= self.first_line and re.search(pattern, line)]


def parse_toml(text: str, path: Path, error_type: type[GraderError]) -> KeyTable:
    try:
        return KeyTable(tomllib.loads(text), text, path, error_type)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        cause = re.sub(r" \(at .*", "", str(error))
        key = "exercise.backslash" if "\\" in cause or "hex value" in cause else "exercise.bad_toml"
        raise error_type(key, cause=cause).at(path, line) from None
