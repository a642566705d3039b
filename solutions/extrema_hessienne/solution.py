import numpy as np
import numpy.linalg as al

CREUX = 2  # vary: 2, 3
LIEN = 3  # vary: 2, 3, 4, 5
C1 = 12 * CREUX  # vary
C2 = 12 * (CREUX - 1)  # vary
C3 = 24 * (CREUX - 1)  # vary
C4 = 12 * CREUX - 2 * LIEN  # vary
DOUBLE = 2 * LIEN  # vary


def gradient_four(x, y):
    d1 = 12 * x**3 - C2 * x**2 - C1 * x - DOUBLE * (y - x)  # blank
    d2 = DOUBLE * (y - x)  # blank
    return d1, d2


def hessienne_four(x, y):
    a = 36 * x**2 - C3 * x - C4  # blank
    return np.array([[a, -DOUBLE], [-DOUBLE, DOUBLE]])  # blank: [[a, -DOUBLE], [-DOUBLE, DOUBLE]]


def nature_point_critique(H):
    a, b = al.eig(H)[0]
    if a > 0 and b > 0:
        return "minimum"
    if a < 0 and b < 0:
        return "maximum"
    if a * b < 0:
        return "col"
    return "doute"


def descente_four(x, y, h, eps):
    n = 0
    u, v = gradient_four(x, y)
    while np.sqrt(u**2 + v**2) > eps:  # blank
        x, y = x - h * u, y - h * v  # blank
        u, v = gradient_four(x, y)  # blank: u, v = gradient_four(x, y)
        n = n + 1
    return x, y, n
