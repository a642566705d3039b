"""An existing pytest or unittest suite marks copies, unchanged."""

import pytest

from tests.support import edited, lost, mark, question, text

BANK = text("""
    from dataclasses import dataclass, field

    class Refus(ValueError):
        pass

    def frais(montant):
        if montant < 0:
            raise ValueError("montant négatif")
        return montant / 100

    @dataclass
    class Compte:
        solde: int = 0
        notes: list = field(default_factory=list)

        def retirer(self, montant):
            if montant > self.solde:
                raise Refus("solde insuffisant")
            self.solde -= montant
    """)
UNITTEST = """
    import unittest
    from corrige import Compte, Refus, frais

    class Frais(unittest.TestCase):
        def test_un_pour_cent(self):
            for montant in (0, 250):
                with self.subTest(montant):
                    self.assertAlmostEqual(frais(montant), montant * 0.01)

        def test_message(self):
            with self.assertRaises(ValueError) as caught:
                frais(-1)
            self.assertEqual(type(caught.exception), ValueError)
            self.assertEqual(caught.exception.args[0], "montant négatif")

    class Comptes(unittest.TestCase):
        def setUp(self):
            self.compte = Compte(10)

        def test_retraits(self):
            self.compte.retirer(10)
            self.assertRaisesRegex(Refus, "insuffisant", self.compte.retirer, 1)
            self.assertEqual(self.compte, Compte(0))

    if __name__ == "__main__":
        unittest.main()
    """
PYTEST = """
    import pytest
    import corrige

    @pytest.fixture
    def compte():
        return corrige.Compte(10)

    @pytest.mark.parametrize("montant", [0, 250])
    def test_un_pour_cent(montant):
        assert corrige.frais(montant) == pytest.approx(montant * 0.01)

    def test_message():
        with pytest.raises(ValueError, match="montant négatif"):
            corrige.frais(-1)

    def test_retraits(compte):
        compte.retirer(10)
        with pytest.raises(corrige.Refus):
            compte.retirer(1)

    def test_egalite(compte):
        assert compte == corrige.Compte(10)
        compte.notes.append("clos")
        assert compte != corrige.Compte(10)
    """


@pytest.mark.parametrize("suite", [UNITTEST, PYTEST], ids=["unittest", "pytest"])
def test_each_test_goes_to_the_question_that_it_uses(teacher, suite):
    marker = teacher.marker(BANK, suite)
    assert teacher.reads("test_suite.py") == text(suite) and "ne compte pas" not in teacher.said
    assert not lost(mark(marker, edited(BANK, "montant / 100", "0.01 * montant")))
    assert lost(mark(marker, edited(BANK, "montant négatif", "non"))).keys() == {"frais"}
    assert lost(mark(marker, edited(BANK, "montant > self", "montant >= self"))).keys() == {
        "Compte"
    }


def test_a_copy_cannot_pass_by_patching_the_test_tools(teacher):
    patch = "import unittest\n    unittest.TestCase.assertAlmostEqual = print\n    return 7"
    copy = edited(BANK, "return montant / 100", patch)
    assert "frais" in lost(mark(teacher.marker(BANK, UNITTEST), copy))


def test_a_test_that_the_solution_fails_is_named_and_does_not_count(teacher):
    suite = text(PYTEST) + "\ndef test_faux():\n    assert corrige.frais(100) == 2\n"
    assert not lost(mark(teacher.marker(BANK, suite), BANK))
    assert "test_faux" in teacher.said


def test_the_suite_of_another_file_is_refused(teacher):
    outcome = teacher.imports(BANK, "from math import pi\ndef test_pi():\n    assert pi > 3\n")
    assert outcome.status == 2 and "corrige_test.py" in outcome.err


@pytest.mark.parametrize(
    ("body", "test", "mistake"),
    [
        ("x(1); x(2)", "seen = []; f(seen.append); assert seen == [1, 2]", ("x(2)", "x(3)")),
        ("x.send(1)", "m = Mock(); f(m); m.send.assert_called_once_with(1)", ("(1)", "(2)")),
        ("x.append(1)", "own = []; f(own); assert own == [1]", ("x.append(1)", "x = [1]")),
        (
            "return input() * x",
            "monkeypatch.setattr('builtins.input', lambda: 'a'); assert f(2) == 'aa'",
            ("* x", "* 3"),
        ),
        (
            "return random.random() + x",
            "random.seed(4); one = f(0); random.seed(4); assert one == random.random()",
            ("random.random()", "0.5"),
        ),
        (
            "x.write_text(x.read_text() * 2)",
            "p = tmp_path / 'a'; p.write_text('é'); f(p); assert p.read_text() == 'éé'",
            ("* 2", "* 1"),
        ),
        ("print(x)", "f(3); assert capsys.readouterr().out == '3\\n'", ("(x)\n", "(x, x)\n")),
        (
            "return type('Q', (), {'__init__': lambda s: setattr(s, 'own', list(x))})()",
            "mine = [1]; q = f(mine); mine.append(2); assert q.own == [1]",
            ("list(x)", "x"),
        ),
        (
            "return type('Q', (), {'__init__': lambda s: setattr(s, 'own', list(x))})()",
            "mine = [1]; f(mine).own.pop(); f(0 * mine); assert mine == [1]",
            ("list(x)", "x"),
        ),
        (
            "raise type('E', (ValueError,), {'line': property(lambda e: x)})()",
            "assert pytest.raises(ValueError, f, 3).value.line == 3",
            (": x)", ": 0)"),
        ),
        ("yield from range(x)", "assert list(f(2)) == [0, 1]", ("range(x)", "range(1)")),
    ],
    ids=[
        "callback",
        "mock",
        "argument",
        "patch",
        "seed",
        "file",
        "output",
        "kept",
        "shared",
        "property",
        "generator",
    ],
)
def test_a_test_sees_what_it_would_see_in_one_process(teacher, body, test, mistake):
    source = f"import random\ndef f(x):\n    {body}\n"
    imports = "import random, pytest\nfrom unittest.mock import Mock\nfrom corrige import f\n"
    suite = f"{imports}def test_f(monkeypatch, tmp_path, capsys):\n    {test}\n"
    marker = teacher.marker(source, suite)
    assert not lost(mark(marker, source))
    assert lost(mark(marker, edited(source, *mistake))) == {"f": "failed"}


@pytest.mark.parametrize("reach", ["x.reset_mock()", "x._mock_children.clear()"])
def test_a_copy_cannot_drive_the_mock_that_it_is_lent(teacher, reach):
    suite = """
        from unittest.mock import Mock
        from corrige import f

        def test_f():
            mock = Mock()
            assert f(mock) == 1
            mock.send.assert_not_called()
        """
    marker = teacher.marker("def f(x):\n    return 1\n", suite)
    answer = question(mark(marker, f"def f(x):\n    x.send()\n    {reach}\n    return 1\n"), "f")
    assert answer.score == 0 and "AttributeError" in answer.feedback


def test_a_copy_writes_only_to_the_path_that_it_is_lent(teacher):
    suite = """
        from corrige import f

        def test_f(tmp_path):
            f(tmp_path / "a")
            assert [path.name for path in tmp_path.iterdir()] == ["a"]
        """
    source = "def f(x):\n    x.write_text('a')\n"
    marker = teacher.marker(source, suite)
    assert not lost(mark(marker, source + "    x.with_name('b').write_text('b')\n"))
