import numpy as np
import matplotlib.pyplot as plt


def repartition_attentes(x, t):
    c = 0
    for v in x:
        if v <= t:
            c = c + 1
    return c / len(x)


def frequences_attentes(x):
    n = len(x)
    y = np.sort(x)
    V, P = [y[0]], [1 / n]
    for i in range(1, n):
        if y[i] == V[-1]:  # blank
            P[-1] = P[-1] + 1 / n  # blank
        else:
            V.append(y[i])  # blank: y[i]
            P.append(1 / n)  # blank: 1 / n
    return V, P


def batons_attentes(x):
    V, P = frequences_attentes(x)
    plt.bar(V, P)
    plt.show()


def mystere():
    x = np.array([3, 0, 12, 5, 3, 0, 9, 3, 1, 7])
    s = 0
    for k in range(60):
        s = s + 1 - repartition_attentes(x, k)
    return s


aire_mystere_attentes = 4.3  # blank


def ecart_modele_attentes(x, m):
    V, P = frequences_attentes(x)
    D = 0
    for k in range(len(V)):
        F = 1 - np.exp(-V[k] / m)  # blank
        apres = repartition_attentes(x, V[k])
        avant = apres - P[k]  # blank
        D = np.max([D, np.abs(avant - F), np.abs(apres - F)])  # blank
    return D
