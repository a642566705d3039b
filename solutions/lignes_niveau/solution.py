import numpy as np
import matplotlib.pyplot as plt

BASE = 4  # vary: 4, 5, 6
COEF = 2  # vary: 2, 3
DOUBLE = 2 * COEF  # vary
PENTE = (12 + 16 * COEF) * (COEF - 1)  # vary


def altitude(x, y):
    return BASE + 3 * x - x**3 - (COEF * y - x) ** 2


def grille_altitudes(X, Y):
    n, p = len(Y), len(X)
    Z = np.zeros((n, p))  # blank: (n, p)
    for i in range(n):
        for j in range(p):
            Z[i, j] = altitude(X[j], Y[i])  # blank
    return Z


def tracer_ligne_niveau(c, a, b):
    x = np.linspace(a, b, 100)
    r = np.sqrt(BASE + 3 * x - x**3 - c)
    plt.plot(x, (x + r) / COEF)  # blank: x, (x + r) / COEF
    plt.plot(x, (x - r) / COEF)  # blank: x, (x - r) / COEF
    plt.show()


def gradient_massif(x, y):
    d1 = 3 - 3 * x**2 + 2 * (COEF * y - x)  # blank
    d2 = -DOUBLE * (COEF * y - x)  # blank
    return d1, d2


pente_mystere_massif = PENTE  # blank


def sentier_horizontal(x, y, h, n):
    for k in range(n):
        u, v = gradient_massif(x, y)
        norme = np.sqrt(u**2 + v**2)
        x = x + h * v / norme
        y = y - h * u / norme
    return x, y
