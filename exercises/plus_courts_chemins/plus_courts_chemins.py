# %% Où construire la caserne ?
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une vallée compte n ≥ 2 villages, numérotés de 0 à n - 1. On cherche celui où
# construire une caserne de pompiers. Le réseau routier est un graphe orienté pondéré,
# décrit par un tableau numpy `P` de n lignes et n colonnes : `P[i, j]` est la durée, en
# minutes, de la route qui mène directement de i à j. C'est un entier strictement
# positif si cette route existe, et 0 sinon ; en particulier, `P[i, i]` vaut 0. Du fait
# des pentes et des sens uniques, `P[i, j]` et `P[j, i]` peuvent différer. On suppose
# que, de tout village, on peut atteindre tous les autres.
#
# Voici la matrice d'un réseau inventé de cinq villages :
#
#         ⎛ 0  9  0   2  0 ⎞
#         ⎜ 4  0  3   0  0 ⎟
#     P = ⎜ 0  0  0   0  1 ⎟.
#         ⎜ 0  6  12  0  3 ⎟
#         ⎝ 7  1  0   0  0 ⎠
#
# On rappelle que `len(P)` vaut n et que `np.inf` représente +∞ : il est supérieur à
# tout nombre. Les fonctions `min` et `max` s'appliquent à deux nombres ou à une liste.
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.

import numpy as np


# %% Question 1
# Partie I. Durée d'un trajet
# ===========================
#
# Question 1 (2 points)
# ---------------------
#
# Un trajet est une liste non vide de villages, à parcourir dans l'ordre. Compléter la
# fonction `duree_trajet_villages`, qui renvoie la durée totale de `trajet`, ou `np.inf`
# s'il manque une route entre deux villages consécutifs. Un trajet réduit à un village
# dure 0 minute. Dans l'exemple, le trajet `[0, 1, 2]` dure 12 minutes, et le trajet
# `[0, 2]` a une durée infinie.

def duree_trajet_villages(P, trajet):
    duree = 0
    for k in ____:
        etape = ____
        if etape == 0:
            return np.inf
        duree = ____
    return duree


# %% Question 2
# Partie II. L'algorithme de Dijkstra
# ===================================
#
# Un village de départ étant fixé, on tient à jour deux listes de longueur n : `d[v]`
# est la plus courte durée connue pour aller du départ à v, et le booléen `traite[v]`
# indique si v a été traité. Au début, aucun village n'est traité, et `d[v]` vaut 0 pour
# le départ, +∞ pour les autres. On répète alors n fois :
#
# - choisir, parmi les villages non traités, un village s tel que `d[s]` soit minimal,
#   et le déclarer traité ;
# - pour chaque route menant de s à un village v, remplacer `d[v]` par la durée obtenue
#   en allant à s puis en prenant cette route, si cette durée est plus courte.
#
# On admet qu'à la fin, `d[v]` est la durée minimale d'un trajet du départ à v.
#
# Question 2 (1 point)
# --------------------
#
# On applique l'algorithme au réseau de l'exemple, en partant du village 0. Donner comme
# valeur à la variable `ordre_villages_traites` la liste des cinq villages, dans l'ordre
# où ils sont traités.

ordre_villages_traites = ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Compléter la fonction `prochain_village`, qui prend en arguments les listes `d` et
# `traite`, et renvoie, sans les modifier, le numéro du village non traité dont la durée
# connue est minimale ; en cas d'égalité, elle renvoie le plus petit numéro. On suppose
# qu'au moins un village non traité a une durée connue finie.

def prochain_village(d, traite):
    village, minimum = 0, np.inf
    for v in range(len(d)):
        if ____:
            village, minimum = ____
    return village


# %% Question 4
# Question 4 (3 points)
# ---------------------
#
# Compléter la fonction `durees_dijkstra`, qui prend en arguments la matrice `P` et le
# numéro `depart` d'un village, et renvoie la liste `d` obtenue à la fin de
# l'algorithme.

def durees_dijkstra(P, depart):
    n = len(P)
    d = [np.inf] * n
    traite = [False] * n
    ____
    for k in range(n):
        s = ____
        ____
        for v in range(n):
            if ____:
                d[v] = ____
    return d


# %% Question 5
# Partie III. Le choix du village
# ===============================
#
# Question 5 (2 points)
# ---------------------
#
# Le délai d'intervention d'un village c est la plus grande des durées minimales des
# trajets qui vont de c aux autres villages. Compléter la fonction `village_caserne`,
# qui prend en argument la matrice `P` et renvoie le numéro du village dont le délai
# d'intervention est le plus petit ; en cas d'égalité, elle renvoie le plus petit
# numéro.

def village_caserne(P):
    village, minimum = 0, np.inf
    for c in range(len(P)):
        delai = ____
        if ____:
            village, minimum = ____
    return village
