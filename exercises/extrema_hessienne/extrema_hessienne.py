# %% Le réglage d'un four
# Numéro du sujet, à ne pas effacer : [extrema_hessienne 1-2-VHX]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Le four d'une verrerie se règle à l'aide de deux commandes, dont les positions sont
# repérées par des réels x et y. Le réglage d'usine est (0, 0). Passer de ce réglage au
# réglage (x, y) fait varier le coût quotidien de fonctionnement, en euros, de
#
#     f(x, y) = g(x) + 3(y - x)², où  g(x) = 3x⁴ - 4x³ - 12x².
#
# On cherche à minimiser la fonction f, qui est de classe C² sur l'ouvert ℝ². Chaque
# fonction Python peut appeler celles des questions précédentes.

import numpy as np
import numpy.linalg as al


# %% Question 1
# Partie I. Points critiques
# ==========================
#
# Question 1 (1,5 point)
# ----------------------
#
# Compléter la fonction `gradient_four(x, y)`, qui renvoie le couple
# ∇f(x, y) = (∂_1 f(x, y), ∂_2 f(x, y)), calculé à partir des expressions exactes des
# dérivées partielles.

def gradient_four(x, y):
    d1 = ____
    d2 = ____
    return d1, d2


# %% Question 2
# Question 2 (1,5 point)
# ----------------------
#
# Montrer que f a exactement trois points critiques : A(-1, -1), O(0, 0) et B(2, 2).
#
# Réponse à rédiger.


# %% Question 3
# Question 3 (1,5 point)
# ----------------------
#
# Compléter la fonction `hessienne_four(x, y)`, qui renvoie la matrice hessienne
# ∇²f(x, y), sous la forme d'un tableau numpy à deux lignes et deux colonnes.
#
# La variable `a` contient le coefficient de la première ligne et de la première
# colonne.

def hessienne_four(x, y):
    a = ____
    return np.array(____)


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# Écrire une fonction `nature_point_critique(H)`, qui prend la matrice hessienne d'une
# fonction quelconque de classe C² sur ℝ² en un point critique, et renvoie l'une des
# chaînes de caractères suivantes :
#
# - `"minimum"` si les valeurs propres de `H` prouvent qu'il y a un minimum local en ce
#   point ;
# - `"maximum"` si elles prouvent qu'il y a un maximum local ;
# - `"col"` si elles prouvent qu'il n'y a pas d'extremum local ;
# - `"doute"` si elles ne permettent pas de conclure.
#
# La matrice `H` est un tableau numpy symétrique d'ordre 2. On rappelle que
# `al.eig(H)[0]` est le vecteur de ses deux valeurs propres, éventuellement égales, dans
# un ordre quelconque. On néglige les erreurs d'arrondi.

def nature_point_critique(H):
    ____


# %% Question 5
# Partie II. La méthode du gradient
# =================================
#
# Le régulateur du four corrige le réglage par étapes, dans le sens opposé au gradient.
# Étant donné un pas h > 0 et un réglage initial M_0 = (x_0, y_0), il calcule les points
# M_n = (x_n, y_n) définis par
#
#     ∀n ∈ ℕ, M_{n+1} = M_n - h ∇f(M_n).
#
# Question 5 (3 points)
# ---------------------
#
# Soit ε > 0. On note N le plus petit entier naturel, dont on suppose l'existence, tel
# que ‖∇f(M_N)‖ ≤ ε, la norme étant la norme euclidienne. Compléter la fonction
# `descente_four(x, y, h, eps)`, qui renvoie le triplet (x_N, y_N, N) lorsque `x`, `y`
# et `eps` valent x_0, y_0 et ε.

def descente_four(x, y, h, eps):
    n = 0
    u, v = gradient_four(x, y)
    while ____:
        x, y = ____
        ____
        n = n + 1
    return x, y, n


# %% Question 6
# Question 6 (3 points)
# ---------------------
#
# Voici ce que renvoie `descente_four(x, y, 0.005, 0.0001)` pour deux réglages initiaux,
# les coordonnées étant arrondies au centième.
#
#     M_0     | (x_N, y_N) | N
#     --------+------------+----
#     (-1, 0) | (-1, -1)   | 427
#     (1, 0)  | (2, 2)     | 420
#
# Déterminer la nature des trois points critiques, puis montrer que f admet un minimum
# global, et le calculer. Que renvoie le même appel pour M_0 = (0, 0) ? La méthode du
# gradient conduit-elle toujours au meilleur réglage ?
#
# Réponse à rédiger.
