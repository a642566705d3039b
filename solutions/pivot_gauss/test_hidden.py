import numpy as np
import pytest

from grader.checks import Failure, agrees, avoids, is_close, same_effect, short_answer

question = pytest.mark.question

# The only tie between pivots is in a first column, where no rounding can break it. The second
# pivot of the fifth system is not on the row that the starting matrix suggests.
SYSTEMES = [
    [[4, 3]],
    [[2, 3, 7], [1, 6, 9]],
    [[0, 2, 1], [-3, 1, 5]],
    [[-3, 1, 2, 4], [3, 4, 1, 0], [1, 7, -2, 5]],
    [[4, 8, 1, 3], [2, 5, 3, 1], [1, -1, 2, 6]],
    [[1, 2, 0, 3, 1], [2, 4, 1, -1, 0], [-5, 1, 2, 2, 7], [3, -7, 4, 1, -2]],
]
TRIANGLES = [
    [[4, 3]],
    [[2, 3, 7], [0, -4, 9]],
    [[3, 1, -2, 4], [0, 5, 7, 1], [0, 0, 2, -3]],
    [[1, 2, -1, 3, 1], [0, -4, 1, 5, 0], [0, 0, 3, 2, 7], [0, 0, 0, 8, -2]],
]


def entiers(matrices):
    return [np.array(rows) for rows in matrices]


def flottants(matrices):
    return [np.array(rows) / 4 for rows in matrices]


@question("matrice_mystere_pivot")
def test_mystere(student, reference):
    """Donne la matrice que renvoie le programme."""
    short_answer(student["matrice_mystere_pivot"], reference.mystere().tolist())


@question("echanger_lignes_pivot")
def test_echange(student, reference):
    """Échange les deux lignes dans le tableau lui-même."""
    cases = [(1, 0, 1), (3, 2, 0), (3, 1, 1), (5, 1, 3)]
    inputs = [(make(SYSTEMES)[k], i, j) for make in (entiers, flottants) for k, i, j in cases]
    same_effect(student.echanger_lignes_pivot, reference.echanger_lignes_pivot, inputs)


@question("choisir_ligne_pivot", weight=3)
def test_pivot(student, reference):
    """Renvoie la ligne du coefficient de plus grande valeur absolue, à partir de la ligne j."""
    matrices = flottants([SYSTEMES[k] for k in (0, 1, 2, 4, 5)])
    matrices.append(np.array([[1, 9, 8, 0], [-6, -2, 7, 1], [3, 1, -1, 2]]))
    inputs = [(matrix, j) for matrix in matrices for j in range(len(matrix))]
    agrees(student.choisir_ligne_pivot, reference.choisir_ligne_pivot, inputs)


@question("choisir_ligne_pivot", requires="test_pivot")
def test_egalite(student, reference):
    """En cas d'égalité, renvoie le plus petit indice."""
    matrix = np.array([[1, 5, 2, 0], [-4, 3, 1, 1], [4, -3, 6, 2]])
    agrees(student.choisir_ligne_pivot, reference.choisir_ligne_pivot, [(matrix, 0), (matrix, 1)])


@question("echelonner_coffrets", weight=3)
def test_echelon(student, reference):
    """Échelonne un tableau de flottants selon la méthode de l'énoncé."""
    inputs = flottants(SYSTEMES)
    agrees(student.echelonner_coffrets, reference.echelonner_coffrets, inputs, abs=1e-9)


@question("echelonner_coffrets", requires="test_echelon")
def test_echelon_entiers(student, reference):
    """Échelonne un tableau d'entiers sans rien tronquer."""
    inputs = entiers(SYSTEMES)
    agrees(student.echelonner_coffrets, reference.echelonner_coffrets, inputs, abs=1e-9)


@question("echelonner_coffrets", requires="test_echelon")
def test_argument_intact(student):
    """Ne modifie pas le tableau reçu."""
    for matrix in entiers(SYSTEMES[3:4]) + flottants(SYSTEMES[3:4]):
        if not is_close(student.echelonner_coffrets.run(matrix).args[0], matrix):
            raise Failure("Le tableau M a été modifié par l'appel.", behaviour="modified")


@question("remontee_coffrets", weight=3)
def test_remontee(student, reference):
    """Résout un système triangulaire, sans numpy.linalg."""
    agrees(student.remontee_coffrets, reference.remontee_coffrets, flottants(TRIANGLES), abs=1e-9)
    avoids(student.remontee_coffrets, "numpy.linalg.*")


@question("remontee_coffrets", requires="test_remontee")
def test_remontee_entiers(student, reference):
    """Trouve la solution non entière d'un système à coefficients entiers."""
    agrees(student.remontee_coffrets, reference.remontee_coffrets, entiers(TRIANGLES), abs=1e-9)
