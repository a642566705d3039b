"""What students read, frozen."""

import pytest

from tests.support import QUEENS, SEUIL, edited, mark, question, small_marker, statement, text


def told(marker, name, *edits):
    return question(mark(marker, edited(QUEENS, *edits), only={name}), name)


def test_the_smallest_failing_board_is_drawn(marker):
    result = told(
        marker, "verifier_diagonales", "return True\n\n\ndef brute", "return n < 4\n\n\ndef brute"
    )
    assert result.feedback == text("""
        « return n < 4 » ne donne pas la valeur demandée.
        Ligne 10 : return n < 4
        Vérification non satisfaite : Accepte les solutions, et refuse deux reines sur une diagonale qui descend vers la droite.
        Appel   : verifier_diagonales([1, 3, 0, 2])
        Attendu : True
        Obtenu  : False
        Également non satisfaite : Accepte les solutions, et refuse deux reines sur une diagonale qui monte vers la droite.
        Ici, aucune reine n'en menace une autre :
           .  Q  .  .
           .  .  .  Q
           Q  .  .  .
           .  .  Q  .""")


def test_a_short_answer_keeps_its_secret(marker):
    assert told(marker, "nb_permutations", "40320", "40321").feedback == text("""
        Ce n'est pas la réponse attendue.
        Ligne 79 : nb_permutations = 40321
        Vérification non satisfaite : Donne le nombre de permutations examinées.
        Obtenu  : 40321""")


@pytest.fixture(scope="module")
def seuil(tmp_path_factory):
    with small_marker(tmp_path_factory.mktemp("banque"), **SEUIL) as marker:
        yield marker


def about_seuil(marker, *edits, inputs=True):
    return mark(marker, edited(marker.exercise.solution, *edits), inputs=inputs).questions[0]


def test_an_error_is_explained_at_the_students_line(seuil):
    assert about_seuil(seuil, "2 * u + 1", "2(u) + 1").feedback == text("""
        Un produit s'écrit toujours avec * : 2*n, et non 2n.
        Ligne 4 : u = 2(u) + 1
          Correction : u = 2*(u) + 1
        Vérification non satisfaite : Renvoie le premier rang où la suite atteint a.
        Appel   : seuil(2)
        Python s'arrête sur l'erreur « TypeError: 'int' object is not callable ».""")


def test_an_error_that_nothing_mends_is_explained_where_python_stopped(seuil):
    assert mark(seuil, "def seuil(a):\n    return a[0]\n").questions[0].feedback == text("""
        Vérification non satisfaite : Renvoie le premier rang où la suite atteint a.
        Appel   : seuil(1)
        Python s'arrête sur l'erreur « TypeError: 'int' object is not subscriptable ».
        Ce qui précède les crochets est un nombre, et non une liste.
        Ligne 2 : return a[0]""")


def test_an_invisible_difference_is_named(seuil):
    assert about_seuil(seuil, "return n", "return str(n)").feedback == text("""
        Dans « str(n) », l'appel de fonction est de trop.
        Ligne 6 : return str(n)
        Vérification non satisfaite : Renvoie le premier rang où la suite atteint a.
        Appel   : seuil(1)
        Attendu : 0
        Obtenu  : '0'
        C'est une chaîne de caractères, alors qu'on attend un nombre.""")


def test_without_inputs_only_the_label_and_the_line_remain(tmp_path):
    with small_marker(tmp_path, **SEUIL) as marker:
        assert about_seuil(marker, "return n", "return 3 * n", inputs=False).feedback == text("""
            Dans « 3 * n », un terme est de trop.
            Ligne 6 : return 3 * n
            Vérification non satisfaite : Renvoie le premier rang où la suite atteint a.""")
        assert (
            "1000"
            not in about_seuil(
                marker, "return n", "return {1: 0, 2: 1, 3: 1}[a]", inputs=False
            ).feedback
        )


def test_text_from_a_copy_cannot_drive_the_terminal(seuil):
    feedback = about_seuil(seuil, "return n", "raise ValueError('\\x1b[2J\\ud800')").feedback
    assert "ValueError: \\x1b[2J?" in feedback


SLIPS = text("""
    import numpy as np
    import numpy.random as rd

    def calcul(n):
        u, v, termes, ligne = 1, 2, [], [0]
        A = np.array([[1, 1], [0, 1]])
        B = np.array([1.0, 1.0])
        for k in range(n):
            u, v = u + v, u
            ligne[0] = u**2 + 0.5 * k
            termes.append(ligne.copy())
            B[0] = B[0] / 2 + rd.exponential(1 / 4) + rd.randint(1, 7)
        s = 0
        while s < n:
            s = s + 1
        resultat = [termes, np.dot(A, A).tolist(), B.tolist(), s, rd.random() - rd.random()]
        return resultat
    """)
SAME_DRAWS = """
    import pytest

    @pytest.mark.question("calcul")
    @pytest.mark.parametrize("n", [0, 1, 5])
    def test_calcul(student, reference, n):
        assert student.calcul(n) == reference.calcul(n)
    """


@pytest.fixture(scope="module")
def slips(tmp_path_factory):
    files = {"statement": statement("calcul"), "solution": SLIPS, "hidden": SAME_DRAWS}
    with small_marker(tmp_path_factory.mktemp("banque"), **files) as marker:
        yield marker


@pytest.mark.parametrize(
    ("edits", "diagnosis"),
    [
        (("return resultat", "print('Résultat :', resultat)"), "affiche son résultat"),
        (("return resultat", "return termes"), "ne renvoie pas la variable demandée"),
        (("range(n)", "range(1, n)"), "range(1, n) » est décalée de 1"),
        (("s < n", "s <= n"), "stricte ou large"),
        (("s < n", "s = n"), "s'écrit =="),
        (("s = s + 1", "s == s + 1"), "compare sans rien modifier"),
        (("u**2", "u^2"), "s'écrit **"),
        (("0.5", "0,5"), "avec un point"),
        (("0.5 * k", "2k"), "2*n, et non 2n"),
        (("ligne.copy()", "ligne"), "une copie"),
        (("u, v = u + v, u", "u = u + v\n        v = u"), "déjà mise à jour"),
        (("import numpy.random as rd", "import random as rd"), "module random de Python"),
        (("exponential(1 / 4)", "exponential(4)"), "l'inverse de son paramètre"),
        (("randint(1, 7)", "randint(1, 6)"), "de a inclus à b exclu"),
        (
            (
                "    resultat =",
                "    x = rd.random()\n    resultat =",
                "rd.random() - rd.random()",
                "x - x",
            ),
            "un seul tirage",
        ),
        (("np.dot(A, A)", "(A * A)"), "coefficient par coefficient"),
        (("np.dot(A, A)", "(A**2)"), "chaque coefficient à la puissance"),
        (("[1.0, 1.0]", "[1, 1]"), "tableau d'entiers"),
    ],
)
def test_a_common_slip_is_named_in_any_exercise(slips, edits, diagnosis):
    assert diagnosis in mark(slips, edited(SLIPS, *edits)).questions[0].diagnosis


def test_a_return_inside_the_loop_is_named(seuil):
    result = about_seuil(seuil, "    return n", "        return n")
    assert "à l'intérieur de la boucle" in result.diagnosis
    assert result.lines[0] == 6


def test_no_guess_is_made_when_nothing_mends_it(slips):
    result = mark(slips, "def calcul(n):\n    return [n]\n").questions[0]
    assert (result.status, result.diagnosis, result.lines) == ("failed", "", ())
