import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question

# Four islands: 0 - 1 - 2 in a row, and 3 on its own.
A = np.array([[0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 0]], dtype=float)


@question("matrice_archipel", weight=0)
def test_matrice(student):
    """Renvoie la matrice de quatre îles, avec les liaisons [0, 1] et [2, 1]."""
    close(student.matrice_archipel(4, [[0, 1], [2, 1]]), A)


@question("traversees_minimales", weight=0)
@pytest.mark.parametrize(("j", "attendu"), [(0, 0), (1, 1), (2, 2), (3, -1)])
def test_traversees(student, j, attendu):
    """Part de l'île 0, dans un réseau de quatre îles dont les liaisons sont [0, 1] et [2, 1]."""
    close(student.traversees_minimales(A, 0, j), attendu)


@question("archipel_connexe", weight=0)
@pytest.mark.parametrize(("n", "attendu"), [(3, True), (4, False)])
def test_connexe(student, n, attendu):
    """Les liaisons [0, 1] et [2, 1] suffisent pour trois îles, mais pas pour quatre."""
    close(student.archipel_connexe(A[:n, :n]), attendu)


@question("liaisons_vitales", weight=0)
def test_vitales(student):
    """Trouve les deux liaisons vitales du réseau de l'énoncé."""
    liaisons = [[0, 1], [0, 2], [1, 2], [3, 1], [2, 3], [3, 4], [5, 4]]
    close(sorted(map(sorted, student.liaisons_vitales(6, liaisons))), [[3, 4], [4, 5]])
