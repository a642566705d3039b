# %% Les loyers d'une ville étudiante
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une association étudiante a rassemblé des annonces de location dans le fichier
# `annonces.csv`, placé dans le dossier de travail. Chacune a une référence `ref` qui
# lui est propre, un `quartier`, une `surface` en mètres carrés et un `loyer` mensuel en
# euros. Aucune donnée ne manque, et toutes sont inventées. Voici le début du fichier.
#
#     ref,quartier,surface,loyer
#     101,gare,20,450
#     102,centre,21,555
#
# Dans la suite, l'argument `table` est une table pandas non vide qui a au moins ces
# quatre colonnes.
#
# | Rappels. `pd.read_csv(nom)` est la table lue dans le fichier `nom`. `table["loyer"]`
# | est une colonne, et `table["c"] = ...` crée une colonne `c`. Les opérations agissent
# | sur les colonnes terme à terme.
# |
# | `table[table["surface"] > 20]` est la table des lignes qui vérifient la condition ;
# | elles gardent leur numéro d'origine. Entre deux conditions, mises chacune entre
# | parenthèses, `&` signifie « et », et `|` signifie « ou » (ces deux opérateurs sont
# | hors programme).
# |
# | Si `x` est une colonne, `np.min(x)` et `np.max(x)` sont ses valeurs extrêmes,
# | `np.array(x)` est le vecteur de ses valeurs, numérotées à partir de 0, et
# | `x.describe()["25%"]` est son premier quartile.
# |
# | `plt.plot(X, Y)` relie des points, et `plt.plot(X, Y, "o")` les place sans les
# | relier.

import numpy as np
import matplotlib.pyplot as plt
import pandas as pd


# %% Question 1
# Partie I. Décrire les loyers
# ============================
#
# Question 1 (1,5 point)
# ----------------------
#
# Compléter la fonction `charger_annonces()`, qui renvoie la table lue dans le fichier,
# augmentée d'une colonne `prix_m2` : le loyer par mètre carré, sans arrondi.

def charger_annonces():
    table = ____
    table["prix_m2"] = ____
    return table


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# On note Q_1 et Q_3 les premier et troisième quartiles des loyers, tels que les calcule
# `describe`, et e = Q_3 - Q_1. Un loyer est dit atypique s'il est en dehors du segment
# [Q_1 - 1,5 e ; Q_3 + 1,5 e]. Pour les annonces du fichier, `table["loyer"].describe()`
# donne, en arrondissant :
#
#     `count` | `mean` | `std` | `min` | `25%` | `50%` | `75%` | `max`
#     --------+--------+-------+-------+-------+-------+-------+------
#     61      | 582.5  | 126.4 | 390   | 505   | 550   | 665   | 1020
#
# Donner à la variable `seuil_loyer_atypique` la valeur, en euros, au-dessus de laquelle
# un loyer du fichier est atypique.

seuil_loyer_atypique = ____


# %% Question 3
# Question 3 (2,5 points)
# -----------------------
#
# Compléter la fonction `annonces_atypiques(table)`, qui renvoie la table formée des
# lignes de `table` dont le loyer est atypique, dans leur ordre d'origine et avec toutes
# leurs colonnes. Les quartiles sont ceux des loyers de `table`, et le résultat peut
# n'avoir aucune ligne.

def annonces_atypiques(table):
    x = table["loyer"]
    resume = x.describe()
    Q1, Q3 = resume["25%"], resume["75%"]
    bas = ____
    haut = ____
    return ____


# %% Question 4
# Question 4
# ----------
#
# Voici, par quartier, les boîtes à moustaches des loyers et des loyers par mètre carré.
# Chaque boîte va du premier au troisième quartile, et son trait intérieur marque la
# médiane. Les moustaches s'étendent jusqu'aux valeurs non atypiques extrêmes du
# quartier, et les autres valeurs sont figurées par des ronds.
#
# Un journal remarque que le loyer médian est de 535 euros au centre et de 620 euros au
# campus, et en conclut qu'« à logement égal, le centre est moins cher ». Que penser de
# cette conclusion ? Comment concilier les deux figures ? Dire enfin dans quel quartier
# l'écart interquartile des loyers est le plus petit, et si leur étendue y est aussi la
# plus petite.
#
# Réponse à rédiger.


# %% Question 5
# Partie II. Loyer et surface
# ===========================
#
# Pour deux colonnes `x` et `y`, l'instruction `a, b = np.polyfit(x, y, 1)` (hors
# programme) donne les coefficients de la droite de régression de `y` en `x`, d'équation
# y = ax + b. Chaque régression portera sur au moins deux surfaces distinctes.
#
# Question 5 (2 points)
# ---------------------
#
# Compléter la fonction `tracer_nuage_loyers(table)`, qui trace dans un même repère le
# nuage des annonces (la surface en abscisse, le loyer en ordonnée) et la droite de
# régression du loyer en la surface, de la plus petite à la plus grande surface. Elle ne
# renvoie rien.

def tracer_nuage_loyers(table):
    x, y = table["surface"], table["loyer"]
    a, b = ____
    bornes = np.array([np.min(x), np.max(x)])
    plt.plot(____)
    plt.plot(bornes, ____)
    plt.show()


# %% Question 6
# Question 6 (3 points)
# ---------------------
#
# On ne garde que les annonces du quartier `q`, un texte tel que `"gare"`, et l'on
# calcule sur elles seules la droite de régression y = ax + b du loyer en la surface. Le
# surcoût de l'une d'elles, de surface s et de loyer ℓ, est le réel ℓ - (as + b), qui
# peut être négatif. Écrire une fonction `meilleure_annonce(table, q)` qui renvoie la
# référence de celle, supposée unique, dont le surcoût est le plus petit.

def meilleure_annonce(table, q):
    ____
