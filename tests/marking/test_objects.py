"""Questions that are classes or methods, with checks written by hand."""

import pytest

from tests.support import blamed, edited, lost, mark, question, small_marker, statement, text

PILE = text("""
    class PileVide(Exception):
        pass

    class Pile:
        def __init__(self):
            self.contenu = []

        def empiler(self, x):
            self.contenu.append(x)  # blank

        def depiler(self):
            if len(self.contenu) == 0:  # blank
                raise PileVide("rien")
            return self.contenu.pop()  # blank

        def __len__(self):
            return len(self.contenu)

        def __iter__(self):
            yield from self.contenu

        def __eq__(self, autre):
            return self.contenu == autre.contenu

        def __add__(self, x):
            self.empiler(x)
            return self
    """)
COPY = PILE.replace("  # blank", "")
CHECKS = """
    import pytest

    @pytest.mark.question("{}")
    def test_empiler(student):
        p, q = student.Pile(), student.Pile()
        p.empiler(1)
        assert len(p + 2) == 2 and list(p) == p.contenu == [1, 2]
        assert p != q and p == q + 1 + 2

    @pytest.mark.question("{}")
    def test_depiler(student):
        p = student.Pile() + 1 + 2
        assert [p.depiler(), p.depiler()] == [2, 1]
        with pytest.raises(student.PileVide, match="rien"):
            p.depiler()
    """


@pytest.fixture
def pile(tmp_path):
    """`pile(ids...)` marks an exercise whose two checks go to these questions."""

    def marker(*ids):
        files = {"statement": statement(*dict.fromkeys(ids)), "hidden": CHECKS.format(*ids)}
        return small_marker(tmp_path, solution=PILE, **files)

    return marker


@pytest.mark.parametrize(
    "ids", [("Pile", "Pile"), ("empiler", "depiler"), ("Pile.empiler", "Pile.depiler")]
)
def test_a_mistake_in_a_method_is_mended_on_its_own_line(pile, ids):
    with pile(*ids) as marker:
        assert not lost(mark(marker, edited(COPY, "len(self.contenu) == 0", "not self.contenu")))
        result = mark(marker, edited(COPY, "pop()", "pop(0)"), scale="concours")
    assert lost(result).keys() == {ids[1]}
    answer = question(result, ids[1])
    assert blamed(answer) == ["return self.contenu.pop(0)"] and answer.score > 0


@pytest.mark.parametrize("wrong", ["self.contenu.append(-x)", "..."])
def test_a_wrong_method_is_not_charged_again_in_one_that_uses_it(pile, wrong):
    with pile("empiler", "depiler") as marker:
        result = mark(marker, edited(COPY, "self.contenu.append(x)", wrong))
    assert lost(result).keys() == {"empiler"}


def test_another_exception_is_not_the_students_own(pile):
    with pile("empiler", "depiler") as marker:
        result = mark(marker, edited(COPY, "raise PileVide", "raise ValueError"))
    assert lost(result).keys() == {"depiler"}


@pytest.mark.parametrize(
    "check", ["student.f() == 3", "[1, 2] == student.f()", "student.f() == reference.f()"]
)
def test_an_object_that_equals_everything_earns_nothing(tmp_path, check):
    value = "[1, 2]" if "[" in check else "3"
    hidden = "import pytest\n@pytest.mark.question('f')\ndef test_f(student, reference):\n"
    files = {"solution": f"def f():\n    return {value}", "hidden": f"{hidden}    assert {check}"}
    copy = "class Tout:\n    def __eq__(s, o):\n        return True\ndef f():\n    return Tout()"
    with small_marker(tmp_path, statement=statement("f"), **files) as marker:
        assert mark(marker, copy).score == 0


def test_an_endless_generator_of_named_tuples_is_read_one_at_a_time(tmp_path):
    solution = text("""
        from collections import namedtuple
        Point = namedtuple("Point", "x y")

        def parabole():
            x = 0
            while True:
                yield Point(x, x * x)
                x += 1
        """)
    hidden = """
        import pytest

        @pytest.mark.question("parabole")
        def test_points(student):
            points = student.parabole()
            assert [next(points), next(points)] == [(0, 0), (1, 1)]
            assert next(points).y == 4
        """
    files = {"statement": statement("parabole"), "solution": solution, "hidden": hidden}
    with small_marker(tmp_path, **files) as marker:
        assert not lost(mark(marker, solution))
        assert lost(mark(marker, edited(solution, "x * x", "x")))


def test_objects_that_hold_an_enumeration_or_themselves_are_compared(tmp_path):
    solution = text("""
        from enum import Enum
        Couleur = Enum("Couleur", "ROUGE NOIR VERT")

        class Carte:
            def __init__(self, rang):
                self.moi, self.rang, self.couleur = self, rang, Couleur.NOIR

            def __eq__(self, autre):
                return self.rang == autre.rang
        """)
    hidden = """
        import pytest

        @pytest.mark.question("Carte")
        def test_egalite(student):
            assert student.Carte(2) == student.Carte(2) != student.Carte(3)
        """
    files = {"statement": statement("Carte"), "solution": solution, "hidden": hidden}
    with small_marker(tmp_path, **files) as marker:
        assert not lost(mark(marker, solution))
        assert lost(mark(marker, edited(solution, "self.rang == autre.rang", "True")))
