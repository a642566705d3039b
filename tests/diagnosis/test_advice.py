"""No advice may be false."""

from tests.support import (
    QUEENS,
    blamed,
    edited,
    mark,
    question,
    small_marker,
    statement,
    text,
)


def test_an_endless_loop_is_named_and_no_earlier_function_is_blamed(marked):
    result = marked("boucle_seuil", "duree_emprunt", "while d > 0", "while d != 0")
    assert blamed(result) == ["while d != 0:"]
    assert "La boucle « while d != 0 » tournait encore" in result.feedback
    assert "(1 + t)" not in result.feedback


def test_of_two_loops_the_one_that_never_ends_is_named(built_in):
    marker = built_in("boucle_seuil")
    body = "def duree_emprunt(c, t, m):\n    while {}:\n        j = 0\n        while {}:\n            j = j + 1\n"
    for outer, inner, line in [("c > 0", "j < 5", 2), ("c > -1", "j >= 0", 4)]:
        result = question(mark(marker, body.format(outer, inner)), "duree_emprunt")
        assert (result.status, result.mend, result.lines) == ("limit", None, (line,))


def test_a_forbidden_function_is_never_advised(marked):
    loop = "P = np.eye(n)\n    for i in range(k):\n        P = np.dot(P, M)"
    result = marked("puissances_matrices", "puissance_par_produits", loop, "P = M**k")
    advice = [line for line in result.feedback.split("\n") if "satisfaite" not in line]
    assert result.score == 0 and "matrix_power" not in "".join(advice)


def test_an_unknown_column_is_not_told_to_take_quotes(marked):
    result = marked("sql_selection", "requete_essais_abordables", "titre, prix", "auteur, prix")
    assert "La colonne auteur n'existe pas" in result.feedback
    assert "apostrophes" not in result.feedback


def test_a_pair_for_an_integer_gets_no_advice_on_division(built_in):
    copy = "import numpy as np\ndef puissance_par_produits(M, k):\n    return np.eye((k, k))\n"
    result = question(mark(built_in("puissances_matrices"), copy), "puissance_par_produits")
    assert "//" not in result.feedback and "un seul entier" in result.feedback


def test_an_expected_value_has_no_digits_beyond_its_tolerance(marked):
    result = marked("dichotomie", "zero_par_dichotomie", "f(a) * f(m) <= 0", "f(m) >= 0")
    assert "Attendu : 0.3333\n" in result.feedback
    assert "Un écart de 0.01 est toléré." in result.feedback


def test_made_up_counts_are_not_shown_as_expected_ones(marked):
    result = marked("n_reines", "resultats", "range(1, 13)", "range(1, 12)")
    assert "Attendu" not in result.feedback and "11, au lieu de 12" in result.feedback


TWO = {
    "statement": statement("n", "double"),
    "solution": "import math\n\nn = 3\n\ndef double(n):\n    return math.floor(2 * n)\n",
    "hidden": """
        import pytest

        @pytest.mark.question("n")
        def test_n(student):
            assert student.n == 3

        @pytest.mark.question("double")
        def test_double(student):
            assert student.double(4) == 8
        """,
}


def test_a_parameter_is_not_an_earlier_question(tmp_path):
    with small_marker(tmp_path, **TWO) as marker:
        result = mark(marker, "n = 4\ndef double(n):\n    return 3 * n\n").questions[1]
    assert result.rests_on == () and "s'appuie" not in result.feedback


def test_an_answer_that_only_passes_with_the_model_answers_shows_what_stopped_it(tmp_path):
    hidden = text(TWO["hidden"]).replace("student.n == 3", "student.n(4) == 4")
    solution = "def n(x):\n    return abs(x)\n\ndef double(x):\n    return x + n(-x)\n"
    with small_marker(tmp_path, **TWO | {"solution": solution, "hidden": hidden}) as marker:
        result = mark(marker, edited(solution, "abs(x)", "x")).questions[1]
    assert (result.status, result.rests_on) == ("assisted", ())
    assert "Obtenu  : 0" in result.feedback


def test_the_public_checks_name_the_line_and_the_kind_without_the_answer(built_in):
    copy = edited(QUEENS, "abs(solution[i] - colonne)", "solution[i] - colonne")
    result = question(mark(built_in("n_reines", hidden=False), copy), "est_securisee")
    assert blamed(result) == ["if solution[i] - colonne == ligne - i:"]
    assert result.diagnosis.startswith("Piste") and "le signe" in result.diagnosis
    assert "abs" not in result.feedback


def test_a_syntax_error_is_told_under_its_own_question_alone(built_in):
    marker = built_in("dichotomie")
    copy = edited(marker.exercise.solution, "2 * b", "2b", "(ecart, 0", "(ecart(p), 0")
    assert "syntaxe" not in question(mark(marker, copy), "prix_equilibre").feedback
