import numpy as np
import numpy.linalg as al


def matrice_archipel(n, liaisons):
    A = np.zeros((n, n))  # blank
    for liaison in liaisons:
        i, j = liaison[0], liaison[1]
        A[i, j] = 1
        A[j, i] = 1  # blank: A[j, i] = 1
    return A


coefficient_archipel = 6  # blank


def traversees_minimales(A, i, j):
    n = len(A)
    P = np.eye(n)
    for k in range(n):  # blank
        if P[i, j] > 0:  # blank
            return k
        P = np.dot(P, A)  # blank
    return -1


def archipel_connexe(A):
    n = len(A)
    S = np.zeros((n, n))
    for k in range(n):
        S = S + al.matrix_power(A, k)
    return np.min(S) > 0


def liaisons_vitales(n, liaisons):
    vitales = []
    for liaison in liaisons:
        autres = [x for x in liaisons if x != liaison]  # blank: x != liaison
        if not archipel_connexe(matrice_archipel(n, autres)):  # blank(2)
            vitales.append(liaison)
    return vitales
