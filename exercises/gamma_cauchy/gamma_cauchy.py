# %% Localiser une source de particules
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une source, cachée derrière un écran rectiligne que l'on suppose illimité, émet des
# particules dans un plan. Un détecteur enregistre l'instant et l'abscisse de chaque
# impact sur l'écran. Chaque fonction peut appeler celles des questions précédentes.

import numpy as np
import numpy.random as rd


# %% Question 1
# Partie I. Les instants des impacts
# ==================================
#
# Le temps d'attente du premier impact, puis les durées qui séparent deux impacts
# successifs, sont des variables aléatoires D_1, D_2, ... indépendantes, de même loi
# exponentielle de paramètre λ > 0. Le n-ième impact a lieu à l'instant
# T_n = D_1 + ⋯+D_n. On rappelle que la somme de n variables indépendantes de loi
# exponentielle de paramètre 1 suit la loi γ(n), et que `rd.gamma(n)` simule cette loi.
#
# Question 1 (2,5 points)
# -----------------------
#
# Compléter la fonction `simul_instants_impacts(k, n, lam)`, qui prend deux entiers k et
# n tels que 1 ≤ k < n et renvoie une simulation du couple (T_k, T_n), les deux instants
# étant ceux d'une même suite d'impacts. Le paramètre λ est noté `lam`.

def simul_instants_impacts(k, n, lam):
    s = ____
    t = ____
    return s, t


# %% Question 2
# Partie II. Les abscisses des impacts
# ====================================
#
# La source est à la distance d > 0 de l'écran, en face du point d'abscisse c. La
# trajectoire d'une particule fait avec la perpendiculaire à l'écran un angle Θ, de loi
# uniforme sur ]-π/2, π/2[. Son impact a donc pour abscisse X = c + d tan Θ : on dit que
# X suit la loi de Cauchy de paramètres c et d. Les abscisses X_1, X_2, ... des impacts
# successifs sont indépendantes, de même loi que X.
#
# Question 2 (2 points)
# ---------------------
#
# Montrer que P(X ≤ x) = 1/2 + 1/π arctan((x-c)/d) pour tout réel x. En déduire une
# densité de X, puis montrer que X n'a pas d'espérance.
#
# Réponse à rédiger.


# %% Question 3
# Question 3 (1,5 point)
# ----------------------
#
# Compléter la fonction `simul_abscisses_impacts(c, d, n)`, qui renvoie un vecteur
# contenant une simulation de X_1, ..., X_n, pour n ≥ 1. On rappelle que `rd.random(n)`
# renvoie un vecteur de n simulations indépendantes de la loi uniforme sur [0, 1[, et
# que `np.sin` et `np.cos` s'appliquent à un vecteur.

def simul_abscisses_impacts(c, d, n):
    theta = ____
    return ____


# %% Question 4
# Question 4 (1,5 point)
# ----------------------
#
# Écrire une fonction `moyennes_successives_impacts(x)`, qui prend un vecteur numpy non
# vide (x_1, ..., x_n) et renvoie le vecteur (m_1, ..., m_n), où m_k = 1/k(x_1 + ⋯+x_k).

def moyennes_successives_impacts(x):
    ____


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# On a tracé m_k en fonction de k pour trois échantillons de 2 000 valeurs de la loi
# γ(3) sur l'une des figures, et pour trois échantillons de la loi de Cauchy de
# paramètres c = 3 et d = 1 sur l'autre. Seules les ordonnées comprises entre -1 et 7
# sont représentées.
#
# Attribuer à chaque figure sa loi, en citant un théorème, et expliquer les sauts que
# l'on observe. On admet que M_n = 1/n(X_1 + ⋯+X_n) a la même loi que X. Calculer
# P(|M_n - c| > d) : la suite (M_n) converge-t-elle en probabilité vers c ?
#
# Réponse à rédiger.


# %% Question 6
# Question 6 (2,5 points)
# -----------------------
#
# Pour localiser la source, on essaie plutôt la médiane de n abscisses, n étant impair :
# c'est la valeur qui occupe le milieu de la liste quand on les range dans l'ordre
# croissant. L'appel `np.median(x)` renvoie la médiane du vecteur `x`. Compléter la
# fonction `succes_mediane_impacts(c, d, n, eps, N)`, qui simule N échantillons
# indépendants (N ≥ 1), de n abscisses chacun, et renvoie la proportion, comprise entre
# 0 et 1, de ceux dont la médiane est à une distance de c inférieure ou égale au réel
# `eps`, strictement positif.

def succes_mediane_impacts(c, d, n, eps, N):
    succes = 0
    for k in range(N):
        x = simul_abscisses_impacts(c, d, n)
        if ____:
            succes = succes + 1
    return ____
