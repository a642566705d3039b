"""A query whose closing quotes were forgotten."""

import pytest

from grader.exercise.bank import BUILT_IN, Bank
from grader.marking.marker import Marker
from tests.support import mark


@pytest.mark.parametrize("rank", [0, 2, 4])
def test_it_costs_nothing_and_is_told_on_its_own_line(rank):
    exercise = Bank((BUILT_IN,)).load("sql_jointures")
    queries = exercise.solution.strip().split("\n\n")
    queries[rank] = queries[rank].removesuffix('"""')
    text = "\n\n# Question\n".join(queries)
    with Marker(exercise) as marker:
        result = mark(marker, text)
    line = text.count("\n", 0, text.index(queries[rank])) + 1
    assert result.score == result.max
    assert [note for note in result.notes if "guillemets" in note and f"ligne {line})" in note]
