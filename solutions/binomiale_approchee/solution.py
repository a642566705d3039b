import numpy as np
import scipy.special as sp
import matplotlib.pyplot as plt


def binomiale_reponses(n, p):
    b = np.zeros(n + 1)
    b[0] = (1 - p) ** n  # blank
    for k in range(n):
        b[k + 1] = b[k] * (n - k) / (k + 1) * p / (1 - p)  # blank(2)
    return b


def poisson_reponses(n, p):
    c = np.zeros(n + 1)
    c[0] = np.exp(-n * p)
    for k in range(n):
        c[k + 1] = c[k] * n * p / (k + 1)
    return c


def gauss_reponses(n, p):
    m = n * p
    s = np.sqrt(n * p * (1 - p))  # blank
    g = np.zeros(n + 1)
    for k in range(n + 1):
        g[k] = sp.ndtr((k + 0.5 - m) / s) - sp.ndtr((k - 0.5 - m) / s)  # blank(2)
    return g


def batons_reponses(n, p):
    x = np.arange(n + 1)  # blank
    plt.bar(x, binomiale_reponses(n, p))  # blank: x, binomiale_reponses(n, p)
    plt.plot(x, poisson_reponses(n, p), "ko")  # blank: x, poisson_reponses(n, p)
    plt.show()


def ecart_cumule_reponses(U, V):
    return np.max(np.abs(np.cumsum(U) - np.cumsum(V)))
