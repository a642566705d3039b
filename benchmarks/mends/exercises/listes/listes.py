# %% Listes, tuples et tris
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Les dix questions sont indépendantes. On n'utilisera ni `sort` ni `sorted`.


# %% Question 1
# Question 1 (1 point)
# --------------------
#
# Écrire `position(L, x)`, qui renvoie le plus petit indice auquel on peut insérer `x`
# dans la liste croissante `L` pour qu'elle reste croissante. Ainsi,
# `position([2, 5, 5, 8], 5)` vaut `1`.

def position(L, x):
    ____


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Écrire `sans_doublons(L)`, qui renvoie la liste des éléments de `L` dans l'ordre, en
# ne gardant que la première occurrence de chacun. Ainsi,
# `sans_doublons([3, 1, 3, 2, 1])` vaut `[3, 1, 2]`.

def sans_doublons(L):
    ____


# %% Question 3
# Question 3 (1 point)
# --------------------
#
# Les matchs d'une équipe sont donnés par un tuple de couples (buts marqués, buts
# encaissés). Écrire `bilan(matchs)`, qui renvoie le triplet des nombres de victoires,
# de matchs nuls et de défaites. Ainsi, `bilan(((2, 0), (1, 1), (3, 2)))` vaut
# `(2, 1, 0)`.

def bilan(matchs):
    ____


# %% Question 4
# Question 4 (1 point)
# --------------------
#
# Écrire `tri_par_age(personnes)`, qui reçoit une liste de couples (prénom, âge) et
# renvoie la liste de ces couples par âge croissant. Les personnes de même âge restent
# dans leur ordre initial.

def tri_par_age(personnes):
    ____


# %% Question 5
# Question 5 (1 point)
# --------------------
#
# Écrire `plus_grands(L, k)`, qui renvoie la liste décroissante des k ≥ 0 plus grands
# éléments de la liste d'entiers `L`, répétitions comprises. Si `L` a moins de k
# éléments, on les prend tous. Ainsi, `plus_grands([4, 9, 1, 9], 3)` vaut `[9, 9, 4]`.

def plus_grands(L, k):
    ____


# %% Question 6
# Question 6 (1 point)
# --------------------
#
# Écrire une fonction récursive `somme_chiffres(n)`, qui renvoie la somme des chiffres
# de l'entier naturel `n` écrit en base dix. Ainsi, `somme_chiffres(407)` vaut `11`.

def somme_chiffres(n):
    ____


# %% Question 7
# Question 7 (1 point)
# --------------------
#
# Les éléments de la liste `L` sont des entiers ou des listes de même nature. Écrire une
# fonction récursive `aplatir(L)`, qui renvoie la liste de tous les entiers rencontrés,
# de gauche à droite. Ainsi, `aplatir([1, [2, [3]], 4])` vaut `[1, 2, 3, 4]`.

def aplatir(L):
    ____


# %% Question 8
# Question 8 (1 point)
# --------------------
#
# Écrire `fusion(A, B)`, qui renvoie la liste croissante formée de tous les éléments des
# deux listes croissantes `A` et `B`, répétitions comprises. Ainsi,
# `fusion([1, 4], [2, 4])` vaut `[1, 2, 4, 4]`.

def fusion(A, B):
    ____


# %% Question 9
# Question 9 (1 point)
# --------------------
#
# Une plage est une suite maximale d'éléments consécutifs égaux. Écrire `plages(L)`, qui
# renvoie la liste des couples (valeur, longueur) des plages de `L`, dans l'ordre.
# Ainsi, `plages([7, 7, 2, 7])` vaut `[(7, 2), (2, 1), (7, 1)]`.

def plages(L):
    ____


# %% Question 10
# Question 10 (1 point)
# ---------------------
#
# Écrire `plus_longue_montee(L)`, qui renvoie la longueur de la plus longue suite
# strictement croissante d'éléments consécutifs de `L`, et `0` si `L` est vide. Ainsi,
# `plus_longue_montee([5, 1, 3, 4, 4])` vaut `3`.

def plus_longue_montee(L):
    ____
