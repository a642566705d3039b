import math

import numpy as np
import pytest

from grader.checks import (
    agrees,
    close,
    discrete_law,
    plots_curve,
    prints_numbers,
    short_answer,
)

ALPHA = 2.207940031569323


def exact_g(x):
    return math.log(x) + x - 3


@pytest.mark.question("g")
def test_g(student):
    """Renvoie la valeur de g(x)."""
    agrees(student.g, exact_g, [0.5, 1, 2, 3, 10])


@pytest.mark.question("Y")
def test_courbe(student):
    """Trace la courbe de g sur [1, 5]."""
    plots_curve(student["Y"].run(), exact_g, (1, 5))


@pytest.mark.question("dicho")
def test_dicho(student):
    """Renvoie une valeur approchée de alpha à eps près."""
    # Either end of the last interval is as good as its middle.
    for eps in [0.1, 1e-2, 1e-4, 1e-7, 1e-10]:
        close(student.dicho(eps), ALPHA, abs=eps)
    assert student.dicho(0.1) != student.dicho(1e-10), "Le résultat ignore eps."


@pytest.mark.question("suite")
def test_suite(student, reference):
    """Renvoie le terme de rang n."""
    agrees(student.suite, reference.suite, [0, 1, 2, 3, 7, 12])


@pytest.mark.question("n")
def test_seuil(student):
    """Affiche le premier rang où la suite atteint 5."""
    rank, term = 0, 1
    while term < 5:
        rank, term = rank + 1, term + math.exp(-term)
    prints_numbers(student["n"].run(), [rank])


@pytest.mark.question("M")
def test_puissance(student):
    """Affiche la puissance sixième de A."""
    power = np.linalg.matrix_power([[1, 2, 0], [0, 1, 3], [1, 0, 2]], 6)
    prints_numbers(student["M"].run(), power.flatten().tolist())


@pytest.mark.question("marche")
@pytest.mark.parametrize(("n", "p"), [(3, 0.7), (4, 0.2)])
def test_marche(student, n, p):
    """Simule la position après n sauts."""
    # A small n shows a missing jump, and p far from 1/2 shows swapped directions.
    law = {2 * k - n: math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)}
    discrete_law(student.marche, law, (n, p), name="S")


@pytest.mark.question("esp")
def test_esperance(student):
    """Donne l'espérance de la position."""
    short_answer(student["esp"], 12)
