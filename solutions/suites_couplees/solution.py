ENTIER = 3  # vary: 3, 5, 6
RANG = 9  # vary: 5, 7, 9
RESULTAT = (1 - ENTIER) ** RANG  # vary
assert RESULTAT > -20000  # vary


def couple_theon(d, n):
    a, b = 1, 0
    for k in range(n):  # blank
        a, b = a + d * b, a + b  # blank
    return a, b


def terme_ordre_deux(d, x0, x1, n):
    x, y = x0, x1
    for k in range(n):  # blank
        x, y = y, 2 * y + (d - 1) * x  # blank
    return x  # blank


def mystere(d, n):
    x = terme_ordre_deux(d, 1, 1, n)
    y = terme_ordre_deux(d, 0, 1, n)
    return x**2 - d * y**2


valeur_mystere_theon = RESULTAT  # blank


def fraction_theon(d, eps):
    n = 1  # blank
    a, b = couple_theon(d, n)
    while abs((a / b) ** 2 - d) > eps:  # blank
        n = n + 1
        a, b = couple_theon(d, n)
    return a, b
