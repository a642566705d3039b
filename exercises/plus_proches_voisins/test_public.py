import pytest

from grader.checks import close

question = pytest.mark.question

X = [[1, 6], [2, 2], [3, 8], [4, 5], [5, 1], [6, 7], [7, 3], [8, 6], [9, 2]]
Y = [0, 0, 1, 0, 1, 1, 0, 1, 1]


@question("olives_voisines", weight=0)
def test_voisines(student):
    """Renvoie les trois plus proches voisins de [3, 6]."""
    close(student.olives_voisines(X, [3, 6], 3), [3, 0, 2])


@question("variete_predite", weight=0)
@pytest.mark.parametrize(("p", "attendu"), [([3, 6], 0), ([7, 8], 1)])
def test_variete(student, p, attendu):
    """Prédit les variétés de [3, 6] et de [7, 8], avec trois voisins."""
    close(student.variete_predite(X, Y, 2, p, 3), attendu)


@question("confusion_olives", weight=0)
def test_confusion(student):
    """Renvoie la matrice donnée dans l'énoncé."""
    close(student.confusion_olives([0, 0, 1], [1, 0, 1], 2), [[1, 1], [0, 1]])


@question("etape_moyennes_olives", weight=0)
def test_etape(student):
    """Renvoie les centres donnés dans l'énoncé."""
    centres = student.etape_moyennes_olives([[0, 0], [1, 2], [8, 5]], [[0, 1], [6, 6]])
    close(centres, [[0.5, 1], [8, 5]])
