# %% Trier des olives
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une coopérative veut reconnaître automatiquement la variété de ses olives. Chaque
# olive est décrite par un point, c'est-à-dire une liste de d ≥ 1 mesures (taille,
# teinte…). On dispose d'une liste `X` de n ≥ 1 points, numérotés de 0 à n - 1. La
# distance entre deux points est la distance euclidienne. La fonction `distance_carree`,
# donnée à la question 2, en renvoie le carré. On pourra l'utiliser, ainsi que les
# fonctions des questions précédentes, même sans avoir su les écrire. Aucune fonction ne
# doit modifier ses arguments.


# %% Question 1
# Partie I. Les k plus proches voisins
# ====================================
#
# Un expert a donné la variété `y[i]` de chaque olive `X[i]` ; les c variétés sont
# numérotées de 0 à c - 1. Soient un point p et un entier k ∈ ⟦1, n⟧. On range les
# numéros 0, ..., n - 1 par distance croissante de leur point à p et, à distance égale,
# par numéro croissant. Les k premiers sont les k plus proches voisins de p. La variété
# prédite pour p est la plus fréquente parmi celles de ces voisins ; en cas d'égalité,
# c'est la variété de plus petit numéro parmi les plus fréquentes.
#
# Voici des données inventées, avec n = 9, d = 2 et c = 2.
#
#     X = [[1, 6], [2, 2], [3, 8], [4, 5], [5, 1], [6, 7], [7, 3], [8, 6], [9, 2]]
#     y = [0, 0, 1, 0, 1, 1, 0, 1, 1]
#
# Question 1 (1 point)
# --------------------
#
# Avec ces données, quelles sont les variétés prédites pour le point `[6, 4]` lorsque
# k = 1, k = 3 et k = 5 ? Affecter la liste de ces trois entiers, dans cet ordre, à la
# variable `predictions_olive`.

predictions_olive = ____


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Compléter la fonction `olives_voisines`, qui prend en arguments `X`, p et k, et
# renvoie la liste des numéros des k plus proches voisins de p, dans l'ordre défini plus
# haut. Dans l'exemple, `olives_voisines(X, [3, 6], 3)` renvoie `[3, 0, 2]`. On rappelle
# (hors programme) que `sum(L)` est la somme des éléments d'une liste `L`, et que
# `sorted(L)` en est une copie triée, où des couples sont rangés par premier élément
# croissant puis, en cas d'égalité, par second élément croissant.

def distance_carree(p, q):
    return sum([(p[j] - q[j]) ** 2 for j in range(len(p))])


def olives_voisines(X, p, k):
    couples = []
    for i in range(len(X)):
        couples.append(____)
    couples = sorted(couples)
    return ____


# %% Question 3
# Question 3 (2,5 points)
# -----------------------
#
# Écrire une fonction `variete_predite`, qui prend en arguments `X`, `y`, c, p et k, et
# renvoie la variété prédite pour p. Dans l'exemple,
# `variete_predite(X, y, 2, [3, 6], 3)` renvoie 0.

def variete_predite(X, y, c, p, k):
    ____


# %% Question 4
# Question 4 (1,5 point)
# ----------------------
#
# Pour évaluer la méthode, on l'applique à un lot d'olives. L'olive numéro t de ce lot
# est de la variété `reelles[t]`, et la méthode lui attribue la variété `predites[t]`.
# La matrice de confusion est la liste `M` de c listes de c entiers telle que `M[a][b]`
# soit le nombre d'olives de variété réelle a et de variété prédite b.
#
# Compléter la fonction `confusion_olives`, qui prend en arguments les listes non vides
# `reelles` et `predites`, de même longueur, et l'entier c, et renvoie `M`. Ainsi, pour
# `[0, 0, 1]`, `[1, 0, 1]` et c = 2, elle renvoie `[[1, 1], [0, 1]]`.

def confusion_olives(reelles, predites, c):
    M = ____
    for t in range(len(reelles)):
        ____
    return M


# %% Question 5
# Question 5
# ----------
#
# On prend pour lot les neuf olives de l'exemple, celles-là mêmes qui servent à prédire.
# Donner, en la justifiant, la matrice de confusion pour k = 1, puis pour k = 9. Peut-on
# en conclure que k = 1 est le meilleur choix ?
#
# Réponse à rédiger.


# %% Question 6
# Partie II. Sans expert : les k-moyennes
# =======================================
#
# On ne connaît plus les variétés, et l'on veut répartir les points de `X` en k ≥ 1
# groupes. On part d'une liste `centres` de k points, numérotés de 0 à k - 1. Une étape
# de l'algorithme se fait en deux temps :
#
# - chaque point de `X` rejoint le groupe du centre le plus proche (de plus petit
#   numéro, en cas d'égalité) ;
# - puis chaque centre est remplacé par le point dont chaque coordonnée est la moyenne
#   de celles des points de son groupe. Un centre dont le groupe est vide ne change pas.
#
# Question 6 (3 points)
# ---------------------
#
# Compléter la fonction `etape_moyennes_olives`, qui prend en arguments `X` et
# `centres`, et renvoie la liste des k centres après une étape, dans l'ordre de leurs
# numéros. Ainsi, pour les points `[[0, 0], [1, 2], [8, 5]]` et les centres
# `[[0, 1], [6, 6]]`, elle renvoie `[[0.5, 1.0], [8.0, 5.0]]`.

def etape_moyennes_olives(X, centres):
    groupes = [[] for centre in centres]
    for p in X:
        g = ____
        groupes[g].append(p)
    nouveaux = []
    for g in range(len(centres)):
        centre = centres[g][:]
        if ____:
            for j in range(len(centre)):
                centre[j] = ____
        nouveaux.append(centre)
    return nouveaux
