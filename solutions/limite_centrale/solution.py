import numpy as np
import numpy.random as rd
import scipy.special as sp

MINI = 5  # vary: 2, 5
LARGEUR = 18  # vary: 6, 18, 24
MAXI = MINI + LARGEUR  # vary
MOYENNE = MINI + LARGEUR // 2  # vary
VARIANCE = LARGEUR**2 // 12  # vary
ECART = {6: 60, 18: 90, 24: 180}[LARGEUR]  # vary
TABLE = {6: 0.9772, 18: 0.8413, 24: 0.9332}[LARGEUR]  # vary
LIMITE = round(2 * (1 - TABLE), 4)  # vary


def simul_charge_reduite(n):
    s = 0
    for k in range(n):
        s = s + MINI + LARGEUR * rd.random()  # blank
    return (s - MOYENNE * n) / np.sqrt(VARIANCE * n)  # blank


limite_mystere_camion = LIMITE  # blank


def risque_surcharge(n, c):
    z = (c - MOYENNE * n) / np.sqrt(VARIANCE * n)  # blank
    return 1 - sp.ndtr(z)  # blank: 1 - sp.ndtr(z)


def nombre_maximal_colis(c, alpha):
    n = 0
    while risque_surcharge(n + 1, c) <= alpha:
        n = n + 1
    return n


def simul_pesees_camion(n, v, N):
    s = np.sqrt(VARIANCE * n + v)  # blank
    return rd.normal(MOYENNE * n, s, N)  # blank
