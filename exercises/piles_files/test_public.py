import pytest

from grader.checks import close

question = pytest.mark.question

MUSEE = [[4, 1], [0, 2, 5], [3, 1], [2, 7], [5, 0], [1, 6, 4], [7, 5], [6, 3, 8], [7], []]


@question("FileSalles.defiler", weight=0)
def test_defiler(student):
    """Après avoir enfilé 4, 0 et 7, défile 4, puis 0."""
    f = student.FileSalles()
    for salle in (4, 0, 7):
        f.enfiler(salle)
    close([f.defiler(), f.defiler()], [4, 0])


@question("distances_aux_issues", weight=0)
def test_distances(student):
    """Renvoie les distances données dans l'énoncé."""
    close(student.distances_aux_issues(MUSEE, [0, 8]), [0, 1, 2, 2, 1, 2, 2, 1, 0, -1])


@question("itineraire_evacuation", weight=0)
@pytest.mark.parametrize(("s", "attendu"), [(5, [5, 1, 0]), (8, [8]), (9, [])])
def test_itineraire(student, s, attendu):
    """Évacue les salles 5, 8 et 9 du musée, les issues étant en 0 et en 8."""
    close(student.itineraire_evacuation(MUSEE, [0, 8], s), attendu)
