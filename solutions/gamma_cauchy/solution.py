import numpy as np
import numpy.random as rd


def simul_instants_impacts(k, n, lam):
    s = rd.gamma(k) / lam  # blank
    t = s + rd.gamma(n - k) / lam  # blank
    return s, t


def simul_abscisses_impacts(c, d, n):
    theta = np.pi * (rd.random(n) - 0.5)  # blank
    return c + d * np.sin(theta) / np.cos(theta)  # blank


def moyennes_successives_impacts(x):
    return np.cumsum(x) / np.arange(1, len(x) + 1)


def succes_mediane_impacts(c, d, n, eps, N):
    succes = 0
    for k in range(N):
        x = simul_abscisses_impacts(c, d, n)
        if np.abs(np.median(x) - c) <= eps:  # blank(2)
            succes = succes + 1
    return succes / N  # blank
