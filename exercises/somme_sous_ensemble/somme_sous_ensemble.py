# %% Quelles factures ont été réglées ?
# Numéro du sujet, à ne pas effacer : [somme_sous_ensemble 1-2-KUD]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une entreprise a envoyé à un client n ≥ 1 factures, numérotées de 0 à n - 1. Leurs
# montants a_0, ..., a_{n-1} sont des entiers strictement positifs, ni triés ni
# forcément distincts, rangés dans une liste `montants`. Le client fait un virement de s
# euros, sans dire quelles factures il règle.
#
# On appelle règlement de s toute partie J de ⟦0, n - 1⟧ telle que ∑_{j∈J} a_j = s ; la
# partie vide est le seul règlement de 0. En Python, un règlement est la liste de ses
# numéros de factures, dans l'ordre croissant. Par exemple, avec les montants inventés
# `[30, 50, 20, 30]`, les règlements de 80 sont `[0, 1]`, `[0, 2, 3]` et `[1, 3]`.
#
# On rappelle qu'une fonction peut s'appeler elle-même (ce qui est hors programme en
# ECG), et que `sum(L)` est la somme des éléments d'une liste `L`. On pourra utiliser
# les fonctions des questions précédentes, même sans avoir su les écrire.


# %% Question 1
# Partie I. Compter les règlements
# ================================
#
# Pour k ∈ ⟦0, n⟧ et s ∈ ℤ, on note N(s, k) le nombre de règlements de s qui n'utilisent
# que des factures de numéro supérieur ou égal à k. Pour k = n, il ne reste donc aucune
# facture.
#
# Question 1 (2,5 points)
# -----------------------
#
# Déterminer N(s, n). Pour k < n, exprimer N(s, k) à l'aide de deux nombres de la forme
# N(t, k + 1), en distinguant les règlements selon qu'ils contiennent ou non la facture
# k. Compléter alors la fonction `nombre_reglements`, qui prend en arguments `montants`,
# s et k, et renvoie N(s, k).

def nombre_reglements(montants, s, k):
    if k == len(montants):
        if ____:
            return ____
        return ____
    avec = ____
    sans = ____
    return ____


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Que renvoie l'appel `nombre_reglements(montants, 80, 3)` lorsque la liste `montants`
# décrit 10 factures de 20 euros chacune ? Affecter cet entier à la variable
# `nb_reglements_egaux`.

nb_reglements_egaux = ____


# %% Question 3
# Question 3 (2 points)
# ---------------------
#
# Le client préfère régler toutes ses factures en deux virements, de montants aussi
# proches que possible. Chaque facture est réglée en entier par l'un des deux, et un
# virement peut être nul. Compléter la fonction `ecart_deux_virements`, qui prend en
# argument `montants` et renvoie le plus petit écart possible (positif ou nul) entre les
# deux virements. Dans l'exemple, cet écart vaut 10.

def ecart_deux_virements(montants):
    total = sum(montants)
    s = total // 2
    while ____:
        s = s - 1
    return ____


# %% Question 4
# Partie II. Retrouver les règlements
# ===================================
#
# Pour dresser la liste des règlements de s, on procède par retour sur trace : on
# examine les factures dans l'ordre, et l'on essaie pour chacune de la prendre, puis de
# la laisser. Pour ne pas parcourir les 2^n parties, on élague la recherche. On pose
# R_k = a_k + ···+a_{n-1} pour k < n, et R_n = 0. Au moment d'examiner la facture k, on
# abandonne l'essai en cours si la somme qui reste à régler est strictement négative, ou
# strictement supérieure à R_k.
#
# Question 4 (1,5 point)
# ----------------------
#
# Compléter la fonction `totaux_factures_restantes`, qui prend en argument `montants` et
# renvoie la liste [R_0, R_1, ..., R_n].

def totaux_factures_restantes(montants):
    n = len(montants)
    R = [0] * (n + 1)
    for i in range(n):
        k = n - 1 - i
        R[k] = ____
    return R


# %% Question 5
# Question 5 (3 points)
# ---------------------
#
# Compléter la fonction `liste_reglements`, qui prend en arguments `montants` et un
# entier s ≥ 0, et renvoie la liste de tous les règlements de s, dans un ordre
# quelconque. Elle doit procéder par retour sur trace, avec les deux cas d'abandon
# décrits plus haut.
#
# Lors de l'appel `explorer(k, reste)`, la liste `choix` contient les numéros des
# factures prises parmi les k premières, et `reste` est la somme qui reste à régler.
# L'instruction `return`, seule, met fin à l'appel. Définie à l'intérieur de
# `liste_reglements`, la fonction `explorer` peut en lire les variables et en modifier
# les listes. On rappelle que `L.pop()` retire le dernier élément d'une liste `L`, et
# que `L[:]` est une copie de `L`.

def liste_reglements(montants, s):
    R = totaux_factures_restantes(montants)
    reglements, choix = [], []

    def explorer(k, reste):
        if ____:
            return
        if k == len(montants):
            ____
        else:
            choix.append(k)
            ____
            ____
            ____

    explorer(0, s)
    return reglements


# %% Question 6
# Question 6
# ----------
#
# Expliquer pourquoi l'élagage ne fait perdre aucun règlement. Serait-ce encore vrai si
# certains montants étaient négatifs ?
#
# Réponse à rédiger.
