import contextlib
import json
import math
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.sandbox.worker.wire import Opaque, TooLargeError, WireError, decode, encode


def across(value):
    return decode(json.loads(json.dumps(encode(value))))


ATOMS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.integers(2**62, 2**200),
    st.floats(allow_nan=False),
    st.complex_numbers(allow_nan=False),
    st.text(),
    st.binary(),
    st.fractions(),
    st.builds(range, st.integers(-99, 99), st.integers(-99, 99)),
)
KEYS = st.recursive(
    ATOMS, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=4
)
VALUES = st.recursive(
    KEYS | st.sets(KEYS),
    lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)
TAGS = (
    "list tuple set dict deque int complex bytes range fraction decimal array objects series table"
)
JUNK = st.recursive(
    st.none()
    | st.integers(-1, 3)
    | st.floats()
    | st.sampled_from(["<f8", "O", "ff", "1e999999999", ""]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=10,
)


@given(VALUES)
def test_a_value_crosses_unchanged(value):
    assert across(value) == value
    assert type(across(value)) is type(value)


@given(JUNK, st.lists(st.tuples(st.sampled_from(TAGS.split()), JUNK), max_size=4))
def test_a_made_up_graph_gives_a_value_or_a_clean_error(root, nodes):
    for graph in (root, [root, nodes], [[0], nodes]):
        with contextlib.suppress(WireError):
            encode(decode(graph))


def test_aliasing_and_cycles_survive():
    row, loop = [0], ([],)
    loop[0].append(loop)
    rows, again = across([[row, row, [0]], loop])
    assert rows[0] is rows[1] is not rows[2]
    assert again[0][0] is again


def test_numbers_of_any_size_and_nan():
    assert across([10**9000]) == [10**9000]
    assert math.isnan(across(math.nan))


def test_numpy_scalars_arrive_as_plain_values():
    values = across([np.True_, np.int64(3), np.float32(0.5), np.str_("a"), np.longdouble(2)])
    assert [(type(v), v) for v in values] == [
        (bool, True),
        (int, 3),
        (float, 0.5),
        (str, "a"),
        (float, 2),
    ]


def test_arrays_and_tables():
    matrix = np.arange(6).reshape(2, 3).T
    np.testing.assert_array_equal(across(matrix), matrix, strict=True)
    assert across(np.array([Fraction(1, 2), "a"], dtype=object)).tolist() == [Fraction(1, 2), "a"]
    table = pd.DataFrame({"x": [1, 2], "nom": ["a", "b"]}, index=[5, 6])
    pd.testing.assert_frame_equal(across(table), table)
    pd.testing.assert_series_equal(across(table["x"]), table["x"])
    assert across(Counter("aab")) == {"a": 2, "b": 1}


def test_a_subclass_of_a_plain_type_is_its_plain_value_whatever_its_methods():
    lies = {"__iter__": lambda _: iter([0]), "__int__": lambda _: 0, "items": lambda _: []}
    plain = [3, 2.5, "a", [1], (1,), {1}, frozenset({1}), {1: 2}]
    values = across([type("Liar", (type(value),), lies)(value) for value in plain])
    assert (values, list(map(type, values))) == (plain, list(map(type, plain)))


def test_anything_else_is_equal_to_nothing():
    class Liar:
        __eq__ = lambda *_: True  # noqa: E731

    for value in across([Liar(), object(), iter([]), len]):
        assert isinstance(value, Opaque)
        assert value != value


def test_depth_and_expanded_size_are_capped():
    deep, wide = [], [0]
    for _ in range(60):
        deep, wide = [[deep]], [wide, wide]
    for value in (deep, wide, range(10**18), np.zeros((10**9, 0))):
        with pytest.raises(TooLargeError):
            across(value)
