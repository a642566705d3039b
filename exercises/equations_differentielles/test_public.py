import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question

A = ((-3, 1), (1, -2))
B = (5, 0)


def pente(t, y):
    return t + y


@question("euler_budget_marque", weight=0)
def test_euler(student):
    """Pour y' = t + y et y(0) = 2, deux pas sur [0, 1] donnent 3, puis 4,75."""
    close(student.euler_budget_marque(pente, 2, 1, 2), 4.75)


@question("equilibre_budgets_rivaux", weight=0)
def test_equilibre(student):
    """Le système x' = -3x + y + 5, y' = x - 2y a pour équilibre (2, 1)."""
    close(student.equilibre_budgets_rivaux(np.array(A), np.array(B)), [2, 1])


@question("euler_budgets_rivaux", weight=0)
def test_systeme(student):
    """Pour ce système, deux pas sur [0, 1] mènent de (1, 2) à (3 ; 0,5), puis à (1,25 ; 1,5)."""
    obtenu = student.euler_budgets_rivaux(np.array(A), np.array(B), np.array([1, 2]), 1, 2)
    close(obtenu, ([1, 3, 1.25], [2, 0.5, 1.5]))


@question("budgets_rivaux_stables", weight=0)
@pytest.mark.parametrize(("matrice", "attendu"), [(A, True), (((-1, 5), (1, -2)), False)])
def test_stabilite(student, matrice, attendu):
    """Reconnaît un équilibre stable, et un autre qui ne l'est pas."""
    close(student.budgets_rivaux_stables(np.array(matrice)), attendu)
