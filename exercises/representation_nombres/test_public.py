import pytest

from grader.checks import close

question = pytest.mark.question

EXEMPLES = [([0, 1, 1, 0], 6), ([1, 1, 0, 1], -3)]


@question("mesure_du_mot", weight=0)
@pytest.mark.parametrize(("mot", "x"), EXEMPLES)
def test_mesure(student, mot, x):
    """Lit les deux mots de l'énoncé."""
    close(student.mesure_du_mot(mot), x)


@question("mot_de_la_mesure", weight=0)
@pytest.mark.parametrize(("mot", "x"), EXEMPLES)
def test_mot(student, mot, x):
    """Représente 6 et −3 sur quatre bits."""
    close(student.mot_de_la_mesure(x, 4), mot)


@question("bits_de_la_duree", weight=0)
@pytest.mark.parametrize(
    ("p", "q", "attendu"), [(1, 10, [0, 0, 0, 1, 1, 0]), (5, 8, [1, 0, 1, 0, 0, 0])]
)
def test_bits(student, p, q, attendu):
    """Renvoie les six premiers bits de 1/10 et de 5/8."""
    close(student.bits_de_la_duree(p, q, 6), attendu)
