import pandas as pd
import pytest

from grader.checks import close

question = pytest.mark.question

TABLE = pd.DataFrame(
    {
        "ref": [11, 12, 13, 14, 15],
        "quartier": ["centre", "gare", "gare", "centre", "gare"],
        "surface": [50, 20, 25, 18, 30],
        "loyer": [990, 480, 500, 520, 580],
    }
)


@question("charger_annonces", weight=0)
def test_chargement(student):
    """Lit 61 annonces, dont la première est à 22,50 euros le mètre carré."""
    table = student.charger_annonces()
    assert len(table) == 61
    close(table["prix_m2"][0], 22.5)


@question("annonces_atypiques", weight=0)
def test_atypiques(student):
    """Parmi les loyers 990, 480, 500, 520 et 580, seul le premier est atypique."""
    close(student.annonces_atypiques(TABLE), TABLE[:1])


@question("meilleure_annonce", weight=0)
def test_meilleure(student):
    """Entre 20 m² à 480 euros, 25 m² à 500 euros et 30 m² à 580 euros, choisit le deuxième."""
    close(student.meilleure_annonce(TABLE, "gare"), 13)
