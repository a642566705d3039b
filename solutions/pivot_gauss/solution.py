import numpy as np

MILIEU = 6  # vary: 4, 6, 8
SECOND = 9  # vary: 9, 11, 13
LIGNE = [0, MILIEU - 2, SECOND - 4]  # vary


def mystere():
    M = np.array([[2, 3, 7], [1, MILIEU, SECOND]])
    M[1] = M[1] - M[0] / 2
    L = M[0]
    M[0] = M[1]
    M[1] = L
    return M


matrice_mystere_pivot = [LIGNE, LIGNE]  # blank


def echanger_lignes_pivot(M, i, j):
    L = np.copy(M[i])
    M[i] = M[j]
    M[j] = L


def choisir_ligne_pivot(M, j):
    n = np.shape(M)[0]
    p = j
    for i in range(j + 1, n):  # blank
        if np.abs(M[i, j]) > np.abs(M[p, j]):  # blank
            p = i  # blank
    return p


def echelonner_coffrets(M):
    n = np.shape(M)[0]
    T = 1.0 * M  # blank
    for j in range(n):
        p = choisir_ligne_pivot(T, j)  # blank
        echanger_lignes_pivot(T, j, p)
        for i in range(j + 1, n):  # blank
            T[i] = T[i] - T[i, j] / T[j, j] * T[j]  # blank
    return T


def remontee_coffrets(T):
    n = np.shape(T)[0]
    X = np.zeros(n)
    for k in range(n):
        i = n - 1 - k
        s = T[i, n]
        for j in range(i + 1, n):
            s = s - T[i, j] * X[j]
        X[i] = s / T[i, i]
    return X
