FACTURES = 10  # vary: 10, 11, 12
CHOISIES = 4  # vary: 2, 4


def nombre_reglements(montants, s, k):
    if k == len(montants):
        if s == 0:  # blank
            return 1  # blank
        return 0  # blank
    avec = nombre_reglements(montants, s - montants[k], k + 1)  # blank
    sans = nombre_reglements(montants, s, k + 1)  # blank
    return avec + sans  # blank


REGLEMENTS = nombre_reglements([20] * FACTURES, 20 * CHOISIES, 3)  # vary
AVEC_TOUTES = nombre_reglements([20] * FACTURES, 20 * CHOISIES, 0)  # vary
AVEC_UNE_DE_MOINS = nombre_reglements([20] * FACTURES, 20 * CHOISIES, 4)  # vary
nb_reglements_egaux = REGLEMENTS  # blank


def ecart_deux_virements(montants):
    total = sum(montants)
    s = total // 2
    while nombre_reglements(montants, s, 0) == 0:  # blank
        s = s - 1
    return total - 2 * s  # blank


def totaux_factures_restantes(montants):
    n = len(montants)
    R = [0] * (n + 1)
    for i in range(n):
        k = n - 1 - i
        R[k] = montants[k] + R[k + 1]  # blank
    return R


def liste_reglements(montants, s):
    R = totaux_factures_restantes(montants)
    reglements, choix = [], []

    def explorer(k, reste):
        if reste < 0 or reste > R[k]:  # blank
            return
        if k == len(montants):
            reglements.append(choix[:])  # blank
        else:
            choix.append(k)
            explorer(k + 1, reste - montants[k])  # blank
            choix.pop()  # blank
            explorer(k + 1, reste)  # blank

    explorer(0, s)
    return reglements
