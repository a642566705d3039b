# %% Les réponses à un publipostage
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une association envoie un appel aux dons à n personnes, où n est un entier compris
# entre 1 et 100. Chacune répond avec la probabilité p ∈ ]0, 1[, indépendamment des
# autres. Le nombre X de réponses suit donc la loi binomiale ℬ(n, p), que l'on compare à
# deux approximations. Pour k ∈ ⟦0, n⟧, on pose
#
#     b_k = P(X = k), c_k = P(Y = k)  et  g_k = P(k - 1/2 < Z ≤ k + 1/2),
#
# où Y suit la loi de Poisson de même espérance que X, et Z la loi normale de même
# espérance et de même variance que X.
#
# Les vecteurs demandés sont des tableaux numpy, indexés à partir de 0. On néglige les
# erreurs d'arrondi. Chaque fonction peut appeler celles des questions précédentes.

import numpy as np
import scipy.special as sp
import matplotlib.pyplot as plt


# %% Question 1
# Partie I. Trois vecteurs
# ========================
#
# Question 1 (2 points)
# ---------------------
#
# Calculer b_0, puis simplifier le quotient b_{k+1}/b_k pour k ∈ ⟦0, n - 1⟧. Compléter
# alors la fonction `binomiale_reponses(n, p)`, qui renvoie le vecteur (b_0, ..., b_n).

def binomiale_reponses(n, p):
    b = np.zeros(n + 1)
    b[0] = ____
    for k in range(n):
        b[k + 1] = ____
    return b


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Écrire une fonction `poisson_reponses(n, p)`, qui renvoie le vecteur (c_0, ..., c_n).
# Elle doit convenir jusqu'à n = 100 : on prendra garde que 21! est déjà trop grand pour
# un entier numpy.

def poisson_reponses(n, p):
    ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# On rappelle que `sp.ndtr(x)` renvoie Φ(x), où Φ est la fonction de répartition de la
# loi normale centrée réduite. Compléter la fonction `gauss_reponses(n, p)`, qui renvoie
# le vecteur (g_0, ..., g_n).
#
# Les variables `m` et `s` contiennent l'espérance et l'écart-type de Z.

def gauss_reponses(n, p):
    m = n * p
    s = ____
    g = np.zeros(n + 1)
    for k in range(n + 1):
        g[k] = ____
    return g


# %% Question 4
# Partie II. Comparer les approximations
# ======================================
#
# Question 4 (1,5 point)
# ----------------------
#
# L'instruction `plt.bar(x, y)` (hors programme en mathématiques approfondies) trace un
# diagramme en bâtons : le bâton d'abscisse `x[i]` a pour hauteur `y[i]`. L'instruction
# `plt.plot(x, y, "ko")` place en noir les points de coordonnées `x[i]` et `y[i]`, sans
# les relier. Compléter la fonction `batons_reponses(n, p)`, qui trace sur une même
# figure le diagramme en bâtons de la loi de X et les points (k, c_k), pour k ∈ ⟦0, n⟧.
# Elle ne renvoie rien.

def batons_reponses(n, p):
    x = ____
    plt.bar(____)
    plt.plot(____, "ko")
    plt.show()


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# Pour n = 50 et deux valeurs de p, on a tracé les b_k (bâtons), ainsi que les c_k et
# les g_k, pour k proche de np. Les ronds représentent la même approximation sur les
# deux figures, et les croix représentent l'autre.
#
# Reconnaître l'approximation que représentent les ronds, en justifiant à l'aide des
# variances de X, Y et Z. Dire quelle approximation est la meilleure dans chacun des
# deux cas, et citer le résultat de convergence en loi qui l'explique.
#
# Réponse à rédiger.


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# L'association s'intéresse surtout aux probabilités P(X ≤ k). On mesure donc l'écart
# entre deux vecteurs U = (u_0, ..., u_n) et V = (v_0, ..., v_n) par
#
#     d(U, V) = max_{0≤k≤n} |(u_0 + ⋯+u_k) - (v_0 + ⋯+v_k)|.
#
# Écrire une fonction `ecart_cumule_reponses(U, V)`, qui prend deux vecteurs numpy de
# même longueur et renvoie d(U, V). Les coefficients de chaque vecteur sont positifs ou
# nuls, mais leur somme peut être différente de 1.

def ecart_cumule_reponses(U, V):
    ____
