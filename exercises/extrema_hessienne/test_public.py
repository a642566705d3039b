import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question


@question("gradient_four", weight=0)
@pytest.mark.parametrize("x", [-1, 0])
def test_points_critiques(student, x):
    """Le gradient est nul en A et en O."""
    close(student.gradient_four(x, x), (0, 0))


@question("hessienne_four", weight=0)
def test_symetrie(student):
    """La hessienne en (1, 2) est une matrice symétrique d'ordre 2."""
    H = np.array(student.hessienne_four(1, 2))
    assert H.shape == (2, 2)
    close(H[0, 1], H[1, 0])


@question("nature_point_critique", weight=0)
@pytest.mark.parametrize(
    ("H", "nature"), [([[2, 1], [1, 2]], "minimum"), ([[1, 2], [2, 1]], "col")]
)
def test_exemples(student, H, nature):
    """Reconnaît un minimum local et un col."""
    assert student.nature_point_critique(np.array(H)) == nature


@question("descente_four", weight=0)
def test_vers_a(student):
    """Partie de (-1, 0), la descente s'arrête près de A."""
    x, y, _ = student.descente_four(-1, 0, 0.005, 0.0001)
    close((x, y), (-1, -1), abs=0.005)
