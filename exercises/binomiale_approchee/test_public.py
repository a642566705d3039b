import numpy as np
import pytest

from grader.checks import close

question = pytest.mark.question


@question("binomiale_reponses", weight=0)
def test_binomiale(student):
    """Pour n = 2 et p = 0,1, renvoie 0,81 ; 0,18 ; 0,01."""
    close(student.binomiale_reponses(2, 0.1), [0.81, 0.18, 0.01])


@question("poisson_reponses", weight=0)
def test_poisson(student):
    """Pour n = 2 et p = 0,1, renvoie environ 0,819 ; 0,164 ; 0,016."""
    close(student.poisson_reponses(2, 0.1), [0.819, 0.164, 0.016], abs=0.001)


@question("gauss_reponses", weight=0)
def test_gauss(student):
    """Pour n = 2 et p = 0,5, renvoie environ 0,223 ; 0,520 ; 0,223."""
    close(student.gauss_reponses(2, 0.5), [0.223, 0.520, 0.223], abs=0.001)


@question("ecart_cumule_reponses", weight=0)
def test_ecart(student):
    """L'écart entre (0,2 ; 0,2 ; 0,6) et (0,3 ; 0,4 ; 0,3) vaut 0,3."""
    U, V = np.array([0.2, 0.2, 0.6]), np.array([0.3, 0.4, 0.3])
    close(student.ecart_cumule_reponses(U, V), 0.3)
