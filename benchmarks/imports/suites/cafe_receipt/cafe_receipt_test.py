import pytest

import cafe_receipt
from cafe_receipt import money, print_receipt

ORDER = [("tea", 250), ("lemon cake", 1005)]


@pytest.mark.parametrize("cents,text", [(0, "0.00"), (5, "0.05"), (1250, "12.50")])
def test_money(cents, text):
    assert money(cents) == text


def test_whole_receipt(capsys):
    print_receipt(ORDER)
    assert capsys.readouterr().out == (
        "RECEIPT\n"
        "tea             2.50\n"
        "lemon cake     10.05\n"
        "--------------------\n"
        "total          12.55\n"
    )


def test_title_and_width(capsys):
    assert print_receipt(ORDER, title="TABLE 4") is None
    title, *rest = capsys.readouterr().out.splitlines()
    assert title == "TABLE 4"
    assert {len(line) for line in rest} == {cafe_receipt.WIDTH}


def test_empty_order_goes_to_stderr(capsys):
    print_receipt([])
    out, err = capsys.readouterr()
    assert out == ""
    assert "nothing ordered" in err


def test_asks_again(monkeypatch, capsys):
    answers = iter(["two", "0", "3"])
    monkeypatch.setattr("builtins.input", lambda prompt="": next(answers))
    assert cafe_receipt.ask_quantity() == 3
    assert capsys.readouterr().out.count("positive number") == 2
