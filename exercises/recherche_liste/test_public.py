import pytest

from grader.checks import close

question = pytest.mark.question

ARCHIVES = [200, 400, 400, 400, 650]


@question("gagnant_enchere", weight=0)
@pytest.mark.parametrize(
    ("offres", "attendu"), [([300, 450, 700, 520], 2), ([400, 650, 200, 650], 1)]
)
def test_gagnant(student, offres, attendu):
    """Désigne le gagnant des deux ventes de l'énoncé."""
    close(student.gagnant_enchere(offres), attendu)


@question("second_prix_enchere", weight=0)
@pytest.mark.parametrize(
    ("offres", "attendu"), [([300, 450, 700, 520], 520), ([400, 650, 200, 650], 650)]
)
def test_prix(student, offres, attendu):
    """Renvoie le second prix des deux ventes de l'énoncé."""
    close(student.second_prix_enchere(offres), attendu)


@question("rang_dans_archives", weight=0)
@pytest.mark.parametrize(("p", "attendu"), [(150, 0), (400, 1), (500, 4), (900, 5)])
def test_rang(student, p, attendu):
    """Renvoie les quatre rangs donnés dans l'énoncé."""
    close(student.rang_dans_archives(ARCHIVES, p), attendu)


@question("offres_dans_fourchette", weight=0)
@pytest.mark.parametrize(("a", "b", "attendu"), [(200, 400, 4), (300, 700, 4), (410, 600, 0)])
def test_fourchette(student, a, b, attendu):
    """Compte les offres de trois fourchettes, dans la liste de l'énoncé."""
    close(student.offres_dans_fourchette(ARCHIVES, a, b), attendu)
