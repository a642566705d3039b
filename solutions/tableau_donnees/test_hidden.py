import numpy as np
import pandas as pd
import pytest

from grader.checks import Failure, agrees, close, is_close, plots_points, short_answer

question = pytest.mark.question


def table(loyers, surfaces=None, quartiers=None):
    """All the data is invented. The references are in no order."""
    count = len(loyers)
    columns = {
        "ref": [200 + 7 * (k + 3) % 23 for k in range(count)],
        "quartier": quartiers or ["gare"] * count,
        "surface": surfaces or [20 + 3 * k for k in range(count)],
        "loyer": loyers,
    }
    return pd.DataFrame(columns)


# In the last three, the quartiles are 500 and 600, so that the bounds are 350 and 750.
LOYERS = [
    table([480, 520, 500]),
    table([900, 510, 470, 530, 495, 120]).assign(etage=[2, 0, 5, 1, 3, 4]),
    table([751, 500, 520, 349, 600, 530, 400, 700, 580]),
    table([749, 500, 520, 351, 600, 530, 100, 990, 580]),
    table([750, 500, 520, 350, 600, 530, 200, 800, 580]),
]
# In each district, the best offer is not the cheapest, even by square metre, nor the nearest to
# the line. It is the first row of one district, and the last of another.
VILLE = table(
    [550, 300, 780, 575, 385, 555, 765, 390, 560, 715, 450, 1105, 505, 345, 435],
    [31, 13, 29, 30, 23, 17, 41, 30, 21, 42, 37, 49, 22, 25, 12],
    ["gare", "port", "centre"] * 5,
)


@question("charger_annonces")
def test_chargement(student, reference):
    """Renvoie la table du fichier, avec la colonne des loyers par mètre carré."""
    close(student.charger_annonces(), reference.charger_annonces())


@question("seuil_loyer_atypique")
def test_seuil(student, reference):
    """Donne le seuil au-dessus duquel un loyer est atypique."""
    first, third = np.percentile(reference.charger_annonces()["loyer"], [25, 75])
    short_answer(student["seuil_loyer_atypique"], third + 1.5 * (third - first))


@question("annonces_atypiques", weight=3)
def test_atypiques(student, reference):
    """Renvoie les lignes dont le loyer est trop bas ou trop haut."""
    agrees(student.annonces_atypiques, reference.annonces_atypiques, [(t,) for t in LOYERS[:-1]])


@question("annonces_atypiques", requires="test_atypiques")
def test_bornes(student, reference):
    """Ne retient pas un loyer égal à l'une des bornes."""
    agrees(student.annonces_atypiques, reference.annonces_atypiques, [(LOYERS[-1],)])


@question("tracer_nuage_loyers")
def test_nuage(student):
    """Trace le nuage, sans en relier les points, et sa droite de régression."""
    x, y = [30, 18, 45, 24, 36], [610, 400, 720, 555, 590]
    run = student.tracer_nuage_loyers.run(table(y, x))
    plots_points(run, x, y)
    a, b = np.polyfit(x, y, 1)

    def is_fit(line):
        s = line["x"]
        # `np.arange` stops one step short of its bound.
        covers = len(s) >= 2 and abs(min(s) - min(x)) <= 1 and abs(max(s) - max(x)) <= 1
        return covers and line["style"] != "None" and is_close(line["y"], a * s + b, rel=1e-6)

    lines = [line for axes in run.figures for line in axes["lines"]]
    if any(line["style"] != "None" and is_close(sorted(line["y"]), sorted(y)) for line in lines):
        raise Failure("Les points du nuage sont reliés entre eux.", behaviour="joined")
    together = [axes for axes in run.figures if axes["points"] or len(axes["lines"]) > 1]
    if not any(is_fit(line) for axes in together for line in axes["lines"]):
        reason = (
            "Aucun tracé n'est la droite de régression du loyer en la surface, "
            "de la plus petite à la plus grande surface, dans le repère du nuage."
        )
        raise Failure(reason, behaviour=[line["y"].round(6).tolist() for line in lines])


@question("meilleure_annonce")
def test_meilleure(student, reference):
    """Renvoie la référence de l'annonce la plus basse sous la droite de son quartier."""
    inputs = [(VILLE, name) for name in ("gare", "port", "centre")]
    # The largest discount in euros is not the largest as a share of the rent.
    inputs.append((table([370, 350, 580, 700, 805], [12, 15, 30, 45, 48]), "gare"))
    agrees(student.meilleure_annonce, reference.meilleure_annonce, inputs)
