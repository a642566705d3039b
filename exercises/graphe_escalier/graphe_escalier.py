# %% La masse critique d'une messagerie
# Numéro du sujet, à ne pas effacer : [graphe_escalier 1-2-MHA]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une messagerie n'attire de nouveaux abonnés que si leurs amis s'en servent déjà. On
# note u_n le nombre de ses abonnés, en milliers, n mois après son lancement. Dans le
# modèle étudié, dont les coefficients sont inventés, u_0 est un réel a ≥ 0 et
#
#     ∀n ∈ ℕ, u_{n+1} = f(u_n), où  f(x) = (12x²/(x² + 20)).
#
# Aucune valeur n'est arrondie. On admet que f est continue et strictement croissante
# sur [0, +∞[, et que
#
#     ∀x ≥ 0, f(x) - x = ((x (x - 2) (10 - x))/(x² + 20)).
#
# On rappelle que `np.linspace(s, t, p)` est le vecteur de p réels régulièrement espacés
# de s à t inclus, et que `plt.plot(X, Y)` relie, dans l'ordre, les points d'abscisses
# `X` et d'ordonnées `Y`. On pourra utiliser les fonctions des questions précédentes,
# même sans avoir su les écrire.

import numpy as np
import matplotlib.pyplot as plt


# %% Question 1
# Partie I. La courbe et l'escalier
# =================================
#
# Question 1 (1 point)
# --------------------
#
# Écrire une fonction `evolution_abonnes(x)` qui renvoie f(x). Si `x` est un vecteur
# numpy, elle doit renvoyer le vecteur des images de ses coefficients.

def evolution_abonnes(x):
    ____


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Compléter la fonction `tracer_courbe_abonnes(m)`, où m > 0. Elle trace dans un même
# repère, sur [0, m], la courbe de f (avec une centaine de points) et la droite
# d'équation y = x, et ne renvoie rien.

def tracer_courbe_abonnes(m):
    x = np.linspace(____, 100)
    plt.plot(____)
    plt.plot(____, "--")
    plt.show()


# %% Question 3
# Question 3 (3 points)
# ---------------------
#
# Pour n ∈ ℕ, l'escalier à n marches est la ligne brisée qui joint, dans l'ordre, les
# 2n + 1 points
#
#     (u_0, 0), (u_0, u_1), (u_1, u_1), (u_1, u_2), (u_2, u_2), ..., (u_{n-1}, u_n), (u_n, u_n).
#
# Pour n = 0, il se réduit au point (u_0, 0). Compléter la fonction
# `escalier_abonnes(a, n)`, qui renvoie le couple `(X, Y)`, où `X` est la liste (ou le
# vecteur) des abscisses de ces points, et `Y` celle de leurs ordonnées. On rappelle que
# `L + [s, t]` est la liste `L` prolongée par `s` puis `t` (les listes sont hors
# programme en mathématiques approfondies).

def escalier_abonnes(a, n):
    X, Y = [a], [0]
    u = a
    for k in ____:
        v = evolution_abonnes(u)
        X = X + ____
        Y = Y + ____
        u = ____
    return X, Y


# %% Question 4
# Partie II. Décoller ou disparaître
# ==================================
#
# Question 4
# ----------
#
# Les figures ci-dessous, qui n'ont pas la même échelle, montrent la courbe de f, la
# droite d'équation y = x (en tirets) et un escalier à huit marches, pour deux valeurs
# de a.
#
# Expliquer le rôle de la droite dans cette construction. Conjecturer, dans chacun des
# deux cas, le sens de variation et la limite de (u_n), puis démontrer la conjecture
# pour a = 2,25.
#
# Réponse à rédiger.


# %% Question 5
# Question 5 (2 points)
# ---------------------
#
# Quel est l'entier le plus proche du réel que renvoie l'appel `mystere()` ? On donnera
# cette valeur à la variable `total_mystere_abonnes`, sans exécuter le programme. On
# admet que, pour chacune des valeurs de a qu'il essaie, (u_n) converge et u_{100} est à
# moins de 10^{-3} de sa limite, et l'on néglige les erreurs d'arrondi de la machine.

def mystere():
    s = 0
    for a in range(1, 21):
        u = a
        for k in range(100):
            u = evolution_abonnes(u)
        s = s + u
    return s


total_mystere_abonnes = ____


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Une campagne de publicité apporte chaque mois c milliers d'abonnés supplémentaires, où
# c est un réel supérieur ou égal à 1. Tant qu'elle dure, le nombre d'abonnés suit la
# relation v_{n+1} = f(v_n) + c, avec v_0 = a. Écrire une fonction
# `duree_campagne_abonnes(a, c)` qui renvoie le plus petit entier naturel n tel que
# v_n > 2. On admet que cet entier existe.

def duree_campagne_abonnes(a, c):
    ____
