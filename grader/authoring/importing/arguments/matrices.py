"""The structure of a matrix, given as an array or as a list of rows."""

import math
from typing import Any

from grader.checks.values import is_a


def rows_of(matrix: Any) -> list[list[Any]]:
    return [list(row) for row in (matrix.tolist() if is_array(matrix) else matrix)]


def is_stochastic(rows: list[list[Any]]) -> bool:
    return all(math.isclose(sum(row), 1) for row in rows)


def has_corner(value: Any) -> bool:
    """A square matrix, which may be cut down to its corner unless it is stochastic."""
    rows = value.tolist() if is_array(value) else value
    is_matrix = type(rows) is list and len(rows) > 2 and all(type(row) is list for row in rows)
    is_square = is_matrix and is_rectangle(rows) and len(rows) == len(rows[0])
    return is_square and not is_stochastic(rows)


def corner(matrix: Any, size: int) -> Any:
    return matrix[:size, :size] if is_array(matrix) else [row[:size] for row in matrix[:size]]


def has_structure(rows: list[list[Any]]) -> bool:
    if len(rows) != len(rows[0]):
        return False
    columns = [list(column) for column in zip(*rows, strict=True)]
    sums_to_one = is_stochastic(rows) or is_stochastic(columns)
    has_no_loop = not any(row[i] for i, row in enumerate(rows))
    return rows == columns or sums_to_one or has_no_loop or {x for r in rows for x in r} <= {0, 1}


def is_rectangle(rows: list[list[Any]]) -> bool:
    is_numeric = all(type(x) in (int, float) for row in rows for x in row)
    return is_numeric and len(set(map(len, rows))) == 1 and len(rows[0]) > 0


def is_array(value: Any) -> bool:
    return is_a(value, "numpy", "ndarray")
