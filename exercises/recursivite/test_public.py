import pytest

from grader.checks import close

question = pytest.mark.question

CODES = [(0, 5), (1, 38), (2, 69), (3, 86)]


@question("code_pas_a_pas", weight=0)
@pytest.mark.parametrize(("n", "attendu"), CODES)
def test_codes(student, n, attendu):
    """Renvoie les quatre codes de l'énoncé."""
    close(student.code_pas_a_pas(7, 3, 100, 5, n), attendu)


@question("puissance_boitier", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(0, 1), (3, 343), (4, 401), (5, 807)])
def test_puissances(student, n, attendu):
    """Calcule quelques puissances de 7 modulo 1000."""
    close(student.puissance_boitier(7, n, 1000), attendu)


@question("somme_boitier", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(0, 0), (1, 1), (4, 400), (5, 801)])
def test_sommes(student, n, attendu):
    """Calcule quelques sommes de puissances de 7 modulo 1000."""
    close(student.somme_boitier(7, n, 1000), attendu)


@question("code_direct_boitier", weight=0)
@pytest.mark.parametrize(("n", "attendu"), CODES)
def test_direct(student, n, attendu):
    """Retrouve les quatre codes de l'énoncé."""
    close(student.code_direct_boitier(7, 3, 100, 5, n), attendu)
