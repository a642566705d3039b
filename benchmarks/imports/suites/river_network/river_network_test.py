import pytest

from river_network import River, route


@pytest.fixture
def brook():
    return River("brook", 2.2)


@pytest.fixture
def basin(brook):
    north = River("north", 30.1, [brook, River("creek", 4)])
    return River("main", 100, tributaries=[north, River("south", 12)])


class TestRiver:
    def test_leaf(self, brook):
        assert brook.tributaries == []

    def test_total(self, basin):
        assert basin.total_km() == pytest.approx(148.3)

    def test_growing_the_tree(self, basin, brook):
        brook.tributaries.append(River("spring", 0.7))
        assert basin.total_km() == pytest.approx(149)

    def test_preorder(self, basin):
        assert [r.name for r in basin] == ["main", "north", "brook", "creek", "south"]

    def test_find(self, basin, brook):
        assert basin.find("brook") is brook
        assert basin.find("canal") is None


class TestRoute:
    @pytest.mark.parametrize(
        ("name", "expected"),
        [("main", ["main"]), ("creek", ["creek", "north", "main"]), ("canal", [])],
        ids=["root", "deep", "missing"],
    )
    def test_route_to_the_sea(self, basin, name, expected):
        assert route(basin, name) == expected
