# %% Une somme
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()


# %% Question 1
# Question 1 (2 points)
# ---------------------
#
# Compléter `somme(n)`, qui renvoie 1 + 2 + ···+n.

def somme(n):
    s = 0
    for k in ____:
        s = ____
    return s
