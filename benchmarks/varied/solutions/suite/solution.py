# Les paramètres
DEBUT = 1  # vary: range(1, 12)
RAISON = 2  # vary: 2, 3, 5, -2
PAS = 1  # vary: -3, -1, 1, 4
assert RAISON * DEBUT + PAS != DEBUT  # vary


def terme(n):
    u = DEBUT  # blank
    for k in range(n):
        u = RAISON * u + PAS  # blank
    return u


U3 = terme(3)  # vary
u3 = U3


def rang(a):
    n, u = 0, DEBUT
    while abs(u) <= a:  # blank
        n, u = n + 1, RAISON * u + PAS  # blank: RAISON * u + PAS
    return n
