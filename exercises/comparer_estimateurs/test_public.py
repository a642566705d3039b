import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question


@question("simul_estimateurs_navette", weight=0)
def test_grand_echantillon(student):
    """Pour θ = 30 et n = 5000, les deux estimations sont proches de 30."""
    close(student.simul_estimateurs_navette(30, 5000), (30, 30), abs=1)


@question("biais_risque_empiriques", weight=0)
def test_exemple(student):
    """Pour les simulations 9 et 13, et θ = 10, renvoie (1, 5)."""
    close(student.biais_risque_empiriques(np.array([9.0, 13.0]), 10), (1, 5))


@question("intervalle_moyenne_navette", weight=0)
def test_longueur(student):
    """Quand α est divisé par 4, la longueur de l'intervalle double."""
    X = np.array([33.0, 31.0, 38.0])
    bas, haut = student.intervalle_moyenne_navette(X, 0.2)
    assert bas < haut
    close(np.diff(student.intervalle_moyenne_navette(X, 0.05)), 2 * (haut - bas))


@question("intervalle_minimum_navette", weight=0)
def test_borne_superieure(student):
    """Pour les durées 33, 31 et 38, l'intervalle commence avant 31 et finit à 31."""
    bas, haut = student.intervalle_minimum_navette(np.array([33.0, 31.0, 38.0]), 0.1)
    close(haut, 31)
    assert bas < 31
