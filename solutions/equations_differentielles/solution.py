import numpy as np
import numpy.linalg as al

DEPART = 4  # vary: 3, 4, 5
CIBLE = 20  # vary: DEPART + 16, DEPART + 24, DEPART + 32
RESULTAT = CIBLE + (CIBLE - DEPART) / 8  # vary


def euler_budget_marque(f, y0, T, n):
    h = T / n  # blank
    y = y0
    for k in range(n):  # blank
        y = y + h * f(k * h, y)  # blank
    return y


def pente(t, y):
    return 3 * (CIBLE - y)


def mystere():
    return euler_budget_marque(pente, DEPART, 1.5, 3)


budget_mystere_marque = RESULTAT  # blank


def equilibre_budgets_rivaux(A, B):
    return al.solve(A, -B)


def euler_budgets_rivaux(A, B, X0, T, n):
    h = T / n
    X = X0
    Lx, Ly = [X[0]], [X[1]]
    for k in range(n):
        X = X + h * (np.dot(A, X) + B)  # blank(2)
        Lx.append(X[0])  # blank: X[0]
        Ly.append(X[1])  # blank: X[1]
    return Lx, Ly


def budgets_rivaux_stables(A):
    valeurs = al.eig(A)[0]
    return valeurs[0] < 0 and valeurs[1] < 0
