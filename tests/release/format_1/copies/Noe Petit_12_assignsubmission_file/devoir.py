def terme(n):
    u = 1
    for k in range(n):
        u = u ** 2 + 17
    return u


valeur = 15


def seuil(a):
    n = 0
    while terme(n) < a:
        n = n + 1
    return n


def somme(n):
    s = 0
    for k in range(1, n + 1):
        s = s + k +
    return s
# Relu ce matin.
