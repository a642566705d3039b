import numpy as np
import pytest

from grader.checks import close, plots_bars

question = pytest.mark.question

EXEMPLE = (4, 0, 7, 4, 4)


@question("repartition_attentes", weight=0)
@pytest.mark.parametrize(("t", "attendu"), [(3, 0.2), (4, 0.8)])
def test_repartition(student, t, attendu):
    """Retrouve les deux valeurs de l'énoncé."""
    close(student.repartition_attentes(np.array(EXEMPLE), t), attendu)


@question("frequences_attentes", weight=0)
def test_frequences(student):
    """Retrouve les deux listes de l'énoncé."""
    close(student.frequences_attentes(np.array(EXEMPLE)), ([0, 4, 7], [0.2, 0.6, 0.2]))


@question("batons_attentes", weight=0)
def test_batons(student):
    """Trace trois bâtons pour l'exemple de l'énoncé."""
    plots_bars(student.batons_attentes.run(np.array(EXEMPLE)), [0, 4, 7], [0.2, 0.6, 0.2])


@question("ecart_modele_attentes", weight=0)
def test_ecart(student):
    """Pour cet exemple et m = 4, l'écart vaut environ 0,432 : c'est celui d'avant le saut en 4."""
    close(student.ecart_modele_attentes(np.array(EXEMPLE), 4), 0.432, abs=1e-3)
