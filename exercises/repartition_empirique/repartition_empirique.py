# %% L'attente au guichet
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une gare relève le temps d'attente, en minutes, de n voyageurs à un guichet (n ≥ 1).
# Dans tout l'exercice, `x` est un vecteur numpy qui contient ces n réels positifs ou
# nuls, dans un ordre quelconque ; une même valeur peut y figurer plusieurs fois. Toutes
# les données sont inventées.
#
# La fréquence d'un réel v est la proportion des coefficients de `x` qui sont égaux à v.
# La fonction de répartition empirique de `x` est la fonction F_n qui, à tout réel t,
# associe la proportion des coefficients de `x` qui sont inférieurs ou égaux à t.
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.

import numpy as np
import matplotlib.pyplot as plt


# %% Question 1
# Partie I. Décrire les relevés
# =============================
#
# Question 1 (1,5 point)
# ----------------------
#
# Écrire une fonction `repartition_attentes(x, t)` qui renvoie F_n(t), pour un réel `t`.
# Par exemple, si `x` contient 4, 0, 7, 4 et 4, alors F_5(3) = 0,2 et F_5(4) = 0,8.

def repartition_attentes(x, t):
    ____


# %% Question 2
# Question 2 (3 points)
# ---------------------
#
# Compléter la fonction `frequences_attentes(x)`, qui renvoie le couple `(V, P)`, où `V`
# est la liste (ou le vecteur) des valeurs distinctes de `x`, dans l'ordre croissant, et
# `P` celle de leurs fréquences. Dans l'exemple précédent, `V` vaut `[0, 4, 7]` et `P`
# vaut `[0.2, 0.6, 0.2]`.
#
# On rappelle que `np.sort(x)` (hors programme) est une copie de `x` triée dans l'ordre
# croissant, que `L.append(a)` ajoute `a` à la fin de la liste `L`, et que `L[-1]` est
# le dernier élément de `L` (les listes sont hors programme en mathématiques
# approfondies).

def frequences_attentes(x):
    n = len(x)
    y = np.sort(x)
    V, P = [y[0]], [1 / n]
    for i in range(1, n):
        if ____:
            P[-1] = ____
        else:
            V.append(____)
            P.append(____)
    return V, P


# %% Question 3
# Question 3 (1,5 point)
# ----------------------
#
# On rappelle que `plt.bar(X, H)` (hors programme en mathématiques approfondies) trace,
# pour chaque indice k, un bâton de hauteur `H[k]` centré sur l'abscisse `X[k]`. À
# l'aide de cette commande, écrire une fonction `batons_attentes(x)` qui trace,
# au-dessus de chaque valeur distincte de `x`, un bâton dont la hauteur est la fréquence
# de cette valeur. Elle ne renvoie rien.

def batons_attentes(x):
    ____


# %% Question 4
# Question 4 (1,5 point)
# ----------------------
#
# Que renvoie l'appel `mystere()` ? On donnera à la variable `aire_mystere_attentes` la
# valeur exacte du résultat, sans exécuter le programme et en négligeant les erreurs
# d'arrondi.

def mystere():
    x = np.array([3, 0, 12, 5, 3, 0, 9, 3, 1, 7])
    s = 0
    for k in range(60):
        s = s + 1 - repartition_attentes(x, k)
    return s


aire_mystere_attentes = ____


# %% Question 5
# Partie II. Comparer à un modèle
# ===============================
#
# La gare suppose que l'attente suit la loi exponentielle d'espérance m > 0, dont on
# note F la fonction de répartition. Elle mesure l'écart entre ses relevés et ce modèle
# par le plus petit majorant des réels |F_n(t) - F(t)|, noté
#
#     D = sup_{t∈ℝ} |F_n(t) - F(t)|.
#
# Question 5 (3 points)
# ---------------------
#
# La fonction F_n est en escalier. En une valeur v de `x`, elle saute de F_n(v^-),
# proportion des coefficients strictement inférieurs à v, à F_n(v). On admet que D est
# le plus grand des nombres |F_n(v^-) - F(v)| et |F_n(v) - F(v)|, lorsque v parcourt les
# valeurs de `x`. Compléter la fonction `ecart_modele_attentes(x, m)`, qui renvoie D.

def ecart_modele_attentes(x, m):
    V, P = frequences_attentes(x)
    D = 0
    for k in range(len(V)):
        F = ____
        apres = repartition_attentes(x, V[k])
        avant = ____
        D = ____
    return D


# %% Question 6
# Question 6
# ----------
#
# On a relevé n = 400 attentes à chacun de deux guichets. Les figures montrent F_n (en
# trait plein) et la fonction F du modèle pour m = 4 (en tirets). Au guichet B,
# F_n(0) = 0,3.
#
# On suppose que les relevés d'un guichet sont les réalisations de variables aléatoires
# indépendantes et de même loi. Pour t > 0 fixé, on voit alors F_n(t) comme une variable
# aléatoire. Si le modèle est exact, quelle est la loi de nF_n(t) ? En déduire que
# P(|F_n(t) - F(t)| ≥ 0,1) ≤ 1/16. Interpréter le saut de la courbe du guichet B en 0,
# et dire pour chaque guichet si le modèle paraît acceptable.
#
# Réponse à rédiger.
