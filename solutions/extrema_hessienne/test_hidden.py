import numpy as np
import pytest

from grader.checks import agrees

question = pytest.mark.question

POINTS = [(0, 0), (0, 1), (1, 0), (2, -1), (-1.5, 0.25), (0.3, 1.7)]


@question("gradient_four")
def test_gradient(student, reference):
    """Renvoie les deux dérivées partielles."""
    agrees(student.gradient_four, reference.gradient_four, POINTS)


@question("hessienne_four")
def test_hessienne(student, reference):
    """Renvoie la matrice des dérivées partielles secondes."""
    agrees(student.hessienne_four, reference.hessienne_four, POINTS)


def natures(student, reference, coefficients):
    matrices = [(np.array([[a, b], [b, c]]),) for a, b, c in coefficients]
    agrees(student.nature_point_critique, reference.nature_point_critique, matrices)


@question("nature_point_critique", weight=3)
def test_nature(student, reference):
    """Conclut quand aucune valeur propre n'est nulle."""
    # The signs of the diagonal mislead on (1, 3, 2) and on its opposite.
    cas = [(2, 0, 3), (2, 0, 2), (1, 0, -4), (2, -1, 3), (1, 3, 2), (0, 1, 0), (0.5, 0.1, 0.25)]
    natures(student, reference, [*cas, *((-a, -b, -c) for a, b, c in cas)])


@question("nature_point_critique", requires="test_nature")
def test_valeur_propre_nulle(student, reference):
    """Ne conclut pas quand une valeur propre est nulle."""
    # Diagonal matrices, whose eigenvalues are computed with no rounding.
    natures(student, reference, [(2, 0, 0), (0, 0, 3), (-2, 0, 0), (0, 0, -3), (0, 0, 0)])


@question("descente_four", weight=5)
def test_descente(student, reference):
    """Renvoie le premier point où la norme du gradient ne dépasse pas ε, puis son rang."""
    cas = [(1, 0, 0.01, 5), (-1, 0, 0.01, 0.5), (0.5, 2, 0.004, 2), (1, -1, 0.005, 0.1)]
    # With short steps, another norm stops at another rank.
    cas += [(-0.6, -0.2, 0.001, 3.5), (-1.5, -2, 0.002, 4)]
    agrees(student.descente_four, reference.descente_four, cas, abs=1e-8)


@question("descente_four", requires="test_descente")
def test_arret_immediat(student, reference, variant):
    """Ne fait aucune étape si la norme du gradient initial est inférieure ou égale à ε."""
    # At (1, 1) and (-2, -2), the gradient is horizontal, and its norm is an integer.
    # Central differences fall short of it at the first point, and exceed it at the second.
    cas = [(0, 0, 0.01, 0.1), (0, 0.01, 0.01, 1), (1, 1, 0.005, 24 * (variant.CREUX - 1))]
    cas += [(-2, -2, 0.005, 24 * (variant.CREUX + 2))]
    agrees(student.descente_four, reference.descente_four, cas)
