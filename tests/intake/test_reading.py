"""Whatever the bytes, intake and the parser behind it never crash, nor change valid Python."""

import ast
import json

from hypothesis import given
from hypothesis import strategies as st

from grader.attempts.loader import Goal
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.recovery import is_valid
from grader.intake.model import Copy
from grader.intake.reading import read_copy
from grader.intake.repairs import repair
from tests.support import QUEENS

ODD = [
    *"\xa0\u200b−–“”‘’«»…%!?\t\\\n\n\"'#()[]:=@\f\0",
    '"""',
    "....",
    "____",
    "    ",
    "def ",
    "return ",
    "lambda",
    "nonlocal n\n",
    "yield ",
]
NOISE = st.lists(
    st.sampled_from(ODD) | st.characters(codec="utf-8", exclude_characters="\r"), max_size=4
).map("".join)
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["code", "markdown", "x = 1", "\ud800", " %%a"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["cells", "worksheets", "source", "cell_type", "input"]), inner
        )
    ),
    max_leaves=12,
)


@st.composite
def damaged(draw):
    source = QUEENS
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(source)))
        source = source[:start] + draw(NOISE) + source[start + draw(st.integers(0, 8)) :]
    return source


@given(st.binary() | JSON.map(lambda cells: json.dumps({"cells": cells}).encode()))
def test_arbitrary_bytes_give_a_copy_or_a_reason(data):
    read = read_copy("élève", "copie.py", data)
    assert read.source.encode() is not None if isinstance(read, Copy) else read.reason.key


@given(damaged())
def test_a_damaged_copy_can_always_be_loaded(queens, source):
    copy = read_copy("élève", "copie.py", source.encode())
    assert copy.source.count("\n") == source.count("\n")
    work = ParsedCopy(copy, queens)
    for question in queens.questions:
        assert work.problem(question) is None or work.span(question)
        plan = work.loader.plan(Goal(question.id, question.kind == "function", output=True))
        assert all(statement.marshalled for statement in plan.statements)


@given(damaged())
def test_valid_python_is_never_changed(source):
    if is_valid(source):
        assert repair(source) == (source, {})


@given(NOISE.map(lambda text: "".join(c for c in text if c not in '"\\\n\0')))
def test_a_repair_elsewhere_leaves_strings_alone(content):
    mended, repairs = repair(f'x = "{content}"\ny\xa0= −1')
    assert [ast.literal_eval(node.value) for node in ast.parse(mended).body] == [content, -1]
    assert repairs == {"space": [2], "minus": [2]}
