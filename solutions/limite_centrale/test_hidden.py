from math import comb, factorial, sqrt
from statistics import NormalDist

import pytest

from grader.checks import agrees, continuous_law, short_answer

question = pytest.mark.question


@question("simul_charge_reduite")
@pytest.mark.parametrize(("n", "gap"), [(1, 0.05), (3, 0.06)])
def test_charge(student, n, gap):
    """Simule la somme centrée réduite des masses de n colis."""

    def repartition(z):
        """From the law of a sum of n uniform variables on [0, 1]."""
        x = n / 2 + z * sqrt(n / 12)
        return sum((-1) ** k * comb(n, k) * max(x - k, 0) ** n for k in range(n)) / factorial(n)

    borne = sqrt(3 * n)
    answer = student.simul_charge_reduite
    continuous_law(answer, repartition, n, between=(-borne, borne), gap=gap, name="S_n*")


@question("limite_mystere_camion")
def test_limite(student, variant):
    """Donne la probabilité que le programme estime."""
    attendu = 2 * NormalDist().cdf(-variant.ECART / sqrt(300 * variant.VARIANCE))
    short_answer(student["limite_mystere_camion"], attendu, abs=0.0055)


@question("risque_surcharge")
def test_risque(student, reference, variant):
    """Renvoie la valeur approchée de la probabilité de surcharge."""
    cas = [(n, n * variant.MOYENNE + ecart) for n in (1, 4, 50) for ecart in (-3, 0, 2.5, 10)]
    agrees(student.risque_surcharge, reference.risque_surcharge, cas, abs=1e-9)


@question("nombre_maximal_colis", weight=4)
def test_nombre(student, reference):
    """Renvoie le plus grand nombre de colis dont le risque ne dépasse pas α."""
    cas = [(c, alpha) for c in (61, 203.5, 1001) for alpha in (0.001, 0.05, 0.3, 0.95)]
    agrees(student.nombre_maximal_colis, reference.nombre_maximal_colis, cas)


@question("nombre_maximal_colis", requires="test_nombre")
def test_bords(student, reference, variant):
    """Traite les cas où aucun colis ne convient, ou un seul, et celui où le risque vaut α."""
    # For c = nm, the risk is exactly 1/2, however it is computed.
    m = variant.MOYENNE
    cas = [(1, 0.05), (m, 0.4), (m + 1, 0.5), (4 * m, 0.5)]
    # With α close to 1, a parcel may fit however small c is.
    cas += [(0.5, 0.999)]
    agrees(student.nombre_maximal_colis, reference.nombre_maximal_colis, cas)


@question("simul_pesees_camion")
@pytest.mark.parametrize(("n", "rapport", "taille"), [(2, 2, 400), (9, 0.25, 500), (1, 0.01, 400)])
def test_pesees(student, variant, n, rapport, taille):
    """Renvoie N simulations indépendantes de la masse affichée."""
    v = rapport * variant.VARIANCE
    loi = NormalDist(n * variant.MOYENNE, sqrt(n * variant.VARIANCE + v))
    answer = student.simul_pesees_camion
    continuous_law(answer, loi.cdf, (n, v, taille), size=taille, name="S_n + Z")
