from math import atan, comb, exp, factorial, inf, pi

import numpy as np
import pytest

from grader.checks import Failure, agrees, continuous_law, discrete_law, frequency, joint_law

question = pytest.mark.question


def gamma(n, x):
    """The distribution function of the law γ(n), for an integer n."""
    if x <= 0 or x == inf:
        return float(x > 0)
    return 1 - exp(-x) * sum(x**j / factorial(j) for j in range(n))


@question("simul_instants_impacts")
@pytest.mark.parametrize(("k", "n", "lam"), [(2, 5, 4), (1, 2, 0.5)])
def test_instants(student, k, n, lam):
    """Simule les instants de deux impacts d'une même suite."""
    joint_law(
        student.simul_instants_impacts,
        lambda s, u: gamma(k, lam * s) * gamma(n - k, lam * u),
        (k, n, lam),
        key=lambda couple: (couple[0], couple[1] - couple[0]),
        name="T_k, T_n - T_k",
        gap=0.08,
    )


@question("simul_abscisses_impacts")
@pytest.mark.parametrize(("c", "d", "n"), [(5, 3, 200), (-1, 0.5, 300)])
def test_abscisses(student, c, d, n):
    """Renvoie n simulations indépendantes de la loi de Cauchy."""
    answer = student.simul_abscisses_impacts
    continuous_law(answer, lambda x: 0.5 + atan((x - c) / d) / pi, (c, d, n), size=n, gap=0.04)


@question("simul_abscisses_impacts", weight=0.25, requires="test_abscisses")
def test_impacts_lointains(student):
    """Donne parfois des impacts très éloignés de la source."""
    # A right answer has none with probability (2 atan(100) / π) ** 5000, under 1e-13.
    if np.max(np.abs(student.simul_abscisses_impacts(0, 1, 5000))) < 100:
        raise Failure("Les 5000 abscisses sont toutes entre -100 et 100 : il manque des angles.")


@question("moyennes_successives_impacts")
def test_moyennes(student, reference):
    """Renvoie la moyenne des k premières valeurs, pour k de 1 à n."""
    vecteurs = [[4.0], [1.0, 2.0], [3.0, -1.0, 7.5, 0.25, 100.0], [1, 2, 2, 6]]
    inputs = [(np.array(x),) for x in vecteurs]
    agrees(student.moyennes_successives_impacts, reference.moyennes_successives_impacts, inputs)


def succes(d, n, eps):
    """The median is too large when more than half the values are, and likewise too small."""
    q = 0.5 - atan(eps / d) / pi
    return 1 - 2 * sum(comb(n, j) * q**j * (1 - q) ** (n - j) for j in range(n // 2 + 1, n + 1))


@question("succes_mediane_impacts")
def test_mediane(student):
    """Renvoie la proportion, parmi N échantillons, des médianes proches de c."""
    answer = student.succes_mediane_impacts
    frequency(answer, succes(2, 7, 0.8), (5, 2, 7, 0.8, 100), draws=100, gap=0.1)
    # Two samples show a bound off by one, or one sample counted twice.
    p = succes(0.5, 3, 0.5)
    law = {0: (1 - p) ** 2, 0.5: 2 * p * (1 - p), 1: p**2}
    discrete_law(answer, law, (-1, 0.5, 3, 0.5, 2), gap=0.2)
