# %% Les codes d'un boîtier d'accès
# Numéro du sujet, à ne pas effacer : [recursivite 2-PNL]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un boîtier d'accès affiche un nouveau code à chaque seconde. Dans ce modèle inventé,
# on fixe un entier m ≥ 2 et trois entiers a, c et x_0 de ⟦0, m - 1⟧. Les codes
# successifs sont définis par
#
#     ∀n ∈ ℕ, x_{n+1} = (ax_n + c) mod m,
#
# où u mod m, qui s'écrit `u % m` en Python, est le reste de la division euclidienne de
# u par m ; le quotient s'écrit `u // m`. Par exemple, pour a = 7, c = 3, m = 100 et
# x_0 = 5, les codes suivants sont 38, 69 et 86. Pour contrôler un code, le serveur doit
# calculer x_n, même lorsque n est très grand.
#
# On rappelle qu'on ne change pas le reste modulo m d'une somme ou d'un produit
# d'entiers en remplaçant un terme ou un facteur par son reste : c'est ainsi qu'on
# évitera les très grands nombres. On convient que 0⁰ = 1. On n'utilisera pas la
# fonction `pow`. On pourra utiliser les fonctions des questions précédentes, même sans
# avoir su les écrire.


# %% Question 1
# Partie I. Pas à pas
# ===================
#
# Question 1 (1,5 point)
# ----------------------
#
# Compléter la fonction récursive `code_pas_a_pas`, qui prend en arguments a, c, m, x_0
# et un entier n de ⟦0, 500⟧, et renvoie x_n.

def code_pas_a_pas(a, c, m, x0, n):
    if ____:
        return x0
    return ____


# %% Question 2
# Partie II. Calculer vite une puissance
# ======================================
#
# La méthode précédente demande n + 1 appels, et Python limite le nombre d'appels
# imbriqués. Désormais, les fonctions à écrire doivent répondre aussitôt pour tout
# entier n de ⟦0, 10¹⁸⟧, lorsque m a une dizaine de chiffres au plus. Il n'est donc plus
# question de faire n étapes, ni de calculer l'entier a^n.
#
# Question 2 (1 point)
# --------------------
#
# La fonction `puissance_maladroite` ci-dessous renvoie a^n mod m. Combien de fois
# est-elle appelée en tout, appel initial compris, lors du calcul de
# `puissance_maladroite(7, 21, 100)` ? Affecter cet entier à la variable
# `nb_appels_maladroits`.

def puissance_maladroite(a, n, m):
    if n == 0:
        return 1
    if n % 2 == 1:
        return (a * puissance_maladroite(a, n - 1, m)) % m
    u = puissance_maladroite(a, n // 2, m)
    v = puissance_maladroite(a, n // 2, m)
    return (u * v) % m


nb_appels_maladroits = ____


# %% Question 3
# Question 3 (2,5 points)
# -----------------------
#
# Compléter la fonction récursive `puissance_boitier`, qui prend en arguments a, n et m,
# et renvoie a^n mod m. Pour n ≥ 1, elle fera un seul appel récursif, avec l'exposant
# ⌊n/2⌋.

def puissance_boitier(a, n, m):
    if n == 0:
        return 1
    r = ____
    if n % 2 == 0:
        return ____
    return ____


# %% Question 4
# Question 4
# ----------
#
# Soit p ∈ ℕ. Montrer que le calcul de `puissance_boitier(a, n, m)`, pour tout entier n
# tel que 0 ≤ n < 2^p, se termine en p + 1 appels au plus, appel initial compris.
# Sachant que 10³ < 2¹⁰, majorer ce nombre d'appels pour n = 10¹⁸.
#
# Réponse à rédiger.


# %% Question 5
# Partie III. Aller directement à un code lointain
# ================================================
#
# Pour n ∈ ℕ, on pose S_n = ∑_{i=0}^{n-1} a^i, avec S_0 = 0. On admet que, pour tous n
# et k de ℕ,
#
#     x_n = (a^n x_0 + c S_n) mod m, S_{2k} = (1 + a^k) S_k  et  S_{2k+1} = 1 + a S_{2k}.
#
# Question 5 (3 points)
# ---------------------
#
# Écrire une fonction `somme_boitier(a, n, m)` qui renvoie S_n mod m. Par exemple, pour
# a = 7, n = 4 et m = 1 000, elle renvoie 400. Attention : dans la formule
# S_n = (a^n - 1)/(a - 1), valable pour a ≠ 1, on ne peut pas remplacer a^n par son
# reste modulo m.

def somme_boitier(a, n, m):
    ____


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Écrire une fonction `code_direct_boitier(a, c, m, x0, n)` qui renvoie x_n.

def code_direct_boitier(a, c, m, x0, n):
    ____
