"""What a check can do with `student` and `reference`, through each transport."""

import pytest

from tests.support import TRANSPORTS, edited, lost, mark, question, small_marker, statement, text

SOLUTION = text("""
    import random
    import numpy as np

    pile = []

    def tri(L):
        return sorted(L)

    def empiler(x):
        pile.append(x)

    def inverse(x):
        return 1 / x

    def appliquer(f, x):
        return f(f(x))

    def saluer():
        print("Bonjour", input("Nom ? "))

    def tirage():
        return random.random(), np.random.rand(), np.random.default_rng().random(), hash("a")

    def externe(n):
        def interne(k):
            return n * k + decalage
        decalage = 1
        return interne(n)

    total = 0
    for k in range(3):
        total = total + externe(k)
    print(total)
    """)
HIDDEN = """
    import math
    import pytest

    question = pytest.mark.question

    @question("tri")
    def test_arguments_are_copied(student):
        x = [3, 1, 2]
        assert student.tri(x) == sorted(x)

    @question("tri")
    def test_record_and_batch(student):
        run = student.tri.run([2, 1])
        assert (run.value, run.args, run.steps) == ([1, 2], ([2, 1],), 1)
        same = [2, 1]
        assert student.tri.map([(same,), (same,)]) == student.tri.sample(2, same) == [[1, 2]] * 2

    @question("empiler")
    @pytest.mark.parametrize("x", [1, 2])
    def test_state_lasts_for_one_check(student, reference, x):
        for code in (student, reference):
            code.empiler(x)
            code.empiler(x)
        assert student.pile == reference.pile == [x, x]

    @question("inverse")
    def test_exception(student):
        with pytest.raises(ArithmeticError, match="division"):
            student.inverse(0)

    @question("inverse")
    def test_any_exception(student):
        with pytest.raises(Exception):
            student.inverse(0)

    @question("appliquer")
    def test_functions(student, a=3):
        assert student.appliquer(lambda x: x + 1, 0) == 2
        assert student.appliquer(lambda x: a * x, x=1) == 9
        assert student.appliquer(math.sqrt, 16) == 2
        assert student.appliquer.map([(abs, -1), (student.inverse, 4)]) == [1, 4]
        assert student.appliquer(f=student.inverse, x=4) == 4

    @question("saluer")
    def test_input(student, capsys):
        assert student.saluer.typing("Zoé").run().output == "Nom ? \\nBonjour Zoé\\n"
        assert "Bonjour Zoé" in capsys.readouterr().out

    @question("tirage")
    def test_same_seed(student, reference):
        first = student.tirage()
        assert first == reference.tirage()
        assert first[:3] != student.tirage()[:3]

    @question("interne")
    def test_nested(student):
        assert student.interne.inside(10)(3) == 31
        assert student.externe.given(interne=lambda k: -k)(5) == -5

    @question("total")
    def test_script(student):
        assert student.total == 8
        assert student["total"].given(externe=abs).run().output == "3\\n"
        assert student["total"].through(lambda value, k: value * k)(2) == 16
    """
IDS = ("tri", "empiler", "inverse", "appliquer", "saluer", "tirage", "interne", "total")


@pytest.fixture(scope="module", params=TRANSPORTS)
def marker(request, tmp_path_factory):
    files = {"statement": statement(*IDS), "solution": SOLUTION, "hidden": HIDDEN}
    with small_marker(tmp_path_factory.mktemp("banque"), request.param, **files) as marker:
        yield marker


def test_the_solution_passes_twice(marker):
    for _ in range(2):
        result = mark(marker, SOLUTION)
        assert (result.errors, lost(result)) == ((), {})


def test_emptying_the_argument_does_not_fool_a_check(marker):
    result = mark(marker, edited(SOLUTION, "return sorted(L)", "L.clear()\n    return []"))
    assert question(result, "tri").score == 0


@pytest.mark.parametrize("body", ["y = x\n    return ____", "while True:\n        pass"])
def test_a_blank_or_a_limit_is_not_the_exception_that_a_check_awaits(marker, body):
    result = mark(marker, edited(SOLUTION, "return 1 / x", body), only={"inverse"})
    assert result.score == 0


def test_a_function_argument_is_shown_as_it_can_be_typed(marker):
    result = mark(marker, edited(SOLUTION, "f(f(x))", "f(x)"), only={"appliquer"})
    assert "Appel   : appliquer(lambda x: x + 1, 0)\n" in result.questions[0].feedback
