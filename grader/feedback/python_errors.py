"""Python's common errors, recognised from its own words so as to be told in plain ones."""

import re

from grader.code.lexing import scan
from grader.messages import Message

_EXCEPTIONS = {
    r"NameError: .*'(?P<name>true|false|none)'": "capital",
    r"NameError: .*'(?P<name>np|rd|al|plt|sp|pd|math)'": "not_imported",
    r"NameError: .*?'(?P<name>\w+)'": "unknown_name",
    r"UnboundLocalError: .*?'(?P<name>\w+)'": "unbound",
    r"IndexError: .*(assignment index)": "index_assignment",
    r"IndexError: pop from empty": "empty",
    r"IndexError: (only integers|arrays used)": "not_an_index",
    r"IndexError: ": "index",
    r"KeyError: (?P<key>.*)": "key",
    r"ZeroDivisionError: ": "zero_division",
    r"OverflowError: ": "overflow",
    r"TypeError: '(int|float|numpy\.\w+\d)' object is not callable": "number_called",
    r"TypeError: '(list|tuple|numpy.ndarray|dict|str|set)' object is not callable": "list_called",
    r"TypeError: '(function|builtin_f\w+|type)' object is not subscriptable": "function_indexed",
    r"(TypeError|AttributeError): .*NoneType": "none",
    r"TypeError: '(int|float|numpy\.\w+)' object is not iterable": "number_iterated",
    r"TypeError: '(int|float)' object is not subscriptable": "number_indexed",
    r"TypeError: '(tuple|list)' object cannot be interpreted as an integer": "tuple_for_integer",
    r"TypeError: .*indices must be integers.* not '?(tuple|list)": "tuple_for_integer",
    r"TypeError: .*float\d*' object cannot be interpreted as an integer": "float_index",
    r"TypeError: .*indices must be integers.*float": "float_index",
    r"TypeError: (.*\.)?(?P<name>\w+)\(\) (missing \d|takes )": "argument_count",
    r"TypeError: .* for \^|TypeError: ufunc 'bitwise_xor'": "caret",
    r"TypeError: '(tuple|str)' object does not support item assignment": "immutable",
    r"TypeError: (unsupported operand|can only concat|can't multiply|'.*' not s)": "operands",
    r"TypeError: unsupported format string": "format",
    r"TypeError: .*unhashable": "unhashable",
    r"AttributeError: .*attribute '(?P<name>\w+)'": "attribute",
    r"ValueError: (math domain error|expected a (positive|nonnegative) input)": "domain",
    r"ValueError: The truth value": "array_truth",
    r"ValueError: .*(broadcast|not aligned|mismatch in its core|same first dimension)": "shapes",
    r"(ValueError|TypeError): .*unpack": "unpack",
    r"ModuleNotFoundError: .*?'(?P<name>[\w.]+)'": "module",
    r"EOFError: ": "input",
    r"SystemExit: ": "exit",
    r"(PermissionError|FileNotFoundError): ": "forbidden",
}
# Tried on the line's code, then on Python's message. The first two are known slips.
_SYNTAX_IN_CODE = {
    r"^\s*(if|elif|while)\b(?:[^(]|\([^()]*\))*?(?<![=!<>:])=(?![=<>])": "single_equal",
    r"(?<![\w.])\d+(\.\d+)?(?![eE][-+]?\d|j\b|and|or|if|else|in|for)[^\W\d_]": "implicit_product",
    r"\d \d{3}\b": "spaced_number",
    r"[\w)]!(?!=)": "factorial",
    r"=[<>]|[≤≥≠×÷]": "symbol",
    r"^\s*else\s+if\b": "else_if",
}
_SYNTAX_IN_MESSAGE = {
    r"expected ':'": "colon",
    r"never closed|unmatched|closing paren": "bracket",
    r"unterminated": "quote",
    r"expected an indented block": "no_block",
    r"tabs": "tabs",
    r"indent": "indent",
    r"outside|not properly in loop": "outside",
    r"cannot assign": "assign",
    r"too deeply nested|too many|too complex": "nesting",
}
SLIPS = ("python.single_equal", "python.implicit_product")


def explain_exception(kind: str, text: str) -> Message | None:
    for pattern, key in _EXCEPTIONS.items():
        if found := re.match(pattern, f"{kind}: {text}"):
            return Message(f"python.{key}", **found.groupdict())
    return None


def explain_syntax(cause: str, line: str) -> Message | None:
    is_about_blocks = re.search("indent|nested|outside", cause)  # the line's own code is sound
    in_code = None if is_about_blocks else _first_match(_SYNTAX_IN_CODE, scan(line[:300])[0].code)
    return in_code or _first_match(_SYNTAX_IN_MESSAGE, cause)


def _first_match(keys: dict[str, str], text: str) -> Message | None:
    key = next((key for pattern, key in keys.items() if re.search(pattern, text)), None)
    return Message(f"python.{key}") if key else None
