# %% Le chargement d'un camion
# Numéro du sujet, à ne pas effacer : [limite_centrale 2-2-UAC]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un transporteur charge des colis dans un camion. Leurs masses, en kilogrammes, sont
# des variables aléatoires X_1, X_2, ... indépendantes, de même loi uniforme sur
# [5, 23]. On note m leur espérance et σ leur écart-type. Pour tout entier n ≥ 1, on
# pose
#
#     S_n = X_1 + ⋯+X_n  et  S_n^* = ((S_n - nm)/(σ√n)).
#
# On rappelle que la loi uniforme sur [a, b] a pour variance (b-a)²/12, et que
# `rd.random()` simule la loi uniforme sur [0, 1[. On note Φ la fonction de répartition
# de la loi normale centrée réduite : `sp.ndtr(x)` renvoie Φ(x). Chaque fonction peut
# appeler celles des questions précédentes.

import numpy as np
import numpy.random as rd
import scipy.special as sp


# %% Question 1
# Partie I. Observer la convergence
# =================================
#
# Question 1 (2,5 points)
# -----------------------
#
# Compléter la fonction `simul_charge_reduite(n)`, qui renvoie une simulation de S_n^*.

def simul_charge_reduite(n):
    s = 0
    for k in range(n):
        s = ____
    return ____


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# On a simulé 100 000 fois S_n^*, pour n = 1, n = 2 et n = 30. Voici, dans le désordre,
# les trois histogrammes obtenus, d'aire totale 1. La même courbe leur est superposée.
#
# Associer à chaque histogramme sa valeur de n, en justifiant. De quelle fonction a-t-on
# tracé la courbe ? Énoncer le théorème que la figure illustre, et vérifier que ses
# hypothèses sont satisfaites.
#
# Réponse à rédiger.


# %% Question 3
# Question 3 (1,5 point)
# ----------------------
#
# À l'aide de la table qui suit le programme, donner à 0,005 près le nombre autour
# duquel fluctue la valeur affichée. Affecter ce nombre, écrit sous forme décimale, à la
# variable `limite_mystere_camion`.
#
#     compteur = 0
#     for k in range(100000):
#         s = np.sum(5 + 18 * rd.random(300))
#         if np.abs(s - 4200) > 90:
#             compteur = compteur + 1
#     print(compteur / 100000)
#
#     x    | 0,5    | 1      | 1,5    | 2      | 2,5
#     -----+--------+--------+--------+--------+-------
#     Φ(x) | 0,6915 | 0,8413 | 0,9332 | 0,9772 | 0,9938

limite_mystere_camion = ____


# %% Question 4
# Partie II. Utiliser l'approximation normale
# ===========================================
#
# Dans cette partie, quel que soit n ≥ 1, on remplace la loi de S_n par la loi normale
# de même espérance et de même variance. Le camion a une charge maximale de c
# kilogrammes (c > 0), et l'on note r_n(c) la valeur que cette approximation donne à
# P(S_n > c).
#
# Question 4 (2 points)
# ---------------------
#
# Compléter la fonction `risque_surcharge(n, c)`, qui renvoie r_n(c), sans faire de
# simulation.
#
# La variable `z` contient le réel z tel que [S_n > c] = [S_n^* > z].

def risque_surcharge(n, c):
    z = ____
    return ____


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# On admet que la suite (r_n(c))_{n≥1} est croissante et tend vers 1. Soit α ∈ ]0, 1[.
# Écrire une fonction `nombre_maximal_colis(c, alpha)`, qui renvoie le plus grand entier
# n ≥ 1 tel que r_n(c) ≤ α, ou 0 si aucun entier n ≥ 1 ne convient.

def nombre_maximal_colis(c, alpha):
    ____


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Avant le départ, on pèse un chargement de n colis. La balance affiche S_n + Z, où
# l'erreur Z, indépendante de S_n, suit la loi normale d'espérance nulle et de variance
# v > 0. Compléter la fonction `simul_pesees_camion(n, v, N)`, qui renvoie un vecteur de
# N simulations indépendantes de S_n + Z (N ≥ 1), la loi de S_n étant toujours remplacée
# par son approximation normale. On rappelle que `rd.normal(mu, s, N)` renvoie un
# vecteur de N simulations indépendantes de la loi normale d'espérance `mu` et
# d'écart-type `s`.
#
# La variable `s` contient l'écart-type de S_n + Z.

def simul_pesees_camion(n, v, N):
    s = ____
    return ____
