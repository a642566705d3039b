import pytest

from grader.checks import close

question = pytest.mark.question

ANNONCES = [
    ["table", "bois", "pied", "bois"],
    ["lampe", "pied", "verre"],
    ["table", "verre", "pied"],
]
INDEX = {"table": [0, 2], "bois": [0], "pied": [0, 1, 2], "lampe": [1], "verre": [1, 2]}


@question("occurrences_annonce", weight=0)
def test_occurrences(student):
    """Compte les mots de l'annonce 0."""
    close(student.occurrences_annonce(ANNONCES[0]), {"table": 1, "bois": 2, "pied": 1})


@question("mot_dominant_annonce", weight=0)
@pytest.mark.parametrize(
    ("mots", "attendu"), [(ANNONCES[0], "bois"), (["pied", "bois", "bois", "pied"], "pied")]
)
def test_dominant(student, mots, attendu):
    """Trouve le mot dominant de deux annonces de l'énoncé."""
    assert student.mot_dominant_annonce(mots) == attendu


@question("index_des_annonces", weight=0)
def test_index(student):
    """Renvoie l'index donné dans l'énoncé."""
    close(student.index_des_annonces(ANNONCES), INDEX)


@question("annonces_trouvees", weight=0)
@pytest.mark.parametrize(
    ("requete", "attendu"), [(["verre", "pied"], [1, 2]), (["table", "marbre"], [])]
)
def test_recherche(student, requete, attendu):
    """Répond aux deux requêtes de l'énoncé."""
    close(student.annonces_trouvees(INDEX, requete), attendu)
