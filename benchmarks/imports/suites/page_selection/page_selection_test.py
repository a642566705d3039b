import pytest

import page_selection


@pytest.fixture(params=["2-4,9", "9,4,3,2,3"])
def pages(request):
    return page_selection.Pages(request.param)


def test_iterates_in_order(pages):
    assert list(pages) == [2, 3, 4, 9]


def test_iterators_are_independent(pages):
    a, b = iter(pages), iter(pages)
    assert (next(a), next(a), next(b)) == (2, 3, 2)


def test_membership(pages):
    assert 4 in pages
    assert 5 not in pages
    assert len(pages) == 4


def test_empty_is_falsy():
    assert not page_selection.Pages()


def test_union_leaves_operands_alone():
    left = page_selection.Pages("1-2")
    assert left | page_selection.Pages("3") == page_selection.Pages("1-3")
    assert len(left) == 2


def test_repr():
    assert repr(page_selection.Pages("7,1-2")) == "Pages('1,2,7')"


def test_backwards():
    with pytest.raises(ValueError) as excinfo:
        page_selection.Pages("1,8-5")
    assert "8-5" in str(excinfo.value)
