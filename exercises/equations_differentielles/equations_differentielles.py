# %% La course à la publicité
# Numéro du sujet, à ne pas effacer : [equations_differentielles 2-1-BRA]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# On étudie l'évolution de budgets publicitaires, en millions d'euros par an, au cours
# du temps t ≥ 0, compté en années. Les coefficients des modèles sont inventés. On
# pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.

import numpy as np
import numpy.linalg as al


# %% Question 1
# Partie I. Une seule marque
# ==========================
#
# Le budget y d'une marque vérifie une équation différentielle y'(t) = f(t, y(t)), avec
# y(0) = y_0. La méthode d'Euler (hors programme en ECG) en donne des valeurs approchées
# sur [0, T], où T > 0. On choisit un nombre de pas n ≥ 1, on pose h = T/n et t_k = kh,
# puis on approche y(t_k) par le réel y_k défini par
#
#     ∀k ∈ ⟦0, n - 1⟧, y_{k+1} = y_k + h f(t_k, y_k).
#
# Question 1 (2,5 points)
# -----------------------
#
# Compléter la fonction `euler_budget_marque(f, y0, T, n)`, qui renvoie le réel y_n.
# L'argument `f` est une fonction Python, que l'on appelle sous la forme `f(t, y)`.

def euler_budget_marque(f, y0, T, n):
    h = ____
    y = y0
    for k in ____:
        y = ____
    return y


# %% Question 2
# Question 2 (1,5 point)
# ----------------------
#
# La marque rapproche son budget d'un objectif fixe, selon l'équation y' = 3(20 - y).
# Que renvoie l'appel `mystere()` ? On donnera la valeur exacte du résultat à la
# variable `budget_mystere_marque`, sans exécuter le programme.

def pente(t, y):
    return 3 * (20 - y)


def mystere():
    return euler_budget_marque(pente, 4, 1.5, 3)


budget_mystere_marque = ____


# %% Question 3
# Partie II. Deux marques rivales
# ===============================
#
# Deux marques sont en concurrence : chacune freine ses propres dépenses, mais réagit à
# celles de l'autre. Leurs budgets x et y (le modèle les autorise à être négatifs)
# vérifient le système
#
#     X' = AX + B,   où  X = ⎛ x ⎞,   A = ⎛ -a  b  ⎞  et  B ∈ ℳ_{2,1}(ℝ).
#                            ⎝ y ⎠        ⎝ c   -d ⎠
#
# Les réels a, b, c et d sont strictement positifs, et A est supposée inversible. On
# admet que A a deux valeurs propres réelles distinctes.
#
# En Python, `A` est un tableau numpy à deux lignes et deux colonnes, et une matrice
# colonne est représentée par un vecteur à une dimension, comme `np.array([4, 1])`. Ces
# tableaux peuvent être des tableaux d'entiers. On rappelle que `np.dot(A, X)` est le
# produit AX, que `al.inv(A)` est l'inverse de A, que `al.solve(A, Y)` est la solution
# de AX = Y, et que `al.eig(A)[0]` est le vecteur des valeurs propres de A, dans un
# ordre quelconque.
#
# Question 3 (1,5 point)
# ----------------------
#
# L'équilibre du système est son unique solution constante, notée E. Écrire une fonction
# `equilibre_budgets_rivaux(A, B)` qui renvoie E, sous la forme d'un vecteur à une
# dimension (ou d'une liste).

def equilibre_budgets_rivaux(A, B):
    ____


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# Pour le système, la méthode d'Euler s'écrit X_{k+1} = X_k + h (AX_k + B), avec h = T/n
# et X_0 = X(0). On note x_k et y_k les coefficients de X_k. Compléter la fonction
# `euler_budgets_rivaux(A, B, X0, T, n)`, qui renvoie le couple formé de la liste (ou du
# vecteur) des réels x_0, ..., x_n et de celle des réels y_0, ..., y_n.

def euler_budgets_rivaux(A, B, X0, T, n):
    h = T / n
    X = X0
    Lx, Ly = [X[0]], [X[1]]
    for k in range(n):
        X = ____
        Lx.append(____)
        Ly.append(____)
    return Lx, Ly


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# L'équilibre est dit stable si toutes les solutions du système tendent vers E quand t
# tend vers +∞. En remarquant que Z = X - E vérifie Z' = AZ, écrire une fonction
# `budgets_rivaux_stables(A)` qui renvoie `True` si l'équilibre est stable, et `False`
# sinon.

def budgets_rivaux_stables(A):
    ____


# %% Question 6
# Question 6
# ----------
#
# Voici, dans le plan (x, y), des trajectoires de deux systèmes qui ont le même
# équilibre, de coordonnées (3, 2). Les flèches indiquent le sens du temps. Les matrices
# de ces systèmes sont, dans un ordre à déterminer,
#
#     A_1 = ⎛ -1  2  ⎞  et  A_2 = ⎛ -2  1  ⎞.
#           ⎝ 2   -1 ⎠            ⎝ 1   -2 ⎠
#
# Associer chaque portrait à sa matrice, en justifiant. Expliquer pourquoi certaines
# trajectoires sont rectilignes. Pour la matrice A_1, déterminer les budgets initiaux
# qui conduisent à l'équilibre, et dire ce qui arrive si x(0) + y(0) > 5.
#
# Réponse à rédiger.
