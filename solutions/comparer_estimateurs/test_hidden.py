from math import exp, factorial, inf

import numpy as np
import pytest

from grader.checks import agrees, close, joint_law, short_answer

question = pytest.mark.question


def gamma(n, x):
    """The distribution function of the law γ(n), for an integer n."""
    if x <= 0 or x == inf:
        return float(x > 0)
    return 1 - exp(-x) * sum(x**j / factorial(j) for j in range(n))


@question("simul_estimateurs_navette")
def test_couple(student, variant):
    """Simule les deux estimateurs, sur les mêmes trajets."""
    m, theta, n = variant.RETARD, 20, 3
    # With no memory, the n - 1 excesses over the minimum are exponential, and independent of it.
    joint_law(
        student.simul_estimateurs_navette,
        lambda u, e: gamma(1, n * (u - theta) / m) * gamma(n - 1, n * (e + m) / m),
        (theta, n),
        key=lambda couple: (couple[1], couple[0] - couple[1]),
        name="U, T - U",
        gap=0.07,
    )
    # Either estimator is this far from θ with a probability under 1e-14.
    close(student.simul_estimateurs_navette(10012.5, 5000), (10012.5, 10012.5), abs=1)


@question("biais_risque_empiriques")
def test_biais_risque(student, reference):
    """Renvoie la moyenne des erreurs, puis celle de leurs carrés."""
    cas = [([7.0], 5), ([9.0, 11.0], 10), ([1.0, 2.5, 6.0], 4), ([30.2, 31.0, 29.9, 33.5], 30.5)]
    inputs = [(np.array(w), theta) for w, theta in cas]
    agrees(student.biais_risque_empiriques, reference.biais_risque_empiriques, inputs, abs=1e-9)


@question("risque_mystere_navette")
def test_risque(student, variant):
    """Donne le nombre que le programme approche."""
    short_answer(student["risque_mystere_navette"], (variant.RETARD / 10) ** 2)


OBSERVATIONS = [
    (np.array([31.0, 35.5]), 0.1),
    (np.array([24.0, 21.5, 40.0, 22.0, 27.25]), 0.05),
    (np.array([18.5, 13.0, 12.5]), 0.6),
    (np.array([3.0]), 0.01),
    # Long journeys, for a search of the minimum that starts from a constant.
    (np.array([10250.0, 10243.5, 10247.0]), 0.2),
]


@question("intervalle_moyenne_navette")
def test_moyenne(student, reference):
    """Renvoie les bornes de l'intervalle que donne l'inégalité de Bienaymé-Tchebychev."""
    agrees(student.intervalle_moyenne_navette, reference.intervalle_moyenne_navette, OBSERVATIONS)


@question("intervalle_minimum_navette")
def test_minimum(student, reference):
    """Renvoie les bornes de l'intervalle construit sur le minimum."""
    agrees(student.intervalle_minimum_navette, reference.intervalle_minimum_navette, OBSERVATIONS)
