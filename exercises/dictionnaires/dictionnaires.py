# %% Chercher dans les petites annonces
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un site publie des petites annonces, numérotées à partir de 0. Chaque annonce a été
# découpée en mots : c'est une liste de chaînes de caractères, éventuellement vide, où
# un même mot peut figurer plusieurs fois. La liste `annonces` les contient toutes, dans
# l'ordre de leurs numéros. Voici un exemple inventé.
#
#     annonces = [["table", "bois", "pied", "bois"],
#                 ["lampe", "pied", "verre"],
#                 ["table", "verre", "pied"]]
#
# On rappelle que `{}` est le dictionnaire vide, que `c in d` indique si `c` est une clé
# du dictionnaire `d`, et que `d[c] = v` associe la valeur `v` à la clé `c`, nouvelle ou
# non. On admet que ces opérations, la lecture de `d[c]`, la comparaison de deux mots et
# l'ajout d'un élément à la fin d'une liste se font en temps constant. La boucle
# `for c in d` parcourt les clés de `d`.
#
# L'ordre des clés d'un dictionnaire demandé est libre. Les fonctions à écrire
# n'utiliseront ni la méthode `count`, ni le module `collections`. On pourra utiliser
# les fonctions des questions précédentes, même sans avoir su les écrire.


# %% Question 1
# Partie I. Les mots d'une annonce
# ================================
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `occurrences_annonce`, qui prend en argument une annonce `mots`
# et renvoie le dictionnaire dont les clés sont les mots de l'annonce, chacun étant
# associé à son nombre d'occurrences. Sa complexité doit être linéaire en la longueur de
# l'annonce. Pour l'annonce 0, elle renvoie `{"table": 1, "bois": 2, "pied": 1}`.

def occurrences_annonce(mots):
    d = {}
    for mot in mots:
        if mot in d:
            ____
        else:
            ____
    return d


# %% Question 2
# Question 2
# ----------
#
# L'appel `mots.count(mot)`, hors programme, parcourt toute la liste `mots` et renvoie
# le nombre d'occurrences de `mot`. Un programmeur obtient le même dictionnaire en
# exécutant `d[mot] = mots.count(mot)` pour chaque élément `mot` de la liste. Pour une
# annonce de n mots, combien fait-il ainsi de comparaisons dans les appels de `count` ?
# Améliore-t-il la complexité dans le pire des cas en n'appelant `count` que pour les
# mots qui ne sont pas encore des clés de `d` ?
#
# Réponse à rédiger.


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Écrire une fonction `mot_dominant_annonce(mots)`, qui prend en argument une annonce
# non vide et renvoie son mot le plus fréquent. En cas d'égalité, elle renvoie, parmi
# les mots les plus fréquents, celui dont la première occurrence vient le plus tôt. Pour
# `["pied", "bois", "bois", "pied"]`, elle renvoie donc `"pied"`.

def mot_dominant_annonce(mots):
    ____


# %% Question 4
# Question 4 (1 point)
# --------------------
#
# On considère la fonction `mystere_annonce` ci-dessous, et l'annonce suivante.
#
#     mots = ["lit", "pin", "bas", "lit", "uni", "bas", "lit", "pin", "bas", "lit"]
#
# Déterminer à la main l'entier que renvoie l'appel `mystere_annonce(mots)`, puis
# affecter cet entier à la variable `valeur_mystere_annonce`.

def mystere_annonce(mots):
    vu = {}
    r = 0
    for i in range(len(mots)):
        mot = mots[i]
        if mot in vu and i - vu[mot] > r:
            r = i - vu[mot]
        vu[mot] = i
    return r


valeur_mystere_annonce = ____


# %% Question 5
# Partie II. Le moteur de recherche
# =================================
#
# Pour ne pas relire toutes les annonces à chaque recherche, le site construit leur
# index. C'est le dictionnaire dont les clés sont les mots qui figurent dans au moins
# une annonce, et qui associe à chacun la liste strictement croissante des numéros des
# annonces qui le contiennent. Dans l'exemple, l'index est :
#
#     {"table": [0, 2], "bois": [0], "pied": [0, 1, 2], "lampe": [1], "verre": [1, 2]}
#
# Question 5 (2,5 points)
# -----------------------
#
# Compléter la fonction `index_des_annonces`, qui prend en argument la liste `annonces`,
# éventuellement vide, et renvoie son index.

def index_des_annonces(annonces):
    index = {}
    for k in range(len(annonces)):
        for mot in ____:
            if mot not in index:
                ____
            ____
    return index


# %% Question 6
# Question 6 (2,5 points)
# -----------------------
#
# Une requête est une liste non vide de mots deux à deux distincts, qui ne sont pas
# forcément des clés de l'index. Compléter la fonction `annonces_trouvees`, qui prend en
# arguments `index` et `requete`, et renvoie la liste strictement croissante des numéros
# des annonces qui contiennent tous les mots de la requête. Elle ne doit pas modifier
# l'index. Dans l'exemple, la requête `["verre", "pied"]` donne `[1, 2]`, et la requête
# `["table", "marbre"]` donne `[]`.

def annonces_trouvees(index, requete):
    d = {}
    for mot in requete:
        if ____:
            return []
        for k in index[mot]:
            if k not in d:
                d[k] = 0
            d[k] = ____
    return [k for k in index[requete[0]] if ____]
