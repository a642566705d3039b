import pytest

from shelf_edits import drop_repeats, pad_rows, shift


def test_drop_repeats():
    shelf = ["map", "atlas", "map", "map", "diary"]
    removed = drop_repeats(shelf)
    assert removed == 2
    assert shelf == ["map", "atlas", "diary"], "the list itself should change"


@pytest.mark.parametrize(
    "steps, expected",
    [
        (1, [4, 1, 2, 3]),
        (-1, [2, 3, 4, 1]),
        pytest.param(0, [1, 2, 3, 4], id="no move"),
        pytest.param(6, [3, 4, 1, 2], id="wraps"),
    ],
)
def test_shift(steps, expected):
    shelf = [1, 2, 3, 4]
    assert shift(shelf, steps) is None
    assert shelf == expected


def test_shift_empty():
    shelf = []
    shift(shelf)
    assert shelf == []


def test_pad_rows_keeps_the_row_objects():
    short = ["a"]
    rows = [short, ["b", "c", "d"]]
    pad_rows(rows, fill="")
    assert rows[0] is short
    assert short == ["a", "", ""]


def test_default_fill():
    rows = [[], [1]]
    pad_rows(rows)
    assert rows == [[None], [1]]


@pytest.mark.skip(reason="bonus task")
def test_pad_on_the_left():
    rows = [[1], [2, 3]]
    pad_rows(rows, fill=0, left=True)
    assert rows == [[0, 1], [2, 3]]
