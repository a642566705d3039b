from unittest.mock import Mock

import pytest

from call_helpers import pipeline, retry, split_by


def test_pipeline_runs_left_to_right():
    assert pipeline(lambda x: x + 1, lambda x: x * 10, str)(2) == "30"


def test_empty_pipeline():
    marker = object()
    assert pipeline()(marker) is marker


@pytest.mark.parametrize("test, items, expected", [
    (str.isupper, "aBc", (["B"], ["a", "c"])),
    (lambda n: n % 2, [1, 2, 3], ([1, 3], [2])),
    (bool, [], ([], [])),
])
def test_split_by(test, items, expected):
    assert split_by(test, items) == expected


def test_retry_until_it_works():
    calls = []

    @retry(3)
    def flaky(a, b=0):
        calls.append(a)
        if len(calls) < 3:
            raise RuntimeError("not yet")
        return a + b

    assert flaky(1, b=4) == 5
    assert calls == [1, 1, 1]
    assert flaky.__name__ == "flaky"


def test_retry_gives_up():
    broken = Mock(side_effect=KeyError("gone"))
    with pytest.raises(KeyError, match="gone"):
        retry(2, on=KeyError)(broken)()
    assert broken.call_count == 2


def test_other_errors_pass_through():
    with pytest.raises(ZeroDivisionError):
        retry(5, on=KeyError)(lambda: 1 / 0)()
