import numpy as np
import numpy.linalg as al

DIAGONALE = 2  # vary: 2, 3
DESSOUS = 3  # vary: 3, 5
EXPOSANT = 5  # vary: 5, 6
COEFFICIENT = EXPOSANT * (EXPOSANT - 1) // 2 * DIAGONALE ** (EXPOSANT - 2) * DESSOUS**2  # vary
assert DIAGONALE != DESSOUS  # vary


def matrice_filiere(n, a, b):
    A = np.zeros((n, n))
    for i in range(n):
        A[i, i] = a
    for j in range(n - 1):  # blank
        A[j + 1, j] = b  # blank: A[j + 1, j] = b
    return A


def puissance_par_produits(M, k):
    n = np.shape(M)[0]
    P = np.eye(n)  # blank
    for i in range(k):  # blank
        P = np.dot(P, M)  # blank
    return P


coefficient_filiere = COEFFICIENT  # blank


def somme_puissances_matrice(M, k):
    S = np.zeros(np.shape(M))
    for i in range(k + 1):  # blank
        S = S + puissance_par_produits(M, i)  # blank
    return S


def rang_leontief(n, a, b, eps):
    A = matrice_filiere(n, a, b)
    L = al.inv(np.eye(n) - A)  # blank
    k = 0
    while np.max(L - somme_puissances_matrice(A, k)) > eps:  # blank
        k = k + 1
    return k
