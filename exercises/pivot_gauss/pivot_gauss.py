# %% Les coffrets de thé et le pivot de Gauss
# Numéro du sujet, à ne pas effacer : [pivot_gauss 2-1-ZLC]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une boutique compose trois sortes de coffrets avec des sachets de thé noir, vert et
# blanc. Un coffret de la première sorte contient respectivement 0, 4 et 2 sachets de
# ces thés ; un de la deuxième, 2, 2 et 5 ; un de la troisième, 3, 2 et 2 (les données
# sont inventées). La boutique a utilisé 12 sachets de thé noir, 30 de vert et 29 de
# blanc. Les nombres x_0, x_1 et x_2 de coffrets de chaque sorte vérifient donc un
# système, que l'on représente par sa matrice augmentée M_0 :
#
#     ⎧        2x_1 + 3x_2 = 12           ⎛ 0  2  3  12 ⎞
#     ⎪ 4x_0 + 2x_1 + 2x_2 = 30     M_0 = ⎜ 4  2  2  30 ⎟.
#     ⎩ 2x_0 + 5x_1 + 2x_2 = 29           ⎝ 2  5  2  29 ⎠
#
# Plus généralement, on veut résoudre un système AX = B, où A est une matrice inversible
# d'ordre n ≥ 1. Sa matrice augmentée est un tableau numpy à n lignes et n + 1
# colonnes : celles de A, puis B. Les lignes L_i, les colonnes et les inconnues sont
# numérotées à partir de 0. On n'utilisera pas `numpy.linalg`. On pourra utiliser les
# fonctions des questions précédentes, même sans avoir su les écrire.
#
# | Rappels. `np.shape(M)` est le couple (nombre de lignes, nombre de colonnes), et
# | `M[i]` est la ligne L_i. L'instruction `M[i] = V` recopie dans cette ligne les
# | coefficients du vecteur `V`.
# |
# | Après `L = M[i]`, le vecteur `L` n'est pas une copie : il change quand la ligne
# | change. On obtient une copie indépendante par `np.copy(M[i])` (hors programme).
# |
# | Un tableau créé avec des entiers ne contient que des entiers : un réel que l'on y
# | range perd sa partie décimale (2,5 devient 2). En revanche, `1.0 * M` est un nouveau
# | tableau, qui contient des flottants.

import numpy as np


# %% Question 1
# Partie I. Opérations sur les lignes
# ===================================
#
# Question 1 (1,5 point)
# ----------------------
#
# L'auteur de ce programme voulait effectuer L_1 ← L_1 - (1/2)L_0, puis L_0 ↔ L_1. Que
# renvoie en réalité l'appel `mystere()` ? On donnera à la variable
# `matrice_mystere_pivot` la liste des lignes du résultat, sous la forme
# `[[a, b, c], [d, e, f]]`, sans exécuter le programme.

def mystere():
    M = np.array([[2, 3, 7], [1, 6, 9]])
    M[1] = M[1] - M[0] / 2
    L = M[0]
    M[0] = M[1]
    M[1] = L
    return M


matrice_mystere_pivot = ____


# %% Question 2
# Question 2 (1,5 point)
# ----------------------
#
# Écrire une fonction `echanger_lignes_pivot(M, i, j)` qui échange les lignes L_i et L_j
# du tableau `M`. Elle modifie `M` lui-même, et ne renvoie rien. Si i = j, le tableau
# reste inchangé.

def echanger_lignes_pivot(M, i, j):
    ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Soit j ∈ ⟦0, n - 1⟧. Compléter la fonction `choisir_ligne_pivot(M, j)`, qui renvoie
# l'indice i ∈ ⟦j, n - 1⟧ pour lequel la valeur absolue de `M[i, j]` est la plus grande.
# Si plusieurs indices conviennent, elle renvoie le plus petit.

def choisir_ligne_pivot(M, j):
    n = np.shape(M)[0]
    p = j
    for i in ____:
        if ____:
            p = ____
    return p


# %% Question 4
# Partie II. Résolution du système
# ================================
#
# Question 4 (3 points)
# ---------------------
#
# On part d'une copie T = (t_{i,j}) de la matrice augmentée. Pour j allant de 0 à n - 1,
# l'étape j consiste à :
#
# - échanger L_j avec la ligne de T que désigne `choisir_ligne_pivot` pour la colonne
#   j ; le coefficient t_{j,j} obtenu est le pivot, dont on admet pour l'instant qu'il
#   est non nul ;
# - retrancher à chaque ligne L_i, pour i > j, le multiple de L_j qui annule t_{i,j}.
#
# Compléter la fonction `echelonner_coffrets(M)`, qui renvoie le tableau T final. Elle
# ne doit pas modifier `M`, qui peut être un tableau d'entiers. Avec M_0, on obtient
#
#           ⎛ 4  2   2   30 ⎞
#     T_0 = ⎜ 0  4   1   14 ⎟.
#           ⎝ 0  0  2,5  5  ⎠

def echelonner_coffrets(M):
    n = np.shape(M)[0]
    T = ____
    for j in range(n):
        p = ____
        echanger_lignes_pivot(T, j, p)
        for i in ____:
            T[i] = ____
    return T


# %% Question 5
# Question 5 (3 points)
# ---------------------
#
# Soit `T` la matrice augmentée, à coefficients entiers ou flottants, d'un système
# triangulaire supérieur dont les coefficients diagonaux sont non nuls. Sa ligne L_i
# représente l'équation
#
#     t_{i,i} x_i + t_{i,i+1} x_{i+1} + ···+t_{i,n-1} x_{n-1} = t_{i,n}.
#
# Écrire une fonction `remontee_coffrets(T)` qui renvoie la solution
# (x_0, ..., x_{n-1}), sous la forme d'un vecteur à une dimension (ou d'une liste). Avec
# T_0, on obtient (5, 3, 2).

def remontee_coffrets(T):
    ____


# %% Question 6
# Question 6
# ----------
#
# Expliquer pourquoi, sans les échanges de lignes, la méthode échouerait sur M_0.
# Montrer qu'avec ces échanges, et en calcul exact, aucun pivot n'est nul. On pourra
# raisonner par l'absurde, et considérer les colonnes 0 à j de T à la première étape j
# où le pivot serait nul.
#
# Réponse à rédiger.
