"""The answer follows the skeleton: each right blank earns its points."""

import pytest

from grader.exercise.bank import BUILT_IN, Bank
from grader.marking.marker import Marker
from tests.support import (
    QUEENS,
    SEUIL,
    blamed,
    edited,
    kinds,
    mark,
    question,
    share,
    small_marker,
    statement,
)

DICHOTOMY = "dichotomie", "zero_par_dichotomie"


def test_ten_right_blanks_of_eleven_earn_ten_elevenths(marked):
    result = marked("n_reines", "resoudre_n_reines", "sommes.add(s)", "sommes.add(d)")
    assert result.score / result.max * 11 == 10
    assert blamed(result) == ["sommes.add(d)"] and len(result.right_blanks) == 10
    assert "10 trous justes sur 11" in result.feedback


@pytest.mark.parametrize(
    ("right", "written", "kind"),
    [
        ("b - a > eps", "b - a < eps", "reversed"),
        ("m = (a + b) / 2", "m = a + b / 2", "priority"),
        ("m = (a + b) / 2", "m = (a + b) // 2", "division"),
        ("m = (a + b) / 2", "m = ____", "empty"),
        ("m = (a + b) / 2", "m = le milieu ?", "blank"),
        ("f(a) * f(m) <= 0", "eps", "condition"),
    ],
)
def test_one_wrong_blank_of_four_is_named(marked, right, written, kind):
    result = marked(*DICHOTOMY, right, written)
    assert (result.mend.kind, kinds(result), share(result)) == ("blanks", [kind], 0.75)
    assert written in blamed(result)[0] and right not in result.feedback


def test_spacing_comments_and_local_names_change_nothing(built_in):
    marker = built_in("sommes_series")
    start = marker.exercise.solution.index("def somme_euler")
    own = (
        "def somme_euler(N):\n\tterme=2  # le premier\n\tS=terme\n"
        "\tfor i in range(1,\n\t\t\tN):\n\t\tprint(i)\n\t\tterme*=i/(2*i+1)\n\n\t\tS+=terme\n\treturn S\n"
    )
    copy = marker.exercise.solution[:start] + own
    result = question(mark(marker, copy, scale="concours"), "somme_euler")
    assert (result.mend.kind, kinds(result)) == ("blanks", ["bound"])
    assert result.score / result.max * 3 == 2


def test_a_right_fill_written_otherwise_keeps_its_points(marked):
    result = marked(*DICHOTOMY, "b - a > eps", "not eps >= b - a", "m = (a + b) / 2", "m = a")
    assert (blamed(result), share(result)) == (["m = a"], 0.75)


def test_fills_that_go_together_hold_one_mistake(marked):
    shifted = "range(n + 1):\n        s = s + (-1) ** k / (2 * k + 1)"
    own = "range(1, n + 2):\n        s = s + (-1) ** (k - 1) / (2 * k + 1)"
    result = marked("sommes_series", "somme_leibniz", shifted, own)
    assert share(result) == 0.5


def test_a_blank_that_was_deleted_is_wrong(marked):
    result = marked("n_reines", "placer", "                    solution[ligne] = -1\n", "")
    assert result.score / result.max * 6 == 5
    assert "Il manque une instruction" in result.feedback


def test_guesses_earn_nothing_for_the_given_code(marked):
    guesses = "b - a > eps", "a", "m = (a + b) / 2", "m = 0", "f(a) * f(m) <= 0", "b"
    assert share(marked(*DICHOTOMY, *guesses, "return (a + b) / 2", "return 1")) == 0


def test_a_line_of_the_skeleton_is_never_blamed(marked):
    result = marked("suite_recurrente", "trajectoire_saumons", "np.zeros(n + 1)", "0")
    assert blamed(result) == ["U = 0"] and "U[0] = a" not in result.feedback


def test_the_clauses_of_a_query_are_blanks_whatever_its_layout(marked):
    query = """SELECT nom, mois, quantite
FROM Achat
INNER JOIN Client ON Achat.client = Client.id_client
WHERE ville = 'Lyon'"""
    own = "select nom, mois, quantite from Achat A join Client as C on A.id_achat = C.id_client where ville='Lyon';"
    result = marked("sql_jointures", "requete_achats_lyonnais", query, own)
    assert (result.mend.kind, result.score / result.max * 3) == ("blanks", 2)


