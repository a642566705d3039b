# %% Puissances d'une matrice de production
# Numéro du sujet, à ne pas effacer : [puissances_matrices 1-1-1-SUJ]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une filière industrielle compte n ≥ 1 secteurs, numérotés de 0 à n - 1. Pour produire
# un euro de son bien, le secteur j consomme a euros de ce même bien et, si j < n - 1, b
# euros du bien de son fournisseur, le secteur j + 1. On résume ces échanges par la
# matrice A de ℳ_n(ℝ) dont les coefficients diagonaux valent a, dont les coefficients
# situés juste en dessous de la diagonale valent b, et dont tous les autres sont nuls.
# Pour n = 3,
#
#         ⎛ a  0  0 ⎞
#     A = ⎜ b  a  0 ⎟.
#         ⎝ 0  b  a ⎠
#
# Pour livrer une commande, représentée par une matrice colonne D, il faut produire D,
# mais aussi les biens AD que consomme cette production, puis les biens A²D que consomme
# la précédente, et ainsi de suite. On s'intéresse donc aux puissances de A et à leurs
# sommes.
#
# Les matrices sont représentées par des tableaux numpy, dont les lignes et les colonnes
# sont numérotées à partir de 0, et I désigne la matrice identité. On pourra utiliser
# les fonctions des questions précédentes, même sans avoir su les écrire.

import numpy as np
import numpy.linalg as al


# %% Question 1
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `matrice_filiere(n, a, b)`, qui renvoie la matrice A, pour des
# réels a et b quelconques.

def matrice_filiere(n, a, b):
    A = np.zeros((n, n))
    for i in range(n):
        A[i, i] = a
    for j in ____:
        ____
    return A


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Compléter la fonction `puissance_par_produits(M, k)`, qui prend une matrice carrée M
# quelconque et un entier k ≥ 0, et renvoie M^k. Dans cette question, on n'utilisera pas
# `al.matrix_power`.

def puissance_par_produits(M, k):
    n = np.shape(M)[0]
    P = ____
    for i in ____:
        P = ____
    return P


# %% Question 3
# Question 3 (1 point)
# --------------------
#
# Que renvoie l'expression `puissance_par_produits(matrice_filiere(4, 2, 3), 5)[2, 0]` ?
# Répondre sans machine : on pourra écrire A = aI + bN, où N a des 1 juste en dessous de
# la diagonale et des 0 ailleurs, et appliquer la formule du binôme. Affecter le
# résultat à la variable `coefficient_filiere`.

coefficient_filiere = ____


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# Compléter la fonction `somme_puissances_matrice(M, k)`, qui prend une matrice carrée M
# quelconque et un entier k ≥ 0, et renvoie la matrice I + M + M² + ···+M^k.

def somme_puissances_matrice(M, k):
    S = np.zeros(np.shape(M))
    for i in ____:
        S = ____
    return S


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# On suppose que a et b sont positifs ou nuls, avec a + b < 1. On admet que I - A est
# alors inversible, et que chaque coefficient de S_k = I + A + ···+A^k tend, quand k
# tend vers +∞, vers le coefficient correspondant de L = (I - A)^{-1}, appelée matrice
# de Leontief : la production totale nécessaire est LD.
#
# Compléter la fonction `rang_leontief(n, a, b, eps)`, qui renvoie le plus petit entier
# k ≥ 0 tel que tous les coefficients de L - S_k soient, en valeur absolue, inférieurs
# ou égaux au réel ε > 0. On rappelle que `al.inv(M)` est l'inverse de M, et `np.max(M)`
# son plus grand coefficient.

def rang_leontief(n, a, b, eps):
    A = matrice_filiere(n, a, b)
    L = ____
    k = 0
    while ____:
        k = k + 1
    return k
