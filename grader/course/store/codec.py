"""The kit's dataclasses to plain JSON values, and back with their types checked."""

import json
from fractions import Fraction
from typing import Any, TypeVar

import msgspec

from grader.marking import facts
from grader.messages import Language, Message

T = TypeVar("T")

# What reading a damaged file may raise.
DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ZeroDivisionError,
    msgspec.MsgspecError,
)


def plain(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_encoded)


def typed(data: object, kind: type[T]) -> T:
    return msgspec.convert(data, kind, dec_hook=_decoded)


def json_text(data: object) -> str:
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    # Half of a surrogate pair, which a copy can print, has only an escaped spelling.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def tagged(fact: facts.Fact) -> dict[str, Any]:
    """A fact, with the name of its class."""
    return {"fact": type(fact).__name__, **plain(fact)}


def _encoded(value: object) -> object:
    if not isinstance(value, Message):
        return str(value)  # a fraction
    params = {
        name: param if isinstance(param, Message | int | float) else str(param)
        for name, param in value.params.items()
    }
    return {"key": value.key, "params": params}


def _decoded(kind: type, data: Any) -> object:
    if kind is Fraction:
        return Fraction(data)
    if kind is facts.Fact:
        return typed(data, vars(facts)[data["fact"]])
    if kind is not Message:
        return data  # the cell of a picture
    params = data["params"].items()
    message = Message(
        data["key"], **{k: _decoded(Message, v) if type(v) is dict else v for k, v in params}
    )
    Language().text(message)  # an entry that the catalogue no longer has is found out here
    return message
