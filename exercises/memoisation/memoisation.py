# %% Le dernier jeton
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Deux joueurs retirent à tour de rôle des jetons d'un tas. Chacun doit en prendre au
# moins un, et au plus le double de ce que son adversaire vient de prendre. Pour le
# premier coup, la limite est convenue à l'avance. Celui qui prend le dernier jeton
# gagne.
#
# Une position est un couple d'entiers (n, m), avec n ≥ 0 et m ≥ 1 : il reste n jetons,
# et le joueur qui doit jouer peut en prendre au plus m. On peut avoir m > n. Un coup
# consiste à prendre k jetons, avec 1 ≤ k ≤ min(n, m), et mène à la position
# (n - k, 2k), appelée un successeur de (n, m).
#
# Une position est gagnante si le joueur qui doit jouer peut s'assurer la victoire, et
# perdante sinon. Les positions (0, m) sont perdantes, puisque l'adversaire vient de
# prendre le dernier jeton. On admet qu'une position est gagnante si et seulement si
# l'un au moins de ses successeurs est perdant. Par exemple, (3, 2) est perdante, car
# ses successeurs (2, 2) et (1, 4) sont gagnants : on peut y prendre tous les jetons.
#
# On rappelle (hors programme) que `min(a, b)` est le plus petit des nombres `a` et `b`.
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Partie I. Les positions gagnantes
# =================================
#
# Question 1 (1,5 point)
# ----------------------
#
# Écrire une fonction `successeurs_jetons`, qui prend en arguments n et m, et renvoie la
# liste des successeurs de la position (n, m), rangés par nombre croissant de jetons
# pris. Ainsi, `successeurs_jetons(3, 2)` renvoie `[(2, 2), (1, 4)]`. Pour n = 0, la
# liste est vide.

def successeurs_jetons(n, m):
    ____


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Déterminer à la main les entiers n ∈ ⟦4, 9⟧ pour lesquels la position (n, 2) est
# perdante. Affecter leur liste, dans l'ordre croissant, à la variable
# `tas_perdants_jetons`.

tas_perdants_jetons = ____


# %% Question 3
# Question 3 (3 points)
# ---------------------
#
# Une même position peut être atteinte par de nombreuses suites de coups. Pour ne
# l'étudier qu'une fois, on procède par mémoïsation. Un dictionnaire `memo` a pour clés
# les couples déjà étudiés, et associe à chacun `True` si la position est gagnante,
# `False` sinon.
#
# Compléter la fonction `gagnante_jetons`, qui prend en arguments n, m et un tel
# dictionnaire `memo`, éventuellement vide, et renvoie `True` si la position (n, m) est
# gagnante, `False` sinon. Si la clé `(n, m)` figure déjà dans `memo`, la fonction
# répond sans examiner aucun successeur. Sinon, elle y enregistre sa réponse, ainsi que
# celles qu'elle obtient en chemin : aucune position n'est étudiée deux fois.

def gagnante_jetons(n, m, memo):
    if ____:
        gagnante = ____
        for a, b in successeurs_jetons(n, m):
            if ____:
                gagnante = True
        ____
    return memo[(n, m)]


# %% Question 4
# Question 4
# ----------
#
# Soit N ≥ 1. Justifier que l'appel `gagnante_jetons(N, N, {})` se termine, et montrer
# que son coût est en O(N³). On admet que chaque opération sur le dictionnaire a un coût
# constant.
#
# Réponse à rédiger.


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# Écrire une fonction `prise_gagnante_jetons`, qui prend en arguments n et m, et renvoie
# le plus petit nombre de jetons à prendre dans la position (n, m) pour mener à une
# position perdante, ou 0 si aucun coup ne le permet. Ainsi,
# `prise_gagnante_jetons(4, 4)` renvoie 1, bien que l'on puisse aussi gagner en prenant
# les quatre jetons.

def prise_gagnante_jetons(n, m):
    ____


# %% Question 6
# Partie II. Compter les parties
# ==============================
#
# Une partie issue de la position (n, m) est une suite de coups, bons ou mauvais, qui
# vide le tas. On note P(n, m) le nombre de ces parties, avec P(0, m) = 1. Par exemple,
# P(3, 2) = 3 : les nombres de jetons pris successivement peuvent être (1, 1, 1), (1, 2)
# ou (2, 1).
#
# Question 6 (2,5 points)
# -----------------------
#
# Compléter la fonction `nombre_parties_jetons`, qui prend en arguments deux entiers
# n ≥ 1 et m ≥ 1, et renvoie P(n, m). Son coût doit être en O(n³) : au lieu d'énumérer
# les parties, elle utilise une relation entre P(n, m) et les valeurs de P aux
# successeurs de (n, m).
#
# Elle remplit un tableau `T` de sorte que `T[i][j]` vaille P(i, j) pour 0 ≤ i ≤ n et
# 1 ≤ j ≤ n. La colonne 0 ne sert pas, et il n'y a pas de colonne au-delà de n.

def nombre_parties_jetons(n, m):
    T = [[0] * (n + 1) for i in range(n + 1)]
    for j in range(1, n + 1):
        T[0][j] = ____
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            for a, b in successeurs_jetons(i, j):
                T[i][j] = ____
    return ____
