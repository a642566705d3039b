import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question

M0 = ((0, 2, 3, 12), (4, 2, 2, 30), (2, 5, 2, 29))
T0 = ((4, 2, 2, 30), (0, 4, 1, 14), (0, 0, 2.5, 5))


@question("echanger_lignes_pivot", weight=0)
def test_echange(student):
    """Échange la première et la dernière ligne de la matrice de l'énoncé."""
    close(student.echanger_lignes_pivot.run(np.array(M0), 0, 2).args[0], M0[::-1])


@question("choisir_ligne_pivot", weight=0)
@pytest.mark.parametrize(("j", "attendu"), [(0, 1), (1, 2), (2, 2)])
def test_pivot(student, j, attendu):
    """Choisit les lignes 1, 2 et 2 pour les colonnes 0, 1 et 2 de cette matrice."""
    close(student.choisir_ligne_pivot(np.array(M0), j), attendu)


@question("echelonner_coffrets", weight=0)
def test_echelon(student):
    """Retrouve la matrice échelonnée de l'énoncé."""
    close(student.echelonner_coffrets(np.array(M0)), T0)


@question("remontee_coffrets", weight=0)
def test_remontee(student):
    """Trouve 5, 3 et 2 coffrets."""
    close(student.remontee_coffrets(np.array(T0)), [5, 3, 2])
