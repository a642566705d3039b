# %% La carte d'un massif côtier
# Numéro du sujet, à ne pas effacer : [lignes_niveau 1-1-SJZ]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Sur la carte d'une région côtière, un point est repéré par ses coordonnées (x, y), en
# kilomètres, dans un repère orthonormé : l'axe des abscisses est dirigé vers l'est,
# celui des ordonnées vers le nord. L'altitude de ce point, en centaines de mètres,
# négative sous la mer, est modélisée par la fonction f, de classe C¹ sur ℝ², définie
# par
#
#     f(x, y) = 4 + 3x - x³ - (2y - x)².
#
# La ligne de niveau c est l'ensemble des points (x, y) tels que f(x, y) = c. La
# fonction Python `altitude(x, y)`, qui renvoie f(x, y), est fournie. Chaque fonction
# peut appeler celles qui la précèdent.

import numpy as np
import matplotlib.pyplot as plt


# %% Question 1
# Partie I. Dessiner la carte
# ===========================
#
# Question 1 (2 points)
# ---------------------
#
# L'instruction `plt.contour(X, Y, Z, niveaux)`, hors programme, trace les lignes de
# niveau de f dont la liste `niveaux` donne les altitudes. Elle attend un vecteur `X` de
# p abscisses, un vecteur `Y` de n ordonnées et une matrice `Z` à n lignes et p
# colonnes : `Z[i, j]` est l'altitude du point d'abscisse `X[j]` et d'ordonnée `Y[i]`.
# Compléter la fonction `grille_altitudes(X, Y)`, qui renvoie cette matrice, `X` et `Y`
# étant deux vecteurs numpy non vides.

def altitude(x, y):
    return 4 + 3 * x - x**3 - (2 * y - x) ** 2


def grille_altitudes(X, Y):
    n, p = len(Y), len(X)
    Z = np.zeros(____)
    for i in range(n):
        for j in range(p):
            Z[i, j] = ____
    return Z


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Soit c, a et b trois réels tels que a < b et que 4 + 3x - x³ > c pour tout x ∈ [a, b].
# Pour chacun de ces x, l'équation f(x, y) = c, d'inconnue y, a deux solutions.
# Compléter la fonction `tracer_ligne_niveau(c, a, b)`, qui trace avec `plt.plot` les
# deux arcs de la ligne de niveau c formés des points d'abscisse comprise entre a et b.
# Chaque arc passe par 100 points d'abscisses régulièrement espacées, de a à b inclus.
# La fonction ne renvoie rien.

def tracer_ligne_niveau(c, a, b):
    x = np.linspace(a, b, 100)
    r = np.sqrt(4 + 3 * x - x**3 - c)
    plt.plot(____)
    plt.plot(____)
    plt.show()


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Avec `plt.contour`, on obtient la carte ci-après, où sont placés les points S(1, 1/2),
# C(-1, -1/2), O(0, 0) et A(√3, √3/2). Le gradient de f est nul en S et en C. Sans
# calcul, dire ce que la carte laisse prévoir en chacun de ces deux points : maximum
# local, minimum local, ou ni l'un ni l'autre. Indiquer ensuite vers quel point cardinal
# est dirigé le gradient en O, puis en A, et lequel de ces deux vecteurs a la plus
# grande norme. Justifier chaque réponse par l'allure des lignes de niveau.
#
# Réponse à rédiger.


# %% Question 4
# Partie II. Marcher dans le massif
# =================================
#
# Question 4 (1,5 point)
# ----------------------
#
# Compléter la fonction `gradient_massif(x, y)`, qui renvoie le couple
# ∇f(x, y) = (∂_1 f(x, y), ∂_2 f(x, y)), calculé à partir des expressions exactes des
# dérivées partielles.

def gradient_massif(x, y):
    d1 = ____
    d2 = ____
    return d1, d2


# %% Question 5
# Question 5 (1,5 point)
# ----------------------
#
# Vers quel réel tend la valeur qu'affiche ce programme lorsqu'on y fait tendre `h` vers
# 0, si l'on néglige les erreurs d'arrondi ? Calculer ce nombre à la main, et l'affecter
# à la variable `pente_mystere_massif`.
#
#     h = 0.001
#     print((altitude(1 + 3 * h, 1 - 4 * h) - altitude(1 - 3 * h, 1 + 4 * h)) / h)

pente_mystere_massif = ____


# %% Question 6
# Question 6 (3 points)
# ---------------------
#
# Une randonneuse veut rester à peu près à la même altitude, en gardant l'amont à sa
# gauche. Lorsqu'elle est en un point où le gradient de f vaut (u, v), elle fait une
# étape rectiligne, de longueur h > 0 sur la carte, dans la direction et le sens du
# vecteur (v, -u). Écrire une fonction `sentier_horizontal(x, y, h, n)` qui renvoie le
# couple de ses coordonnées après n étapes (n ∈ ℕ), si elle part du point (x, y). On
# suppose que le gradient n'est nul en aucun des points rencontrés.

def sentier_horizontal(x, y, h, n):
    ____
