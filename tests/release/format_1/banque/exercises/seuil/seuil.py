# %% Suite et seuil
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# On pose u_0 = 1 et u_{n+1} = 2u_n + 1.


# %% Question 1
# Question 1 (2 points)
# ---------------------
#
# Compléter `terme(n)`, qui renvoie u_n.

def terme(n):
    u = 1
    for k in ____:
        u = ____
    return u


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Que vaut u_3 ? Donner la valeur à la variable `valeur`.

valeur = ____


# %% Question 3
# Question 3 (3 points)
# ---------------------
#
# Compléter `seuil(a)`, qui renvoie le plus petit n tel que u_n ≥ a.

def seuil(a):
    n = 0
    while ____:
        n = n + 1
    return ____


# %% Question 4
# Question 4 (2 points)
# ---------------------
#
# Justifier que la boucle se termine.
#
# Réponse à rédiger.
