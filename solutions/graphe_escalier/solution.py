import numpy as np
import matplotlib.pyplot as plt

SEUIL = 2  # vary: 2, 3
PALIER = 10  # vary: 9, 10, 11, 12
SOMME = SEUIL + PALIER  # vary
PRODUIT = SEUIL * PALIER  # vary
TOTAL = SEUIL + (20 - SEUIL) * PALIER  # vary


def evolution_abonnes(x):
    return SOMME * x**2 / (x**2 + PRODUIT)


def tracer_courbe_abonnes(m):
    x = np.linspace(0, m, 100)  # blank: 0, m
    plt.plot(x, evolution_abonnes(x))  # blank: x, evolution_abonnes(x)
    plt.plot(x, x, "--")  # blank: x, x
    plt.show()


def escalier_abonnes(a, n):
    X, Y = [a], [0]
    u = a
    for k in range(n):  # blank
        v = evolution_abonnes(u)
        X = X + [u, v]  # blank: [u, v]
        Y = Y + [v, v]  # blank: [v, v]
        u = v  # blank
    return X, Y


def mystere():
    s = 0
    for a in range(1, 21):
        u = a
        for k in range(100):
            u = evolution_abonnes(u)
        s = s + u
    return s


total_mystere_abonnes = TOTAL  # blank


def duree_campagne_abonnes(a, c):
    v = a
    n = 0
    while v <= SEUIL:
        v = evolution_abonnes(v) + c
        n = n + 1
    return n
