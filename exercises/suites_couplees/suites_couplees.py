# %% Les fractions de Théon
# Numéro du sujet, à ne pas effacer : [suites_couplees 1-3-CUF]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Soit d un entier supérieur ou égal à 2. On cherche des fractions proches de √d, par un
# procédé que Théon de Smyrne décrivait déjà pour d = 2. On définit deux suites
# d'entiers (a_n)_{n∈ℕ} et (b_n)_{n∈ℕ} par a_0 = 1, b_0 = 0 et
#
#     ∀n ∈ ℕ,   ⎧ a_{n+1} = a_n + d b_n
#               ⎩ b_{n+1} = a_n + b_n .
#
# Une récurrence montre que b_n ≥ 1 dès que n ≥ 1 et que, pour tout n ∈ ℕ,
#
#     a_n + b_n √d = (1 + √d)^n  et  a_n - b_n √d = (1 - √d)^n .
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Question 1 (3 points)
# ---------------------
#
# Compléter la fonction `couple_theon(d, n)`, qui renvoie le couple (a_n, b_n), pour
# n ∈ ℕ.

def couple_theon(d, n):
    a, b = 1, 0
    for k in ____:
        a, b = ____
    return a, b


# %% Question 2
# Question 2 (3 points)
# ---------------------
#
# On admet que (a_n) et (b_n) vérifient toutes deux la relation
#
#     ∀n ∈ ℕ, x_{n+2} = 2x_{n+1} + (d - 1) x_n,
#
# ce qui permet de calculer l'une sans l'autre. Compléter la fonction
# `terme_ordre_deux(d, x0, x1, n)`, qui renvoie le terme x_n de la suite qui vérifie
# cette relation et dont les deux premiers termes sont les réels x_0 et x_1. Elle doit
# convenir pour tout n ∈ ℕ, y compris 0 et 1.

def terme_ordre_deux(d, x0, x1, n):
    x, y = x0, x1
    for k in ____:
        x, y = ____
    return ____


# %% Question 3
# Question 3 (1,5 point)
# ----------------------
#
# Que renvoie ce programme, lors de l'appel `mystere(3, 9)` ? On commencera par
# reconnaître `x` et `y`, et l'on donnera à la variable `valeur_mystere_theon` la valeur
# de l'entier obtenu.

def mystere(d, n):
    x = terme_ordre_deux(d, 1, 1, n)
    y = terme_ordre_deux(d, 0, 1, n)
    return x**2 - d * y**2


valeur_mystere_theon = ____


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# Compléter la fonction `fraction_theon(d, eps)`, qui prend en argument, outre d, un
# réel ε > 0, et renvoie le couple (a_n, b_n) pour le plus petit entier n ≥ 1 tel que
#
#     |(a_n/b_n)² - d | ≤ ε.
#
# On ne simplifiera pas la fraction a_n /b_n.

def fraction_theon(d, eps):
    n = ____
    a, b = couple_theon(d, n)
    while ____:
        n = n + 1
        a, b = couple_theon(d, n)
    return a, b


# %% Question 5
# Question 5
# ----------
#
# Expliquer pourquoi a_n /b_n tend vers √d, et pourquoi la fonction précédente se
# termine.
#
# Réponse à rédiger.
