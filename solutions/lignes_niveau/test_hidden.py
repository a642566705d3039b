import numpy as np
import pytest

from grader.checks import Failure, agrees, short_answer

question = pytest.mark.question


@question("grille_altitudes")
def test_grille(student, reference):
    """Renvoie la matrice des altitudes, avec une ligne par ordonnée."""
    grilles = [([0, 2], [1, 3]), ([-1, 0, 2], [1, 2]), ([1], [0, 2]), ([0.5, 1.2], [-0.3, 0.1, 1])]
    inputs = [(np.array(X), np.array(Y)) for X, Y in grilles]
    agrees(student.grille_altitudes, reference.grille_altitudes, inputs)


@question("tracer_ligne_niveau")
def test_arcs(student, variant):
    """Trace les deux arcs de la ligne de niveau, de l'abscisse a à l'abscisse b."""
    c, a, b = 1.5, -0.4, 1.7
    figures = student.tracer_ligne_niveau.run(c, a, b).figures
    # The points are pooled: one call of plot may draw both arcs, in any order.
    lines = [line for axes in figures for line in axes["lines"]]
    if not lines:
        raise Failure("La fonction ne trace aucune courbe avec plt.plot.", behaviour="no curve")
    x, y = (np.concatenate([line[name] for line in lines]).astype(float) for name in "xy")
    drawn = sorted({(round(u, 6), round(v, 6)) for u, v in zip(x, y, strict=True) if u + v < 1e9})
    for sign, name in [(1, "du haut"), (-1, "du bas")]:
        for u in np.linspace(a, b, 100):
            v = (u + sign * (variant.BASE + 3 * u - u**3 - c) ** 0.5) / variant.COEF
            if not np.any(np.hypot(x - u, y - v) < 1e-6):
                reason = f"L'arc {name} devrait passer par le point ({u:.4g} ; {v:.4g})."
                raise Failure(reason, behaviour=[(float(p), float(q)) for p, q in drawn])


@question("gradient_massif")
def test_gradient(student, reference):
    """Renvoie les deux dérivées partielles."""
    points = [(0, 0), (0, 1), (2, -1), (-1.5, 0.25), (0.3, 1.7)]
    agrees(student.gradient_massif, reference.gradient_massif, points)


@question("pente_mystere_massif")
def test_pente(student, reference):
    """Donne la limite de la valeur affichée."""
    u, v = reference.gradient_massif(1, 1)
    short_answer(student["pente_mystere_massif"], 2 * (3 * u - 4 * v))


@question("sentier_horizontal", weight=5)
def test_sentier(student, reference):
    """Renvoie la position atteinte après n étapes de longueur h."""
    marches = [(0, 1, 0.5, 1), (0, 0, 0.1, 2), (2, -1, 0.25, 3), (0.5, 0.75, 0.02, 40)]
    agrees(student.sentier_horizontal, reference.sentier_horizontal, marches, abs=1e-8)


@question("sentier_horizontal", requires="test_sentier")
def test_aucune_etape(student, reference):
    """Renvoie le point de départ quand n est nul."""
    agrees(student.sentier_horizontal, reference.sentier_horizontal, [(0.5, 2, 0.1, 0)])
