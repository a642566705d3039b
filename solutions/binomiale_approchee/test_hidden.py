import numpy as np
import pytest

from grader.checks import Failure, agrees, plots_bars, plots_points

question = pytest.mark.question

# n! fits in a machine integer, so that a factorial may be computed in any way.
CAS = [(1, 0.3), (2, 0.25), (3, 0.9), (7, 0.5), (12, 0.04), (12, 0.65)]


@question("binomiale_reponses")
def test_binomiale(student, reference):
    """Renvoie les n + 1 probabilités de la loi binomiale."""
    agrees(student.binomiale_reponses, reference.binomiale_reponses, CAS)


@question("poisson_reponses", weight=3)
def test_poisson(student, reference):
    """Renvoie les probabilités des entiers de 0 à n pour la loi de Poisson."""
    agrees(student.poisson_reponses, reference.poisson_reponses, CAS)


@question("poisson_reponses", requires="test_poisson")
def test_poisson_grand_n(student, reference):
    """Reste juste pour les grandes valeurs de n, jusqu'à 100."""
    agrees(student.poisson_reponses, reference.poisson_reponses, [(25, 0.8), (100, 0.6)])


@question("gauss_reponses")
def test_gauss(student, reference):
    """Renvoie les n + 1 probabilités que donne la loi normale."""
    agrees(student.gauss_reponses, reference.gauss_reponses, CAS)


@question("batons_reponses")
def test_figure(student, reference):
    """Trace la loi binomiale en bâtons, et les probabilités de Poisson en points."""
    trace = student.batons_reponses.run(3, 0.4)
    plots_bars(trace, range(4), reference.binomiale_reponses(3, 0.4))
    plots_points(trace, range(4), reference.poisson_reponses(3, 0.4))
    if not any(axes["bars"] and (axes["lines"] or axes["points"]) for axes in trace.figures):
        raise Failure("Les bâtons et les points doivent être sur la même figure.")


@question("ecart_cumule_reponses")
def test_ecart(student, reference):
    """Renvoie le plus grand écart entre les sommes cumulées."""
    # The largest gap comes first, in the middle, last, then after a change of sign.
    couples = [
        ([0.7, 0.1, 0.2], [0.2, 0.4, 0.4]),
        ([0.3, 0.4, 0.2, 0.1], [0.1, 0.15, 0.35, 0.4]),
        ([0.5, 0.5], [0.4, 0.3]),
        ([0.2, 0.1, 0.1, 0.6], [0.1, 0.4, 0.3, 0.1]),
        ([0.5, 0.5], [0.5, 0.5]),
    ]
    inputs = [(np.array(a), np.array(b)) for U, V in couples for a, b in [(U, V), (V, U)]]
    agrees(student.ecart_cumule_reponses, reference.ecart_cumule_reponses, inputs)
