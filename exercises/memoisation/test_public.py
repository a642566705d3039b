import pytest

from grader.checks import close

question = pytest.mark.question


@question("successeurs_jetons", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(3, [(2, 2), (1, 4)]), (1, [(0, 2)]), (0, [])])
def test_successeurs(student, n, attendu):
    """Renvoie les successeurs de (3, 2), de (1, 2) et de (0, 2)."""
    close(student.successeurs_jetons(n, 2), attendu)


@question("gagnante_jetons", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(0, False), (2, True), (3, False)])
def test_gagnante(student, n, attendu):
    """Étudie les positions (0, 2), (2, 2) et (3, 2)."""
    close(student.gagnante_jetons(n, 2, {}), attendu)


@question("prise_gagnante_jetons", weight=0)
@pytest.mark.parametrize(("n", "m", "attendu"), [(4, 4, 1), (2, 2, 2), (3, 2, 0)])
def test_prise(student, n, m, attendu):
    """Choisit le coup à jouer en (4, 4) et en (2, 2), et n'en trouve pas en (3, 2)."""
    close(student.prise_gagnante_jetons(n, m), attendu)


@question("nombre_parties_jetons", weight=0)
@pytest.mark.parametrize(("n", "m", "attendu"), [(3, 2, 3), (4, 4, 7)])
def test_parties(student, n, m, attendu):
    """Compte les parties issues de (3, 2) et de (4, 4)."""
    close(student.nombre_parties_jetons(n, m), attendu)
