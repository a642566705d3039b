import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question


@question("simul_instants_impacts", weight=0)
def test_ordre(student):
    """Le troisième impact a toujours lieu après le deuxième."""
    for s, t in student.simul_instants_impacts.sample(50, 2, 3, 1):
        assert 0 < s < t


@question("simul_abscisses_impacts", weight=0)
def test_moitie(student):
    """Pour c = 10 et d = 2, environ la moitié de 2000 abscisses sont entre 8 et 12."""
    x = np.array(student.simul_abscisses_impacts(10, 2, 2000))
    assert len(x) == 2000
    close(np.mean(np.abs(x - 10) < 2), 0.5, abs=0.08)


@question("moyennes_successives_impacts", weight=0)
def test_moyennes(student):
    """Pour le vecteur (2, 4, 9), renvoie (2, 3, 5)."""
    close(student.moyennes_successives_impacts(np.array([2.0, 4, 9])), [2, 3, 5])


@question("succes_mediane_impacts", weight=0)
def test_proportion(student):
    """Sur quatre échantillons, la proportion est 0, 1/4, 1/2, 3/4 ou 1."""
    assert student.succes_mediane_impacts(3, 1, 5, 1, 4) in (0, 0.25, 0.5, 0.75, 1)