def test_a_mistake_on_top_of_an_earlier_one_is_charged_alone(marker):
    copy = edited(
        QUEENS,
        "abs(solution[i] - colonne)",
        "solution[i]",
        "ligne + 1)\n                    solution",
        "ligne + 2)\n                    solution",
    )
    result = mark(marker, copy, scale="concours")
    assert [blamed(q) for q in result.questions if q.mend] == [
        ["if solution[i] == ligne - i:"],
        ["placer(solution, ligne + 2)"],
    ]


def test_the_author_may_weigh_a_blank(tmp_path):
    solution = edited(SEUIL["solution"], "u + 1  # blank", "u + 1  # blank(2): 2 * u + 1")
    with small_marker(tmp_path, **SEUIL | {"solution": solution}) as marker:
        right = marker.exercise.solution
        wrong = [edited(right, "2 * u", "3 * u"), edited(right, "u < a", "u <= a")]
        shares = [share(mark(marker, copy, scale="concours").questions[0]) for copy in wrong]
    assert "blank" not in right and shares == [0.5, 0.75]


def test_the_marks_are_the_same_through_each_transport(any_marker):
    copy = edited(
        QUEENS,
        "range(i + 1, n)",
        "range(i, n)",
        "if ligne == n:\n            solutions",
        "if ligne = n:\n            solutions",
    )
    result = mark(any_marker, copy, scale="concours")
    assert {q.id: share(q) for q in result.questions if q.mend} == {
        "verifier_diagonales": 0.5,
        "placer": 0.9,
    }


def test_a_condition_that_goes_with_its_statement_is_one_blank(marked):
    relaxed = "P[s, v] > 0:\n                d[v] = min(d[v], d[s] + P[s, v])"
    own = "d[s] + P[s, v] < d[v]:\n                d[v] = d[s] + P[s, v]"
    result = marked("plus_courts_chemins", "durees_dijkstra", relaxed, own)
    assert (blamed(result), share(result)) == (["if d[s] + P[s, v] < d[v]:"], 0.8)


def test_a_forbidden_method_in_a_blank_earns_nothing(marked):
    forbidden = "np.dot(P, M)", "al.matrix_power(M, k)"
    assert share(marked("puissances_matrices", "puissance_par_produits", *forbidden)) == 0


@pytest.mark.parametrize(
    ("written", "earned"), [("stock = 0 AND (ventes = 0 OR delai >= 6)", 0.5), ("stock = 0", 0)]
)
def test_a_lone_blank_earns_a_half_if_it_is_nearly_right(marked, written, earned):
    right = "stock = 0 AND (ventes = 0 OR delai > 6)"
    assert share(marked("sql_selection", "requete_retrait_livres", right, written)) == earned


ETIQUETTE = {
    "statement": statement("etiquette"),
    "solution": """
        def moitie(x):
            return x // 2  # blank

        def etiquette(nom, n):
            if n == 0 or n == 9:  # blank: n == 0  # blank: n == 9
                return ""
            return f"{nom.upper()} : {moitie(n)}"  # blank: nom.upper()  # blank: moitie(n)
        """,
    "hidden": """
        import pytest

        @pytest.mark.question("etiquette")
        @pytest.mark.parametrize("n", range(11))
        def test_etiquette(student, reference, n):
            assert student.etiquette("léa", n) == reference.etiquette("léa", n)
        """,
}


@pytest.mark.parametrize(
    "edits",
    [
        ("nom.upper()", "nom"),
        ("{moitie(n)}", "{____}"),
        ("x // 2", "x"),
        ("n == 0 or", " or"),
        ("n == 0 or n == 9", "n == 9 or n == 1"),
    ],
)
def test_blanks_that_share_a_line_or_lie_in_a_helper_count_one_by_one(tmp_path, edits):
    with small_marker(tmp_path, **ETIQUETTE) as marker:
        copy = edited(marker.exercise.solution, *edits)
        assert share(mark(marker, copy, scale="concours").questions[0]) == 0.8


def test_a_copy_that_mixes_tabs_and_spaces_earns_its_right_blanks():
    wrong = edited(QUEENS, "sommes.add(s)", "sommes.add(d)").replace(" " * 8, "\t")
    with Marker(Bank((BUILT_IN,)).load("n_reines")) as marker:
        result = question(mark(marker, wrong, scale="concours"), "resoudre_n_reines")
    assert result.score / result.max * 11 == 10
    assert blamed(result) == ["sommes.add(d)"]
