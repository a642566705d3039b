import numpy as np
import pandas as pd
import pytest

from grader.attempts.display import WIDTH, show


@pytest.mark.parametrize(
    "typed",
    [
        "[(1,), {'a': {2}}, 'é ']",
        "np.array([[1.0, 0.5], [0.0, 1.0]])",
        "pd.Series([1, 2])",
        "pd.DataFrame({'prix': [1.5, 2.0], 'nom': ['a', 'b']})",
    ],
)
def test_a_value_is_shown_as_it_can_be_typed(typed):
    assert show(eval(typed, {"np": np, "pd": pd})) == typed


def test_a_huge_or_endless_value_is_cut():
    loop = []
    loop.append(loop)
    for value in (loop, 10**100_000, "a" * 10**6, np.zeros((999, 999))):
        assert len(show(value)) <= WIDTH
