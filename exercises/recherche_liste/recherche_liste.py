# %% Une vente aux enchères sous pli fermé
# Numéro du sujet, à ne pas effacer : [recherche_liste 3-KNX]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une sculpture est vendue aux enchères sous pli fermé. Les n ≥ 2 acheteurs, numérotés
# de 0 à n - 1, remettent chacun une offre, qui est un nombre entier strictement positif
# d'euros. La liste `offres` contient ces offres, dans l'ordre des numéros ; plusieurs
# offres peuvent être égales.
#
# Le gagnant est l'auteur de la plus forte offre ; en cas d'égalité, c'est celui qui a
# le plus petit numéro. Il ne paie pas sa propre offre, mais le second prix,
# c'est-à-dire la plus forte des offres des n - 1 autres acheteurs. Voici deux
# exemples ; toutes les données de l'exercice sont inventées.
#
#     `offres`               | Gagnant | Second prix
#     -----------------------+---------+------------
#     `[300, 450, 700, 520]` | 2       | 520
#     `[400, 650, 200, 650]` | 1       | 650
#
# Les fonctions demandées ne doivent pas modifier la liste qu'elles reçoivent. On
# n'utilisera ni les fonctions `max`, `min` et `sorted`, ni les méthodes `sort`, `index`
# et `count`, ni aucune bibliothèque. On pourra utiliser les fonctions des questions
# précédentes, même sans avoir su les écrire.


# %% Question 1
# Partie I. Le dépouillement
# ==========================
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `gagnant_enchere`, qui prend en argument la liste `offres` et
# renvoie le numéro du gagnant.

def gagnant_enchere(offres):
    gagnant = 0
    for i in range(1, len(offres)):
        if ____:
            gagnant = ____
    return gagnant


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Pour calculer le second prix, un stagiaire propose la fonction `prix_hatif`
# ci-dessous, qui est incorrecte. Que renvoie l'appel
# `prix_hatif([310, 520, 430, 810, 650, 810, 560])` ? Affecter cet entier à la variable
# `resultat_prix_hatif`.

def prix_hatif(offres):
    a, b = 0, 0
    for x in offres:
        if x > a:
            b = a
            a = x
    return b


resultat_prix_hatif = ____


# %% Question 3
# Question 3 (2,5 points)
# -----------------------
#
# Compléter la fonction `second_prix_enchere`, qui prend en argument la liste `offres`
# et renvoie le second prix.

def second_prix_enchere(offres):
    premier, second = 0, 0
    for x in offres:
        if x > premier:
            second = ____
            premier = x
        elif ____:
            second = ____
    return second


# %% Question 4
# Partie II. Consulter les archives
# =================================
#
# La maison de ventes conserve toutes les offres qu'elle a reçues dans une liste `T`
# d'entiers, triée dans l'ordre croissant, avec d'éventuelles répétitions. Cette liste,
# de longueur N, peut être vide ou très longue. On appelle rang d'un entier p le nombre
# d'éléments de `T` strictement inférieurs à p. Par exemple, pour
# `T = [200, 400, 400, 400, 650]`, les rangs de 150, 400, 500 et 900 sont 0, 1, 4 et 5.
#
# On cherche le rang de p par dichotomie, à l'aide de deux entiers g ≤ d tels que :
#
# - les éléments de `T` d'indice strictement inférieur à g sont strictement inférieurs à
#   p ;
# - les éléments de `T` d'indice supérieur ou égal à d sont supérieurs ou égaux à p.
#
# Au départ, g = 0 et d = N. Tant que g < d, on compare à p l'élément d'indice
# m = ⌊(g + d)/2⌋, puis on remplace, selon le cas, g par m + 1 ou d par m.
#
# Question 4 (3 points)
# ---------------------
#
# Compléter la fonction `rang_dans_archives`, qui prend en arguments la liste `T` et un
# entier p, et renvoie le rang de p, obtenu par dichotomie. On rappelle que `a // b` est
# le quotient de la division euclidienne de `a` par `b`.

def rang_dans_archives(T, p):
    g, d = 0, len(T)
    while g < d:
        m = ____
        if ____:
            g = m + 1
        else:
            d = m
    return ____


# %% Question 5
# Question 5
# ----------
#
# Montrer que chaque étape de la dichotomie divise au moins par 2 l'entier d - g. En
# déduire que, pour une liste d'un million d'offres, la recherche se termine en 20
# étapes au plus. On donne 2²⁰ = 1 048 576.
#
# Réponse à rédiger.


# %% Question 6
# Question 6 (1,5 point)
# ----------------------
#
# Écrire une fonction `offres_dans_fourchette(T, a, b)`, qui prend en arguments la liste
# `T` et deux entiers a ≤ b, et renvoie le nombre d'éléments de `T` compris entre a et
# b, bornes incluses. Elle ne doit examiner un à un ni les éléments de la liste, ni ceux
# de la fourchette, ni les entiers de a à b.

def offres_dans_fourchette(T, a, b):
    ____
