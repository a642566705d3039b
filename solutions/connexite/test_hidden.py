import numpy as np
import pytest

from grader.checks import agrees, short_answer

question = pytest.mark.question

EXEMPLE = (6, [[0, 1], [0, 2], [1, 2], [3, 1], [2, 3], [3, 4], [5, 4]])
# No island has more than three links, so that the powers stay far below 2**31.
CONNEXES = [
    (2, [[1, 0]]),
    (3, [[0, 1], [1, 2], [2, 0]]),
    (4, [[0, 2], [3, 2], [3, 1]]),
    (4, [[0, 1], [1, 2], [2, 3], [3, 0]]),
    EXEMPLE,
    # Two triangles and a link between them: it is vital, though it isolates no island.
    (6, [[0, 2], [2, 4], [4, 0], [4, 1], [1, 3], [3, 5], [5, 1]]),
    (10, [[0, 5], [5, 1], [1, 6], [6, 2], [2, 7], [7, 3], [3, 8], [8, 4], [4, 9]]),
]
# Some have no isolated island, and as many links as a connected network.
MORCELES = [
    (2, []),
    (3, [[1, 2]]),
    (4, [[0, 1], [1, 2], [0, 2]]),
    (4, [[0, 3], [2, 1]]),
    (5, [[0, 4], [4, 1], [1, 0], [2, 3]]),
    (6, [[0, 1], [1, 2], [2, 0], [3, 4], [4, 5], [5, 3]]),
]


def adjacency(n, liaisons):
    A = np.zeros((n, n))
    for i, j in liaisons:
        A[i, j] = A[j, i] = 1
    return A


@question("matrice_archipel")
def test_matrice(student, reference):
    """Renvoie la matrice d'adjacence, même si des îles n'ont aucune liaison."""
    agrees(student.matrice_archipel, reference.matrice_archipel, CONNEXES + MORCELES)


@question("coefficient_archipel")
def test_coefficient(student):
    """Donne la valeur du coefficient."""
    cube = np.linalg.matrix_power(adjacency(*EXEMPLE), 3)
    short_answer(student["coefficient_archipel"], int(cube[1, 3]))


@question("traversees_minimales")
def test_traversees(student, reference):
    """Renvoie la plus petite longueur d'un trajet, ou -1 s'il n'y en a pas."""
    inputs = [
        (adjacency(n, liaisons), i, j)
        for n, liaisons in CONNEXES + MORCELES
        for i in (0, n - 1)
        for j in sorted({0, 1, n // 2, n - 1})
    ]
    agrees(student.traversees_minimales, reference.traversees_minimales, inputs)


@question("archipel_connexe")
def test_connexe(student, reference):
    """Distingue les réseaux connexes des autres."""
    inputs = [(adjacency(*reseau),) for reseau in CONNEXES + MORCELES]
    agrees(student.archipel_connexe, reference.archipel_connexe, inputs)


def in_any_order(liaisons):
    return sorted(map(sorted, liaisons))


@question("liaisons_vitales")
def test_vitales(student, reference):
    """Renvoie les liaisons vitales, une fois chacune."""
    agrees(student.liaisons_vitales, reference.liaisons_vitales, CONNEXES, key=in_any_order)
