import numpy as np
import numpy.random as rd

RETARD = 4  # vary: 3, 4, 5, 6, 8
RISQUE = RETARD**2 / 100  # vary


def simul_estimateurs_navette(theta, n):
    X = theta + rd.exponential(RETARD, n)  # blank
    return np.mean(X) - RETARD, np.min(X)  # blank


def biais_risque_empiriques(w, theta):
    erreurs = w - theta
    return np.mean(erreurs), np.mean(erreurs**2)


risque_mystere_navette = RISQUE  # blank


def intervalle_moyenne_navette(X, alpha):
    n = len(X)
    T = np.mean(X) - RETARD
    a = RETARD / np.sqrt(n * alpha)  # blank
    return T - a, T + a


def intervalle_minimum_navette(X, alpha):
    U = np.min(X)
    b = -RETARD * np.log(alpha) / len(X)
    return U - b, U
