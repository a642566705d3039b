import io

import pytest

from score_sheet import load, parse_line, totals, winners

GOOD = {"owls:3": ("owls", 3), "  Night Owls : 12\n": ("night owls", 12)}


@pytest.mark.parametrize("line", GOOD)
def test_parse_line(line):
    assert parse_line(line) == GOOD[line]


@pytest.mark.parametrize("line", ["owls", "owls: many", "owls: -2"])
def test_bad_line(line):
    with pytest.raises(ValueError, match=r"cannot read '.*'"):
        parse_line(line)


def test_totals_skips_comments_and_blanks():
    sheet = io.StringIO("# round one\nowls: 3\n\nfoxes: 4\nOWLS: 2\n")
    assert totals(sheet) == {"owls": 5, "foxes": 4}


def test_load(tmp_path):
    path = tmp_path / "quiz.txt"
    path.write_text("Éclairs: 7\nfoxes: 1\n", encoding="utf-8")
    assert load(path) == {"éclairs": 7, "foxes": 1}


def test_winners():
    assert winners({"owls": 5, "foxes": 5, "moles": 1}) == {"foxes", "owls"}
    assert winners({}) == set()
