import pytest

from grader.checks import Failure, agrees, is_close, short_answer

question = pytest.mark.question

X = [[1, 6], [2, 2], [3, 8], [4, 5], [5, 1], [6, 7], [7, 3], [8, 6], [9, 2]]
Y = [0, 0, 1, 0, 1, 1, 0, 1, 1]
DROITE = [[7], [1], [4], [12], [-3], [20]]
ESPACE = [[0, 0, 9], [3, 3, 0], [5, 0, 0], [1, 1, 6], [-4, 2, 0]]
# Four points at the same distance from the origin, two of which are equal.
CROIX = [[2, 0], [0, -2], [1, 1], [-2, 0], [2, 0]]


def leaves_unchanged(answer, *args):
    if not is_close(answer.run(*args).args, args):
        raise Failure("La fonction a modifié l'un de ses arguments.", behaviour="modified")


@question("predictions_olive")
def test_predictions(student, reference):
    """Donne les trois variétés prédites."""
    expected = reference.variete_predite.map([(X, Y, 2, [6, 4], k) for k in (1, 3, 5)])
    short_answer(student["predictions_olive"], expected)


@question("olives_voisines", weight=2)
def test_voisines(student, reference):
    """Renvoie les numéros des k points les plus proches, par distance croissante."""
    cas = [(DROITE, [5]), (DROITE, [14]), (ESPACE, [0, 0, 0]), (X, [6, 4])]
    inputs = [(points, p, k) for points, p in cas for k in (1, 2, 5)]
    agrees(student.olives_voisines, reference.olives_voisines, inputs)


@question("olives_voisines", requires="test_voisines")
def test_distances_egales(student, reference):
    """À distance égale, range les points par numéro croissant, et ne modifie pas ses arguments."""
    inputs = [(CROIX, p, k) for p in ([0, 0], [2, 0]) for k in (1, 3, 5)]
    agrees(student.olives_voisines, reference.olives_voisines, inputs)
    leaves_unchanged(student.olives_voisines, CROIX, [0, 0], 3)


@question("variete_predite", weight=1.5)
def test_variete(student, reference):
    """Renvoie la variété la plus fréquente parmi les voisins."""
    inputs = [(X, Y, 2, p, k) for p in ([6, 4], [5, 2], [6, 1]) for k in (1, 3, 5)]
    inputs += [(DROITE, [3, 0, 1, 3, 2, 0], 4, [5], k) for k in (1, 5)]
    inputs += [(DROITE, [2, 2, 0, 1, 0, 2], 3, [5], k) for k in (3, 6)]
    agrees(student.variete_predite, reference.variete_predite, inputs)


@question("variete_predite", requires="test_variete")
def test_votes_egaux(student, reference):
    """En cas d'égalité, choisit le plus petit numéro, et ne modifie pas ses arguments."""
    varietes = [[1, 2, 2, 1, 0, 0], [2, 1, 0, 2, 1, 0], [0, 1, 2, 2, 0, 1]]
    inputs = [(DROITE, y, 3, [5], k) for y in varietes for k in (2, 3, 5, 6)]
    inputs += [(CROIX, [1, 0, 1, 0, 0], 2, [0, 0], k) for k in (2, 3, 4)]
    # A set of small integers is read in increasing order, but {2, 9} is not.
    inputs += [(DROITE, [2, 0, 9, 0, 0, 0], 10, [5], 2)]
    agrees(student.variete_predite, reference.variete_predite, inputs)
    leaves_unchanged(student.variete_predite, *inputs[0])


@question("confusion_olives")
def test_confusion(student, reference):
    """Compte les olives par variété réelle (ligne) et prédite (colonne), sans rien modifier."""
    inputs = [
        ([0], [0], 1),
        ([0], [1], 2),
        ([1, 0, 1], [0, 0, 0], 3),
        ([2, 0, 1, 2, 2, 0, 1], [1, 0, 1, 2, 1, 2, 1], 3),
    ]
    agrees(student.confusion_olives, reference.confusion_olives, inputs)
    leaves_unchanged(student.confusion_olives, *inputs[-1])


@question("etape_moyennes_olives", weight=2)
def test_etape(student, reference):
    """Remplace chaque centre par la moyenne de son groupe."""
    inputs = [
        (DROITE, [[0]]),
        (DROITE, [[9], [2]]),
        ([[0, 0], [5, 1]], [[3, 3], [5, 0]]),
        (ESPACE, [[0, 0, 5], [2, 2, 0]]),
        (X, [[1.5, 7.25], [8, 8], [4, 0.5]]),
    ]
    agrees(student.etape_moyennes_olives, reference.etape_moyennes_olives, inputs)


@question("etape_moyennes_olives", requires="test_etape")
def test_cas_limites(student, reference):
    """Traite les égalités de distances et les groupes vides, et ne modifie pas ses arguments."""
    inputs = [(DROITE, [[6], [2]]), (DROITE, [[0], [50], [11]]), (CROIX, [[3, 1], [3, 1]])]
    agrees(student.etape_moyennes_olives, reference.etape_moyennes_olives, inputs)
    leaves_unchanged(student.etape_moyennes_olives, *inputs[1])
