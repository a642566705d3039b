import pytest

from grader.checks import close

question = pytest.mark.question

EXEMPLE = [[10, 200, 90], [40, 128, 255]]


@question("miroir_du_cliche", weight=0)
def test_miroir(student):
    """Renvoie l'image symétrique de l'exemple."""
    close(student.miroir_du_cliche(EXEMPLE), [[90, 200, 10], [255, 128, 40]])


@question("seuiller_cliche", weight=0)
def test_seuil(student):
    """Applique le seuil 128 à l'exemple."""
    close(student.seuiller_cliche(EXEMPLE, 128), [[0, 255, 0], [0, 255, 255]])


@question("flouter_cliche", weight=0)
def test_flou(student):
    """Floute l'exemple."""
    close(student.flouter_cliche(EXEMPLE), [[94, 120, 168], [94, 120, 168]])


@question("cadre_de_la_piece", weight=0)
def test_cadre(student):
    """Renvoie le cadre donné dans l'énoncé."""
    close(student.cadre_de_la_piece([[0, 255, 0], [0, 255, 255]]), [0, 1, 1, 2])
