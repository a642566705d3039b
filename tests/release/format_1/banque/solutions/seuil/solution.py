def terme(n):
    u = 1
    for k in range(n):  # blank
        u = 2 * u + 1  # blank
    return u


valeur = 15  # blank


def seuil(a):
    n = 0
    while terme(n) < a:  # blank
        n = n + 1
    return n  # blank
