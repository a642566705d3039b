# %% Les liaisons d'un archipel
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un archipel compte n îles, numérotées de 0 à n - 1, avec 2 ≤ n ≤ 10. Une liaison
# maritime relie deux îles distinctes, dans les deux sens ; deux îles sont reliées par
# une liaison au plus. Le réseau est donc un graphe non orienté. On le décrit par la
# liste `liaisons`, éventuellement vide, où chaque liaison figure une seule fois, sous
# la forme `[i, j]` ou `[j, i]`. Voici un réseau inventé de six îles.
#
#     liaisons = [[0, 1], [0, 2], [1, 2], [3, 1], [2, 3], [3, 4], [5, 4]]
#
# La matrice d'adjacence A a ses lignes et ses colonnes numérotées de 0 à n - 1. Son
# coefficient d'indice (i, j) vaut 1 si une liaison relie i et j, et 0 sinon.
#
# Pour k ∈ ℕ, un trajet de longueur k de i à j est une suite (s_0, ..., s_k) d'îles, pas
# forcément distinctes, avec s_0 = i et s_k = j, où deux îles consécutives sont toujours
# reliées par une liaison. On rappelle que le coefficient d'indice (i, j) de A^k est le
# nombre de ces trajets, avec A⁰ = I_n. Le réseau est connexe si, de toute île, un
# trajet mène à toute autre.
#
# Les matrices sont des tableaux numpy : `len(A)` vaut n, `np.dot(A, B)` est le produit
# AB, `al.matrix_power(A, k)` est A^k, `np.eye(n)` est I_n et `np.min(A)` est le plus
# petit coefficient de A. On pourra utiliser les fonctions des questions précédentes,
# même sans avoir su les écrire.

import numpy as np
import numpy.linalg as al


# %% Question 1
# Partie I. Compter les trajets
# =============================
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `matrice_archipel`, qui prend en arguments n et la liste
# `liaisons`, et renvoie la matrice d'adjacence du réseau.

def matrice_archipel(n, liaisons):
    A = ____
    for liaison in liaisons:
        i, j = liaison[0], liaison[1]
        A[i, j] = 1
        ____
    return A


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Pour le réseau de l'exemple, que vaut `al.matrix_power(A, 3)[1, 3]` ? Trouver ce
# nombre à la main, par exemple sur la figure, et l'affecter à la variable
# `coefficient_archipel`.

coefficient_archipel = ____


# %% Question 3
# Question 3
# ----------
#
# On revient au cas général. Montrer que, s'il existe un trajet de i à j, il en existe
# un de longueur au plus n - 1. En déduire que le réseau est connexe si et seulement si
# tous les coefficients de la matrice S = I_n + A + ···+A^{n-1} sont strictement
# positifs.
#
# Réponse à rédiger.


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# Compléter la fonction `traversees_minimales`, qui prend en arguments la matrice
# d'adjacence `A` et deux îles i et j, et renvoie la plus petite longueur d'un trajet de
# i à j, ou -1 s'il n'existe aucun trajet. Elle renvoie donc 0 si i = j. Dans l'exemple,
# elle renvoie 4 pour les îles 0 et 5.

def traversees_minimales(A, i, j):
    n = len(A)
    P = np.eye(n)
    for k in ____:
        if ____:
            return k
        P = ____
    return -1


# %% Question 5
# Partie II. La solidité du réseau
# ================================
#
# Question 5 (2 points)
# ---------------------
#
# Écrire une fonction `archipel_connexe(A)`, qui prend en argument la matrice
# d'adjacence d'un réseau, et renvoie `True` s'il est connexe, `False` sinon.

def archipel_connexe(A):
    ____


# %% Question 6
# Question 6 (2,5 points)
# -----------------------
#
# On suppose le réseau connexe. Une liaison est vitale si le réseau cesse de l'être
# lorsqu'on supprime cette seule liaison. Compléter la fonction `liaisons_vitales`, qui
# prend en arguments n et `liaisons`, et renvoie la liste des liaisons vitales,
# éventuellement vide. L'ordre des liaisons, comme celui des deux îles d'une liaison,
# est libre.

def liaisons_vitales(n, liaisons):
    vitales = []
    for liaison in liaisons:
        autres = [x for x in liaisons if ____]
        if ____:
            vitales.append(liaison)
    return vitales
