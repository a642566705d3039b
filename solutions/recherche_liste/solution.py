RECORD = 520  # vary: 460, 480, 520, 540, 560, 580
PLIS = [RECORD - 210, RECORD, RECORD - 90, 810, RECORD + 130, 810, RECORD + 40]  # vary


def gagnant_enchere(offres):
    gagnant = 0
    for i in range(1, len(offres)):
        if offres[i] > offres[gagnant]:  # blank
            gagnant = i  # blank
    return gagnant


def prix_hatif(offres):
    a, b = 0, 0
    for x in offres:
        if x > a:
            b = a
            a = x
    return b


resultat_prix_hatif = RECORD  # blank


def second_prix_enchere(offres):
    premier, second = 0, 0
    for x in offres:
        if x > premier:
            second = premier  # blank(1/2)
            premier = x
        elif x > second:  # blank
            second = x  # blank(1/2)
    return second


def rang_dans_archives(T, p):
    g, d = 0, len(T)
    while g < d:
        m = (g + d) // 2  # blank
        if T[m] < p:  # blank(2)
            g = m + 1
        else:
            d = m
    return g  # blank


def offres_dans_fourchette(T, a, b):
    return rang_dans_archives(T, b + 1) - rang_dans_archives(T, a)
