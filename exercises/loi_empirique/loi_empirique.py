# %% Les arrêts d'un ascenseur
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un immeuble a m étages, numérotés de 1 à m. Au rez-de-chaussée, n personnes entrent
# dans l'ascenseur (m ≥ 1 et n ≥ 1). Chacune choisit son étage au hasard, de façon
# équiprobable et indépendamment des autres. On note X le nombre d'arrêts de
# l'ascenseur, c'est-à-dire le nombre d'étages choisis par au moins une personne : si
# quatre personnes choisissent les étages 5, 2, 5 et 3, alors X = 3. La loi de X n'étant
# pas une loi usuelle, on l'approche par simulation.
#
# On rappelle que `rd.randint(a, b)` simule la loi uniforme sur ⟦a, b - 1⟧ et que
# `np.zeros(k)` crée un vecteur de k zéros, indexé à partir de 0. Chaque fonction peut
# appeler celles des questions précédentes.

import numpy as np
import numpy.random as rd
import matplotlib.pyplot as plt


# %% Question 1
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `simul_arrets_ascenseur(n, m)`, qui renvoie une simulation de X.
#
# Le coefficient `demande[etage]` vaut 1 si l'étage de numéro `etage` a été choisi, et 0
# sinon.

def simul_arrets_ascenseur(n, m):
    demande = np.zeros(m + 1)
    for i in range(n):
        etage = ____
        ____
    return ____


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Compléter la fonction `echantillon_arrets(n, m, N)`, qui renvoie un vecteur de N
# simulations indépendantes de X, pour un entier N ≥ 1.

def echantillon_arrets(n, m, N):
    x = np.zeros(N)
    for i in ____:
        x[i] = ____
    return x


# %% Question 3
# Dans la suite, `x` désigne un échantillon : c'est un vecteur non vide, dont les
# coefficients sont des entiers de ⟦1, m⟧. La fréquence d'un entier k est la proportion
# des coefficients de `x` qui sont égaux à k.
#
# Question 3 (2,5 points)
# -----------------------
#
# Compléter la fonction `frequences_arrets(x, m)`, qui renvoie la loi empirique de
# l'échantillon : le vecteur de longueur m + 1 dont le coefficient d'indice k est la
# fréquence de k, pour k ∈ ⟦0, m⟧. Par exemple, si `x` contient 2, 3, 2, 2 et si m = 4,
# ce vecteur contient 0 ; 0 ; 0,75 ; 0,25 ; 0.
#
# Les coefficients de `x` peuvent être stockés sous forme de flottants, comme `2.0`.
# Pour en faire des indices, on les convertit avec `int`.

def frequences_arrets(x, m):
    effectifs = np.zeros(m + 1)
    for valeur in x:
        k = int(valeur)
        effectifs[k] = ____
    return ____


# %% Question 4
# Question 4 (2,5 points)
# -----------------------
#
# On rappelle que `plt.hist(x, bornes)` trace l'histogramme des effectifs de `x`, dans
# les classes que délimite le vecteur croissant `bornes`. Avec l'argument supplémentaire
# `density=True`, l'aire de chaque rectangle est la proportion des valeurs qui sont dans
# sa classe. Enfin, `np.arange(a, b)` est le vecteur des réels a, a + 1, a + 2, ...
# strictement inférieurs à b.
#
# Compléter la fonction `histogramme_arrets(x, m)`, qui trace, pour chaque entier k de 1
# à m, un rectangle de largeur 1, centré sur k, dont la hauteur est la fréquence de k.
# Elle ne renvoie rien.

def histogramme_arrets(x, m):
    bornes = ____
    ____
    plt.show()


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# Le constructeur veut annoncer un nombre d'arrêts qui est rarement dépassé. Compléter
# la fonction `quantile_arrets(x, m, alpha)`, qui renvoie le plus petit entier k tel que
# la proportion des coefficients de `x` inférieurs ou égaux à k soit supérieure ou égale
# à `alpha`, un réel de ]0, 1[. On néglige les erreurs d'arrondi.

def quantile_arrets(x, m, alpha):
    for k in range(1, m + 1):
        effectif = 0
        for valeur in x:
            if ____:
                effectif = effectif + 1
        if ____:
            return k
