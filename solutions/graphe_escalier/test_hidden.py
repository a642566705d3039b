import numpy as np
import pytest

from grader.checks import Failure, agrees, is_close, plots_curve, short_answer

question = pytest.mark.question


@question("evolution_abonnes")
def test_image(student, reference):
    """Renvoie l'image d'un réel, ou celles des coefficients d'un vecteur."""
    inputs = [0, 1, 0.5, 4, 17.5, np.array([0, 1, 5]), np.array([0.5, 7.25])]
    agrees(student.evolution_abonnes, reference.evolution_abonnes, inputs)


def spans(line, end):
    """`np.arange` stops one step short of its bound."""
    x = line["x"]
    return len(x) >= 2 and abs(min(x)) <= 0.03 * end and abs(max(x) - end) <= 0.03 * end


@question("tracer_courbe_abonnes")
def test_courbe(student, variant):
    """Trace la courbe de f et la droite d'équation y = x, de 0 à m."""

    def f(x):
        return variant.SOMME * x**2 / (x**2 + variant.PRODUIT)

    for m in (4.5, 14):
        run = student.tracer_courbe_abonnes.run(m)
        plots_curve(run, f, (0, m))
        drawn = [axes["lines"] for axes in run.figures]
        straight = [
            lines
            for lines in drawn
            if any(spans(line, m) and is_close(line["y"], line["x"]) for line in lines)
        ]
        if not straight:
            reason = "La droite d'équation y = x n'est pas tracée de 0 à m."
            ends = [(*line["x"][:1], *line["y"][-1:]) for lines in drawn for line in lines]
            raise Failure(reason, behaviour=[tuple(map(float, end)) for end in ends])
        others = [line for lines in straight for line in lines]
        if not any(spans(line, m) and is_close(line["y"], f(line["x"])) for line in others):
            reason = "La courbe doit être tracée de 0 à m, dans le même repère que la droite."
            raise Failure(reason, behaviour="apart")


@question("escalier_abonnes")
def test_escalier(student, reference):
    """Renvoie les abscisses, puis les ordonnées, des 2n + 1 sommets de l'escalier."""
    # An integer a shows an array of integers that truncates.
    inputs = [(a, n) for n in (0, 1, 2, 5) for a in (1, 4.5, 15)]
    agrees(student.escalier_abonnes, reference.escalier_abonnes, inputs)


@question("total_mystere_abonnes")
def test_mystere(student, reference):
    """Donne l'entier le plus proche de la valeur renvoyée."""
    short_answer(student["total_mystere_abonnes"], round(reference.mystere()))


@question("duree_campagne_abonnes", weight=3)
def test_campagne(student, reference):
    """Renvoie le nombre de mois nécessaires pour dépasser le seuil."""
    inputs = [(a, c) for a in (0, 0.4, 1, 1.7) for c in (1, 1.15, 1.6, 5)] + [(3.5, 1), (20, 1)]
    agrees(student.duree_campagne_abonnes, reference.duree_campagne_abonnes, inputs)


@question("duree_campagne_abonnes", requires="test_campagne")
def test_seuil_atteint(student, reference, variant):
    """Continue quand le seuil est atteint sans être dépassé."""
    inputs = [(variant.SEUIL, 1), (0, variant.SEUIL)]
    agrees(student.duree_campagne_abonnes, reference.duree_campagne_abonnes, inputs)
