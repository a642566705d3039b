import numpy as np
import pytest

from grader.checks import agrees, short_answer

question = pytest.mark.question

# No matrix is symmetric, and the first two are arrays of integers.
# The last equilibrium has a negative coordinate.
SYSTEMES = [
    (np.array([[-3, 1], [2, -4]]), np.array([5, 1])),
    (np.array([[-1, 3], [2, -2]]), np.array([-4, -1])),
    (np.array([[-0.5, 0.2], [0.7, -1.5]]), np.array([1.25, 0.5])),
    (np.array([[-2.0, 1.0], [0.5, -1.0]]), np.array([-3.0, 2.0])),
]


def rappel(t, y):
    return 2 * (5 - y)


def croissance(t, y):
    return 1 + t - y * y / 10


@question("euler_budget_marque")
def test_euler(student, reference):
    """Renvoie la dernière valeur du schéma d'Euler, que f dépende ou non du temps."""
    # Adding 0.1 ten times falls short of 1: a loop on the time would take one more step.
    steps = [(2, 1), (0.6, 2), (3, 7), (1, 10)]
    inputs = [(f, y0, T, n) for f in (rappel, croissance) for y0 in (1, 2.5) for T, n in steps]
    agrees(student.euler_budget_marque, reference.euler_budget_marque, inputs)


@question("budget_mystere_marque")
def test_mystere(student, reference):
    """Donne la valeur que renvoie le programme."""
    short_answer(student["budget_mystere_marque"], reference.mystere())


@question("equilibre_budgets_rivaux")
def test_equilibre(student, reference):
    """Renvoie la solution constante du système."""
    agrees(student.equilibre_budgets_rivaux, reference.equilibre_budgets_rivaux, SYSTEMES)


@question("euler_budgets_rivaux")
def test_systeme(student, reference):
    """Renvoie les n + 1 valeurs approchées de chacun des deux budgets."""
    starts = [(np.array([1, 6]), 0.5, 1), (np.array([2.5, 1.0]), 0.6, 2), (np.array([4, 3]), 1, 10)]
    inputs = [(*system, *start) for system in SYSTEMES for start in starts]
    agrees(student.euler_budgets_rivaux, reference.euler_budgets_rivaux, inputs)


@question("budgets_rivaux_stables")
def test_stabilite(student, reference):
    """Distingue les équilibres stables des autres."""
    # The larger eigenvalue comes first or last, and is sometimes near 0.
    matrices = [
        [[-3, 1], [2, -4]],
        [[-1, 3], [2, -2]],
        [[-5, 3], [2, -1]],
        [[-1, 4], [1, -5]],
        [[-5, 1], [4, -1]],
        [[-2, 1], [7, -3]],
        [[-0.5, 0.2], [0.74, -0.3]],
        [[-0.5, 0.2], [0.76, -0.3]],
        [[-0.3, 0.2], [0.76, -0.5]],
    ]
    inputs = [np.array(rows) for rows in matrices]
    agrees(student.budgets_rivaux_stables, reference.budgets_rivaux_stables, inputs)
