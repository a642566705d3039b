# %% La durée incompressible d'un trajet
# Numéro du sujet, à ne pas effacer : [comparer_estimateurs 2-YKS]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Le trajet d'une navette dure θ + R minutes. Le réel θ > 0, inconnu, est la durée du
# trajet sur une route vide ; le retard R suit la loi exponentielle d'espérance 4. Pour
# estimer θ, on chronomètre n trajets (n ≥ 1). Leurs durées X_1, ..., X_n sont
# indépendantes, de même loi que θ + R. On compare les deux estimateurs
#
#     T_n = (X_1 + ⋯+X_n)/n - 4  et  U_n = min(X_1, ..., X_n).
#
# On appelle biais d'un estimateur W de θ le réel E(W) - θ, et risque quadratique de W
# le réel E((W - θ)²), qui est la somme de sa variance et du carré de son biais.

import numpy as np
import numpy.random as rd


# %% Question 1
# Partie I. Biais et risque
# =========================
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `simul_estimateurs_navette(theta, n)`, qui renvoie une
# simulation du couple (T_n, U_n), les deux estimateurs étant calculés sur les mêmes n
# trajets. On rappelle que `rd.exponential(m, n)` renvoie un vecteur de n simulations
# indépendantes de la loi exponentielle d'espérance m.

def simul_estimateurs_navette(theta, n):
    X = ____
    return ____


# %% Question 2
# Question 2 (3 points)
# ---------------------
#
# Montrer que P(U_n - θ > x) = e^{-nx/4} pour tout x ≥ 0. Calculer le biais et le risque
# quadratique de T_n, puis ceux de U_n. Pour quelles valeurs de n le risque de U_n
# est-il strictement inférieur à celui de T_n ?
#
# Réponse à rédiger.


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Le vecteur numpy `w` contient N simulations indépendantes d'un estimateur W (N ≥ 1).
# On approche le biais et le risque quadratique de W en remplaçant, dans leurs
# définitions, l'espérance par la moyenne sur ces N simulations. Écrire une fonction
# `biais_risque_empiriques(w, theta)`, qui renvoie le couple de ces deux valeurs
# approchées, le biais en premier.

def biais_risque_empiriques(w, theta):
    ____


# %% Question 4
# Question 4 (1,5 point)
# ----------------------
#
# De quel nombre la valeur qu'affiche ce programme est-elle une approximation ? Calculer
# ce nombre à la main, et l'affecter, sans l'arrondir, à la variable
# `risque_mystere_navette`.
#
#     w = np.zeros(100000)
#     for k in range(100000):
#         t, u = simul_estimateurs_navette(30, 10)
#         w[k] = u - 0.4
#     b, r = biais_risque_empiriques(w, 30)
#     print(r)

risque_mystere_navette = ____


# %% Question 5
# Partie II. Deux intervalles de confiance
# ========================================
#
# Soit α ∈ ]0, 1[. On note a le réel strictement positif pour lequel le majorant de
# P(|T_n - θ| ≥ a) que donne l'inégalité de Bienaymé-Tchebychev est égal à α, et b le
# réel strictement positif tel que P(U_n - θ > b) = α. On pose
#
#     I_n = [T_n - a, T_n + a]  et  J_n = [U_n - b, U_n].
#
# Question 5
# ----------
#
# Dans cette question, `X` est le vecteur numpy des n durées observées. Chaque fonction
# renvoie le couple des bornes d'un intervalle, la plus petite en premier, même si elle
# est négative.
#
# Question 5.a (1,5 point)
# ------------------------
#
# Calculer a, et compléter la fonction `intervalle_moyenne_navette(X, alpha)`, qui
# renvoie les bornes de I_n.

def intervalle_moyenne_navette(X, alpha):
    n = len(X)
    T = np.mean(X) - 4
    a = ____
    return T - a, T + a


# %% Question 5.b
# Question 5.b (1,5 point)
# ------------------------
#
# Calculer b, et écrire une fonction `intervalle_minimum_navette(X, alpha)`, qui renvoie
# les bornes de J_n.

def intervalle_minimum_navette(X, alpha):
    ____


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Pour θ = 30, n = 20 et α = 0,1, on a simulé quarante échantillons, et tracé pour
# chacun I_n sur l'une des figures, J_n sur l'autre. Les intervalles qui ne contiennent
# pas θ sont en noir.
#
# Attribuer à chaque figure son intervalle. Justifier que I_n et J_n sont tous deux des
# intervalles de confiance de θ au niveau 1 - α, et expliquer pourquoi l'un manque θ
# plus souvent que l'autre. Par combien faut-il multiplier n pour diviser par 10 la
# longueur de chacun d'eux ?
#
# Réponse à rédiger.
