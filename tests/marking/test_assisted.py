"""A mistake is charged once."""

import pytest

from tests.support import QUEENS, edited, lost, mark, question, small_marker, statement, text

SOLUTION = text("""
    import math as m

    PAS = 2

    def aide(x):
        return abs(x) * PAS

    def base(x):
        return int(m.sqrt(aide(x) ** 2))

    depart = base(5)

    def suite(n):
        return [depart + base(k) for k in range(n)]
    """)
HIDDEN = """
    import pytest

    @pytest.mark.question("base")
    def test_base(student):
        assert student.base(-3) == 6

    @pytest.mark.question("depart")
    def test_depart(student):
        assert student.depart == 10

    @pytest.mark.question("suite")
    def test_suite(student):
        assert student.suite(3) == [10, 12, 14]
    """
LATER = "depart = base(5)\ndef suite(n):\n    return [depart + base(k) for k in range(n)]\n"
WRONG_SAFE = "abs(solution[i] - colonne)", "colonne - solution[i]"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    files = {"statement": statement("base", "depart", "suite"), "solution": SOLUTION}
    with small_marker(tmp_path_factory.mktemp("banque"), hidden=HIDDEN, **files) as marker:
        yield marker


@pytest.mark.parametrize(
    "start",
    [
        "",
        "def base(x):\n    return x\n",
        "def base(x)\n    return x\n",
        "def base(x):\n    while True:\n        pass\n",
        "import random as m\nPAS = 7\naide = abs = int = None\ndef base(x):\n    return m.sqrt(x)\n",
        "from numpy import *\nfrom cmath import *\ndef base(x):\n    return x\n",
    ],
)
def test_earlier_answers_come_with_their_own_imports_and_helpers(small, start):
    result = mark(small, start + LATER)
    assert [q.status for q in result.questions[1:]] == ["assisted", "assisted"]
    assert result.score == 2


def test_the_students_own_names_keep_their_meaning(small):
    copy = "def aide(k):\n    return depart + base(k)\ndef suite(n):\n    return list(map(aide, range(n)))"
    assert question(mark(small, copy), "suite").status == "assisted"


def test_an_earlier_variable_is_replaced(small):
    result = mark(small, edited(SOLUTION, "base(5)", "11"))
    assert lost(result) == {"depart": "failed"}
    assert question(result, "suite").rests_on == ("depart",)


def test_two_mistakes_are_each_charged_to_their_own_question(marker):
    copy = edited(QUEENS, *WRONG_SAFE, "                    solution[ligne] = -1\n", "")
    result = mark(marker, copy)
    placer = question(result, "placer")
    assert (question(result, "est_securisee").score, placer.score) == (2, 3)
    assert "l'état où placer l'a trouvée" in placer.feedback
    assert "toutes les solutions" not in placer.feedback


def test_a_nested_answer_moved_to_the_top_level_is_replaced_too(marker):
    start, end = QUEENS.index("    def est_securisee"), QUEENS.index("    def placer")
    copy = "def est_securisee(s, i, j):\n    return j not in s\n" + QUEENS[:start] + QUEENS[end:]
    assert lost(mark(marker, copy)) == {"est_securisee": "failed"}


def test_a_missing_nested_answer_is_inserted(marker):
    start, end = QUEENS.index("    def est_securisee"), QUEENS.index("    def placer")
    assert lost(mark(marker, QUEENS[:start] + QUEENS[end:])) == {"est_securisee": "unanswered"}


def test_the_reference_never_answers_the_question_itself(marker):
    copy = "def brute_force_n_reines(n):\n    return backtracking_n_reines(n)\n"
    assert mark(marker, copy).score == 0


SCRIPTS = text("""
    def puissance(L, n):
        return [x**n for x in L for _ in range(n)]
    A = [1, 0]
    total, rang = 0, 0
    for k in range(5):
        total += k
    while rang < total:
        rang += 3
    """)
SCRIPT_CHECKS = """
    import pytest

    @pytest.mark.question("puissance")
    def test_puissance(student):
        assert student.puissance([2], 2) == [4, 4]

    @pytest.mark.parametrize(
        "name", [pytest.param(n, marks=pytest.mark.question(n)) for n in ("A", "total", "rang")]
    )
    def test_variable(student, reference, name):
        assert getattr(student, name) == getattr(reference, name)
    """


def test_scripts_side_by_side(tmp_path, grader):
    files = {"statement": statement("puissance", "A", "total", "rang"), "solution": SCRIPTS}
    with small_marker(tmp_path, hidden=SCRIPT_CHECKS, **files) as marker:
        assert lost(mark(marker, SCRIPTS + "print(puissance(A, 10**8))")) == {}
        assert lost(mark(marker, edited(SCRIPTS, "range(5)", "range(4)"))) == {"total": "failed"}
    assert (
        grader("sheet", "essai", "--correction", "--bank", tmp_path, "--out", tmp_path).status == 0
    )


def test_a_script_is_not_charged_for_a_function_that_reads_its_variable(marker):
    """To give `n` a value, question 1 runs the counting loop, which is then far too slow."""
    copy = edited(QUEENS, "    n = len(solution)\n    for i in range(n):", "    for i in range(n):")
    assert lost(mark(marker, copy)) == {"verifier_diagonales": "failed"}
