import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question


@question("grille_altitudes", weight=0)
def test_denivele(student):
    """Pour X = (0, 1, 2) et Y = (0), la matrice a une ligne, qui monte de 1 puis descend de 7."""
    Z = np.array(student.grille_altitudes(np.array([0, 1, 2]), np.array([0])))
    assert Z.shape == (1, 3)
    close(np.diff(Z[0]), [1, -7])


@question("gradient_massif", weight=0)
def test_origine(student):
    """À l'origine, le gradient vaut (3, 0)."""
    close(student.gradient_massif(0, 0), (3, 0))


@question("sentier_horizontal", weight=0)
def test_une_etape(student):
    """Depuis l'origine, une étape de longueur 0,1 mène au point (0 ; -0,1)."""
    close(student.sentier_horizontal(0, 0, 0.1, 1), (0, -0.1))
