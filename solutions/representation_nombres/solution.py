FROID = 85  # vary: 85, 91, 77
EXPOSANT = 20  # vary: 20, 16, 23


def mesure_du_mot(mot):
    u = 0
    for b in mot:
        u = 2 * u + b
    if mot[0] == 1:
        return u - 2 ** len(mot)
    return u


def mot_de_la_mesure(x, n):
    u = x
    if x < 0:
        u = x + 2**n  # blank
    mot = []
    for k in range(n):
        mot = [u % 2] + mot  # blank
        u = u // 2  # blank
    return mot


somme_lue_station = 186 - FROID  # blank


def bits_de_la_duree(p, q, n):
    bits = []
    r = p  # blank
    for k in range(n):
        bits.append(2 * r // q)  # blank: 2 * r // q
        r = 2 * r % q  # blank
    return bits


def divisions_du_pas(t):
    h, k = 1.0, 0
    while t + h != t:
        h, k = h / 2, k + 1
    return k


nb_divisions_horloge = 53 - EXPOSANT  # blank
