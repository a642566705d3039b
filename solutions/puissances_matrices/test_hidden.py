import numpy as np
import pytest

from grader.checks import agrees, avoids, short_answer

question = pytest.mark.question

MATRICES = [
    np.array([[1, 2], [3, 4]]),
    np.array([[0.5, -1.0], [0.25, 2.0]]),
    np.array([[0.0, 1.0, 0.5], [2.0, 0.0, -1.0], [1.5, 1.0, 3.0]]),
]


@question("matrice_filiere")
def test_matrice(student, reference):
    """Renvoie la matrice A, pour n de 1 à 5."""
    inputs = [(n, a, b) for n in range(1, 6) for a, b in [(0.25, 0.5), (2, 3), (-4, 1.5)]]
    agrees(student.matrice_filiere, reference.matrice_filiere, inputs)


@question("puissance_par_produits", weight=3)
def test_exposants_non_nuls(student, reference):
    """Renvoie la puissance k de M pour k non nul, sans utiliser al.matrix_power."""
    inputs = [(matrix, k) for matrix in MATRICES for k in (1, 2, 3, 6)]
    agrees(student.puissance_par_produits, reference.puissance_par_produits, inputs)
    avoids(student.puissance_par_produits, "numpy.linalg.matrix_power")


@question("puissance_par_produits", requires="test_exposants_non_nuls")
def test_puissance_nulle(student, reference):
    """Traite aussi le cas k = 0."""
    inputs = [(matrix, 0) for matrix in MATRICES]
    agrees(student.puissance_par_produits, reference.puissance_par_produits, inputs)


@question("coefficient_filiere")
def test_coefficient(student, reference, variant):
    """Donne la valeur du coefficient."""
    A = reference.matrice_filiere(4, variant.DIAGONALE, variant.DESSOUS)
    power = reference.puissance_par_produits(A, variant.EXPOSANT)
    short_answer(student["coefficient_filiere"], float(power[2, 0]))


@question("somme_puissances_matrice", weight=4)
def test_sommes(student, reference):
    """Renvoie la somme des puissances 0 à k de M, pour k non nul."""
    inputs = [(matrix, k) for matrix in MATRICES for k in (1, 2, 3, 6)]
    agrees(student.somme_puissances_matrice, reference.somme_puissances_matrice, inputs)


@question("somme_puissances_matrice", requires="test_sommes")
def test_somme_un_terme(student, reference):
    """Traite aussi le cas k = 0."""
    inputs = [(matrix, 0) for matrix in MATRICES]
    agrees(student.somme_puissances_matrice, reference.somme_puissances_matrice, inputs)


@question("rang_leontief", weight=4)
def test_premier_rang(student, reference):
    """Renvoie le premier rang où tous les coefficients sont à ε près de leur limite."""
    models = [(1, 0.4, 0.1), (2, 0.3, 0.4), (4, 0.15, 0.7), (3, 0, 0.6)]
    inputs = [(*model, eps) for model in models for eps in (0.1, 0.005)]
    agrees(student.rang_leontief, reference.rang_leontief, inputs)


@question("rang_leontief", requires="test_premier_rang")
def test_cas_limites(student, reference):
    """Traite aussi le cas où k = 0 convient, et celui d'un écart égal à ε."""
    # With one sector and a = 1/2, every number is exact in floating point.
    inputs = [(2, 0.1, 0.1, 0.5), (1, 0.5, 0.25, 0.25), (1, 0.5, 0.25, 0.0625)]
    agrees(student.rang_leontief, reference.rang_leontief, inputs)
