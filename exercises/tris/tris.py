# %% Le classement d'un contre-la-montre
# Numéro du sujet, à ne pas effacer : [tris 2-2-VWC]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Dans une course contre la montre, chaque coureur réalise un temps, qui est un nombre
# entier de secondes ; plusieurs temps peuvent être égaux. Pour établir le classement,
# on veut trier la liste `T` de ces temps. Dans tout l'exercice, « trié » signifie rangé
# dans l'ordre croissant au sens large, et les données sont inventées.
#
# On rappelle que `T[a:b]` est une nouvelle liste, formée des éléments de `T` d'indices
# a à b - 1 ; par défaut, a vaut 0 et b vaut `len(T)`. La construire prend un temps
# proportionnel à sa longueur. On n'utilisera ni les fonctions `sorted`, `min` et `max`,
# ni la méthode `sort`, ni aucune bibliothèque. On pourra utiliser les fonctions des
# questions précédentes, même sans avoir su les écrire.


# %% Question 1
# Partie I. Au fil des arrivées
# =============================
#
# Le classement provisoire est mis à jour à chaque arrivée. Pour insérer le temps `x`
# d'un nouveau coureur, on décale d'une case vers la droite, en commençant par le
# dernier, chacun des temps déjà classés qui est strictement supérieur à `x`, puis on
# place `x` dans la case libérée. Chaque déplacement d'un temps vers la droite est
# appelé un décalage.
#
# Question 1 (3 points)
# ---------------------
#
# Compléter la fonction `inserer_temps`, qui prend en arguments une liste `T` et un
# indice i de cette liste, tels que `T[:i]` soit triée, et insère `T[i]` parmi les temps
# qui le précèdent. Elle modifie la liste `T` et ne renvoie rien : après l'appel,
# `T[:i+1]` contient les mêmes éléments qu'avant, mais triés, et le reste de la liste
# est inchangé. Ainsi, pour i = 3, la liste `[41, 47, 52, 45, 40]` devient
# `[41, 45, 47, 52, 40]`.

def inserer_temps(T, i):
    x = T[i]
    j = i
    while ____:
        T[j] = ____
        j = j - 1
    ____


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# La fonction `classer_par_insertion` ci-dessous réalise le tri par insertion. Combien
# de décalages fait-elle en tout sur la liste `[47, 43, 52, 47, 44, 55, 46]` ? Affecter
# cet entier à la variable `nb_decalages_course`.

def classer_par_insertion(T):
    for i in range(1, len(T)):
        inserer_temps(T, i)


nb_decalages_course = ____


# %% Question 3
# Question 3
# ----------
#
# Énoncer un invariant de la boucle de `classer_par_insertion`, et en déduire que cette
# fonction trie toute liste de longueur n ≥ 1. Déterminer, en fonction de n, le plus
# petit et le plus grand nombre de décalages possibles.
#
# Réponse à rédiger.


# %% Question 4
# Partie II. Réunir des classements
# =================================
#
# Question 4 (3,5 points)
# -----------------------
#
# Deux groupes de coureurs ont été classés séparément. Compléter la fonction
# `fusion_classements`, qui prend en arguments deux listes triées `A` et `B`,
# éventuellement vides, et renvoie la liste triée de tous leurs éléments, répétitions
# comprises. Elle ne doit modifier ni `A` ni `B`, et sa complexité doit être linéaire en
# la somme de leurs longueurs. Pour `[41, 47]` et `[40, 47, 52]`, elle renvoie
# `[40, 41, 47, 47, 52]`.

def fusion_classements(A, B):
    C = []
    i, j = 0, 0
    while ____:
        if ____:
            C.append(A[i])
            i = i + 1
        else:
            C.append(B[j])
            j = j + 1
    return ____


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# Le tri fusion coupe une liste en deux parties dont les longueurs diffèrent d'au plus
# 1, trie chacune de la même façon, puis les fusionne. Écrire une fonction récursive
# `classer_par_fusion(T)`, qui applique cette méthode en appelant `fusion_classements`,
# et renvoie la liste triée des éléments de `T`, sans modifier `T`. La liste `T` peut
# être vide.

def classer_par_fusion(T):
    ____


# %% Question 6
# Question 6
# ----------
#
# Pour p ∈ ℕ, on note c_p le plus grand nombre de comparaisons entre deux temps que fait
# le tri fusion sur une liste de longueur 2^p. Justifier que c_{p+1} ≤ 2c_p + 2^{p+1},
# puis que c_p ≤ p 2^p. Comparer avec le tri par insertion pour 1 024 coureurs, dans le
# pire des cas.
#
# Réponse à rédiger.
