# %% Le planning d'un studio d'enregistrement
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un studio d'enregistrement ne peut accueillir qu'un groupe à la fois. Une demande de
# réservation est une liste `[d, f]` de deux entiers tels que 0 ≤ d < f : le groupe
# souhaite occuper le studio pendant l'intervalle [d, f[, les heures étant comptées
# depuis une origine fixée. On appelle d son début, f sa fin et f - d sa durée.
#
# Deux demandes sont compatibles si leurs intervalles sont disjoints : l'une peut donc
# commencer à l'heure où l'autre finit. Un planning est une liste de demandes deux à
# deux compatibles, choisies parmi les demandes reçues. Il est optimal si aucun planning
# ne compte plus de demandes. Voici sept demandes inventées.
#
#     Numéro | 0  | 1  | 2  | 3  | 4  | 5  | 6
#     -------+----+----+----+----+----+----+---
#     Début  | 13 | 9  | 18 | 8  | 11 | 17 | 14
#     Fin    | 18 | 11 | 22 | 13 | 14 | 20 | 16
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Partie I. Deux règles gloutonnes
# ================================
#
# Une méthode gloutonne examine les demandes une à une, dans un certain ordre. Elle
# accepte une demande si celle-ci est compatible avec toutes les demandes déjà
# acceptées, et la refuse définitivement sinon. Tout dépend donc de l'ordre choisi.
#
# Question 1 (1,5 point)
# ----------------------
#
# Écrire une fonction `demandes_compatibles(a, b)`, qui prend en arguments deux
# demandes, dans un ordre quelconque, et renvoie `True` si elles sont compatibles,
# `False` sinon.

def demandes_compatibles(a, b):
    ____


# %% Question 2
# Question 2 (3 points)
# ---------------------
#
# Compléter la fonction `planning_dans_ordre`, qui prend en argument une liste
# `demandes`, éventuellement vide, et lui applique la méthode gloutonne dans l'ordre de
# cette liste, qui est quelconque. Elle renvoie la liste des demandes acceptées, dans
# l'ordre où elles le sont. Ainsi, pour `[[5, 7], [1, 3], [6, 9], [3, 5]]`, elle renvoie
# `[[5, 7], [1, 3], [3, 5]]`.

def planning_dans_ordre(demandes):
    planning = []
    for demande in demandes:
        possible = True
        for acceptee in ____:
            if ____:
                possible = False
        if possible:
            ____
    return planning


# %% Question 3
# Question 3 (1 point)
# --------------------
#
# Une première règle examine les demandes par débuts croissants. On l'applique aux sept
# demandes de l'exemple. Affecter à la variable `numeros_regle_debut` la liste des
# numéros des demandes acceptées, dans l'ordre où elles le sont.

numeros_regle_debut = ____


# %% Question 4
# Question 4 (1,5 point)
# ----------------------
#
# Une deuxième règle examine les demandes par durées croissantes. Affecter à la variable
# `piege_regle_duree` une liste de trois demandes de votre choix, de durées deux à deux
# distinctes, pour laquelle cette règle ne donne pas un planning optimal. L'ordre des
# trois demandes dans la liste est libre.

piege_regle_duree = ____


# %% Question 5
# Partie II. Une règle optimale
# =============================
#
# On examine désormais les demandes par fins croissantes, l'ordre de deux demandes de
# même fin étant quelconque.
#
# Question 5 (3 points)
# ---------------------
#
# Compléter la fonction `planning_par_fins`, qui prend en argument une liste `demandes`,
# éventuellement vide et déjà triée par fins croissantes. Elle doit renvoyer la même
# liste que `planning_dans_ordre(demandes)`, mais en un seul parcours, sans comparer
# chaque demande à toutes celles qui ont déjà été acceptées.

def planning_par_fins(demandes):
    planning = []
    libre = 0
    for demande in demandes:
        if ____:
            planning.append(demande)
            libre = ____
    return planning


# %% Question 6
# Question 6
# ----------
#
# On suppose qu'il y a au moins une demande. On note g_1 < ··· < g_p les fins des
# demandes acceptées par cette règle, et h_1 < ··· < h_q celles des demandes d'un
# planning optimal. Montrer par récurrence que, pour tout k ∈ ⟦1, q⟧, on a k ≤ p et
# g_k ≤ h_k. Conclure.
#
# Réponse à rédiger.
