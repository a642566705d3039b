import pytest

from grader.checks import close

question = pytest.mark.question

BRIN = "GATATACATA"


@question("accord_du_motif", weight=0)
@pytest.mark.parametrize(("i", "attendu"), [(0, 0), (1, 3), (5, 1)])
def test_accord(student, i, attendu):
    """Renvoie les trois valeurs données dans l'énoncé."""
    close(student.accord_du_motif(BRIN, "ATA", i), attendu)


@question("positions_du_motif", weight=0)
@pytest.mark.parametrize(("motif", "attendu"), [("ATA", [1, 3, 7]), ("GG", [])])
def test_positions(student, motif, attendu):
    """Cherche ATA, puis GG, dans le brin de l'énoncé."""
    close(student.positions_du_motif(BRIN, motif), attendu)


@question("index_du_brin", weight=0)
def test_index(student):
    """Renvoie l'index d'ordre 2 de ATATC."""
    close(student.index_du_brin("ATATC", 2), {"AT": [0, 2], "TA": [1], "TC": [3]})


@question("plus_longue_repetition_brin", weight=0)
@pytest.mark.parametrize(("brin", "attendu"), [(BRIN, 3), ("CAT", 0)])
def test_repetition(student, brin, attendu):
    """Renvoie les deux valeurs données dans l'énoncé."""
    close(student.plus_longue_repetition_brin(brin), attendu)
