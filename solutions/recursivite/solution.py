# Five binary digits, three of them ones: the same work by hand, and n + 31 calls.
EXPOSANT = 21  # vary: 19, 21, 22, 25, 26, 28


def code_pas_a_pas(a, c, m, x0, n):
    if n == 0:  # blank(1/2)
        return x0
    return (a * code_pas_a_pas(a, c, m, x0, n - 1) + c) % m  # blank


def puissance_maladroite(a, n, m):
    if n == 0:
        return 1
    if n % 2 == 1:
        return (a * puissance_maladroite(a, n - 1, m)) % m
    u = puissance_maladroite(a, n // 2, m)
    v = puissance_maladroite(a, n // 2, m)
    return (u * v) % m


nb_appels_maladroits = EXPOSANT + 31  # blank


def puissance_boitier(a, n, m):
    if n == 0:
        return 1
    r = puissance_boitier(a, n // 2, m)  # blank
    if n % 2 == 0:
        return (r * r) % m  # blank
    return (a * r * r) % m  # blank


def somme_boitier(a, n, m):
    if n == 0:
        return 0
    if n % 2 == 1:
        return (1 + a * somme_boitier(a, n - 1, m)) % m
    k = n // 2
    return ((1 + puissance_boitier(a, k, m)) * somme_boitier(a, k, m)) % m


def code_direct_boitier(a, c, m, x0, n):
    return (puissance_boitier(a, n, m) * x0 + c * somme_boitier(a, n, m)) % m
