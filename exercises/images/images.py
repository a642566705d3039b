# %% Une caméra sur la chaîne de montage
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Dans une usine, une caméra photographie des pièces métalliques claires posées sur un
# tapis sombre. Une image de n ≥ 1 lignes et p ≥ 1 colonnes est représentée par une
# liste `img` de n listes de p entiers. L'entier `img[i][j]`, compris entre 0 (noir) et
# 255 (blanc), est le niveau de gris du pixel (i, j), situé à la ligne i et à la colonne
# j. Les lignes sont numérotées de haut en bas et les colonnes de gauche à droite, à
# partir de 0. Toutes les images de l'exercice sont inventées. Les exemples utilisent
# celle-ci :
#
#     exemple = [[10, 200, 90],
#                [40, 128, 255]]
#
# Les fonctions demandées ne doivent pas modifier l'image reçue en argument.


# %% Question 1
# Partie I. Redresser l'image
# ===========================
#
# La caméra voit le tapis dans un miroir, qui échange la gauche et la droite.
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `miroir_du_cliche`, qui prend en argument une image `img` et
# renvoie son image symétrique par rapport à l'axe vertical qui passe par son centre.
# Pour `exemple`, elle renvoie `[[90, 200, 10], [255, 128, 40]]`.

def miroir_du_cliche(img):
    n, p = len(img), len(img[0])
    resultat = []
    for i in range(n):
        ligne = []
        for j in range(p):
            ligne.append(____)
        ____
    return resultat


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Pour économiser la mémoire, un technicien propose la fonction `retouche` ci-dessous,
# qui modifie son argument. Il l'applique à l'image A. Obtient-il l'image A inchangée,
# son image symétrique (B), sa moitié droite complétée par symétrie (C), ou sa moitié
# gauche complétée par symétrie (D) ? Affecter à la variable `cliche_apres_retouche` la
# chaîne `"A"`, `"B"`, `"C"` ou `"D"`.

def retouche(img):
    p = len(img[0])
    for ligne in img:
        for j in range(p):
            ligne[j] = ligne[p - 1 - j]


cliche_apres_retouche = ____


# %% Question 3
# Partie II. Repérer la pièce
# ===========================
#
# Question 3 (2 points)
# ---------------------
#
# Écrire une fonction `seuiller_cliche`, qui prend en arguments une image `img` et un
# entier s, et renvoie l'image de même taille dont le pixel (i, j) vaut 255 si
# `img[i][j]` est supérieur ou égal à s, et 0 sinon. Ainsi,
# `seuiller_cliche(exemple, 128)` renvoie `[[0, 255, 0], [0, 255, 255]]`.

def seuiller_cliche(img, s):
    ____


# %% Question 4
# Question 4 (3 points)
# ---------------------
#
# Le voisinage du pixel (i, j) est l'ensemble des pixels (a, b) de l'image tels que
# |a - i| ≤ 1 et |b - j| ≤ 1. Il contient le pixel lui-même, et compte neuf pixels, ou
# moins sur les bords. Flouter une image, c'est remplacer chaque niveau de gris par la
# partie entière de la moyenne de ceux de son voisinage, tous lus dans l'image de
# départ.
#
# Compléter la fonction `flouter_cliche`, qui prend en argument une image `img` et
# renvoie l'image floutée. Pour `exemple`, elle renvoie
# `[[94, 120, 168], [94, 120, 168]]`. On rappelle (hors programme) que `sum(L)` est la
# somme des éléments d'une liste `L`.

def flouter_cliche(img):
    n, p = len(img), len(img[0])
    resultat = [[0] * p for i in range(n)]
    for i in range(n):
        for j in range(p):
            niveaux = []
            for a in [i - 1, i, i + 1]:
                for b in [j - 1, j, j + 1]:
                    if ____:
                        niveaux.append(____)
            resultat[i][j] = ____
    return resultat


# %% Question 5
# Question 5
# ----------
#
# Sur le cliché ci-dessous, les pixels du tapis valent 40. Ceux de la pièce, d'une
# rayure et de trois poussières valent 200. On a appliqué le seuil s = 128 au cliché,
# puis au cliché flouté.
#
# On considère un pixel dont le voisinage, dans le cliché, compte neuf pixels, dont k
# valent 200. Pour quelles valeurs de k est-il blanc dans l'image de droite ? Expliquer
# alors ce que deviennent les poussières, la rayure, les côtés de la pièce et ses coins.
#
# Réponse à rédiger.


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Un bras robotisé doit saisir la pièce. Écrire une fonction `cadre_de_la_piece`, qui
# prend en argument une image `img` dont tous les pixels valent 0 ou 255, l'un au moins
# valant 255. Elle renvoie la liste `[haut, bas, gauche, droite]`, où `haut` et `bas`
# sont le plus petit et le plus grand numéro d'une ligne qui contient un pixel blanc, et
# où `gauche` et `droite` sont définis de même pour les colonnes. Les pixels blancs
# peuvent être disposés de façon quelconque. Pour `[[0, 255, 0], [0, 255, 255]]`, la
# fonction renvoie `[0, 1, 1, 2]`. On pourra utiliser `min(L)` et `max(L)` (hors
# programme), le plus petit et le plus grand élément d'une liste non vide `L`.

def cadre_de_la_piece(img):
    ____
