# %% Le juste prix d'une glace
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un glacier a fait varier le prix de son cornet d'un jour à l'autre, afin de trouver
# celui qui lui rapporte le plus. Ses relevés forment une table pandas, qui a une ligne
# par jour et trois colonnes : `prix` (en euros), `ventes` (le nombre de cornets vendus)
# et `stock` (le nombre de cornets qui restent le soir). La table `releves`, définie à
# la question 1, en est un exemple ; ses données sont inventées.
#
# On rappelle que `table["prix"]` est une colonne de `table`, et que
# `table[table["prix"] < 3]` est la table formée des seules lignes où le prix est
# strictement inférieur à 3. Les opérations et les fonctions de numpy agissent sur les
# colonnes terme à terme, et `x.mean()` est la moyenne de la colonne `x`. Attention :
# les méthodes `var`, `std` et `cov` de pandas divisent par n - 1, et non par le nombre
# n de lignes.
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.

import numpy as np
import pandas as pd


# %% Question 1
# Partie I. Ajustement affine
# ===========================
#
# Dans cette partie, `x` et `y` sont deux colonnes d'une même table, de valeurs
# x_1, ..., x_n et y_1, ..., y_n, dont aucune n'est constante. On note x̅ et y̅ leurs
# moyennes, s_x et s_y leurs écarts-types, et s_{x,y} leur covariance :
#
#     s_{x,y} = 1/n∑_{i=1}^n (x_i - x̅)(y_i - y̅), s_x^2 = 1/n∑_{i=1}^n (x_i - x̅)², s_y^2 = 1/n∑_{i=1}^n (y_i - y̅)².
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `covariance_colonnes(x, y)`, qui renvoie s_{x,y}.

releves = pd.DataFrame()
releves["prix"] = [2.0, 2.5, 3.0, 3.5, 3.0, 4.0, 5.0]
releves["ventes"] = [300, 262, 171, 135, 120, 98, 65]
releves["stock"] = [0, 38, 129, 65, 0, 52, 85]


def covariance_colonnes(x, y):
    produits = ____
    return ____


# %% Question 2
# Question 2 (1,5 point)
# ----------------------
#
# Compléter la fonction `correlation_colonnes(x, y)`, qui renvoie le coefficient de
# corrélation linéaire r = s_{x,y}/(s_x s_y).

def correlation_colonnes(x, y):
    sx = ____
    sy = ____
    return ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# La droite de régression de y en x, d'équation y = ax + b, a pour pente
# a = s_{x,y}/s_x^2 et passe par le point moyen (x̅, y̅). Compléter la fonction
# `droite_moindres_carres(x, y)`, qui renvoie le couple (a, b).

def droite_moindres_carres(x, y):
    a = ____
    b = ____
    return a, b


# %% Question 4
# Partie II. Demande et bénéfice
# ==============================
#
# On suppose que la demande v dépend du prix p selon le modèle v = Kp^{-α}, où K et α
# sont des réels strictement positifs. Dans les tables étudiées, les prix et les ventes
# sont strictement positifs.
#
# Question 4 (3 points)
# ---------------------
#
# Les jours où le stock du soir est nul, des clients n'ont pas pu être servis, et les
# ventes ne mesurent pas la demande ; les autres jours, elles lui sont égales. Compléter
# la fonction `ajustement_demande(table)`, qui écarte les jours de stock nul, calcule la
# droite de régression de ln(v) en ln(p) sur les autres, et renvoie le couple (K, α) qui
# s'en déduit.

def ajustement_demande(table):
    jours = ____
    x = ____
    y = ____
    a, b = droite_moindres_carres(x, y)
    return ____


# %% Question 5
# Question 5 (1,5 point)
# ----------------------
#
# Chaque cornet vendu coûte c euros au glacier (c > 0), dont le bénéfice quotidien est
# donc B(p) = (p - c)Kp^{-α}. On suppose que α > 1. Déterminer, au brouillon, le réel de
# ]0, +∞[ où B est maximal, puis compléter la fonction `prix_optimal_cornet(table, c)`,
# qui renvoie, sans l'arrondir, ce prix, K et α étant estimés comme à la question
# précédente.

def prix_optimal_cornet(table, c):
    K, alpha = ____
    return ____


# %% Question 6
# Question 6
# ----------
#
# Justifier la formule employée à la question précédente, en étudiant les variations de
# B.
#
# Réponse à rédiger.
