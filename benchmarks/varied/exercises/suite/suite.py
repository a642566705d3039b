# %% Une suite arithmético-géométrique
# Numéro du sujet, à ne pas effacer : [suite 1-1-3-BWQ]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# On considère la suite définie par u_0 = 1 et, pour tout n ∈ ℕ,
#
#     u_{n+1} = 2 u_n + 1.
#
# Son point fixe est ℓ = -1, et u_n - ℓ = (u_0 - ℓ) × 2^n.


# %% Question 1
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `terme`, qui renvoie u_n. Par exemple, `terme(1)` vaut 3.

def terme(n):
    u = ____
    for k in range(n):
        u = ____
    return u


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Donner la valeur de u_3.

u3 = ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Compléter la fonction `rang`, qui renvoie le premier n tel que |u_n| > a.

def rang(a):
    n, u = 0, 1
    while ____:
        n, u = n + 1, ____
    return n


# %% Question 4
# Question 4
# ----------
#
# Montrer que u_{n+1} - u_n = u_n + 1 pour tout entier naturel.
#
# Réponse à rédiger.
