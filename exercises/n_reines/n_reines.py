# %% Le problème des n reines
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Aux échecs, une reine menace toutes les cases de sa ligne, de sa colonne et de ses
# deux diagonales. Étant donné un entier n ≥ 1, on cherche toutes les façons de placer n
# reines sur un échiquier de n × n cases sans que deux d'entre elles se menacent.
#
# Les lignes et les colonnes sont numérotées de 0 à n - 1, à partir du coin supérieur
# gauche. Comme chaque ligne doit recevoir exactement une reine, on représente une
# configuration par une liste `solution` de longueur n : `solution[i]` est le numéro de
# la colonne où se trouve la reine de la ligne i, ou -1 si cette ligne est encore vide.
# Par exemple, pour n = 4, la liste `[1, 3, 0, 2]` est une solution du problème.
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire. En ECG, la récursivité et les ensembles sont hors programme.

from itertools import permutations


# %% Question 1
# Partie I. Recherche exhaustive
# ==============================
#
# Deux reines ne pouvant partager une colonne, toute solution est une permutation de
# ⟦0, n - 1⟧ : il ne reste qu'à examiner les diagonales. On rappelle que deux cases sont
# sur une même diagonale si et seulement si la distance entre leurs lignes est égale à
# la distance entre leurs colonnes.
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `verifier_diagonales`, qui prend en argument une permutation
# `solution` de ⟦0, n - 1⟧ et renvoie `True` si aucune diagonale ne porte deux reines,
# et `False` sinon.

def verifier_diagonales(solution):
    n = len(solution)
    for i in range(n):
        for j in ____:
            if ____:
                return False
    return True


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Dans une boucle `for`, `permutations(L)` fournit une à une toutes les permutations des
# éléments de `L`, sous forme de tuples ; `L` peut être une liste ou un objet `range`.
# Compléter la fonction `brute_force_n_reines`, qui examine toutes les permutations de
# ⟦0, n - 1⟧ et renvoie la liste de celles qui sont des solutions (listes ou tuples,
# dans un ordre quelconque).

def brute_force_n_reines(n):
    solutions = []
    for p in ____:
        if ____:
            ____
    return solutions


# %% Question 3
# Partie II. Retour sur trace
# ===========================
#
# La recherche exhaustive examine jusqu'au bout des configurations perdues dès leurs
# deux premières lignes. Le retour sur trace (en anglais backtracking) pose au contraire
# les reines une à une, de haut en bas, et seulement sur des cases qui ne sont pas
# menacées. Quand une ligne n'offre plus de case à essayer, on revient à la ligne
# précédente pour en déplacer la reine.
#
# La fonction `backtracking_n_reines` renvoie la liste de toutes les solutions. Elle
# contient deux fonctions, `est_securisee` et `placer`, qui ont accès à ses variables
# `n` et `solutions`. La seconde est récursive : elle s'appelle elle-même, sur un
# échiquier qui porte une reine de plus.
#
# Question 3 (3 points)
# ---------------------
#
# On suppose que les lignes 0 à `ligne - 1` ont chacune leur reine et que les suivantes
# sont vides. Compléter la fonction `est_securisee`, qui renvoie `True` si aucune de ces
# reines ne menace la case `(ligne, colonne)`, et `False` sinon.
#
# Question 4 (4 points)
# ---------------------
#
# Sous la même hypothèse, l'appel `placer(solution, ligne)` doit ajouter à la liste
# `solutions` toutes les solutions qui prolongent les reines déjà posées. Si l'échiquier
# est plein, la fonction enregistre une copie de la configuration. Sinon, pour chaque
# case non menacée de la ligne, elle y pose une reine, traite les lignes suivantes, puis
# retire cette reine : à la fin de l'appel, la liste `solution` doit être dans l'état où
# on l'a trouvée. Compléter la fonction `placer`.

def backtracking_n_reines(n):
    solutions = []

    def est_securisee(solution, ligne, colonne):
        for i in ____:
            if ____:
                return False
            if ____:
                return False
        return True

    def placer(solution, ligne):
        if ____:
            ____
        else:
            for colonne in range(n):
                if ____:
                    solution[ligne] = ____
                    ____
                    ____

    placer([-1] * n, 0)
    return solutions


# %% Question 5
# Question 5
# ----------
#
# Les deux points suivants se rédigent en quelques phrases.
#
# Question 5.a
# ------------
#
# Expliquer pourquoi `placer` doit enregistrer une copie de `solution`, et non la liste
# elle-même.
#
# Réponse à rédiger.


# %% Question 5.b
# Question 5.b
# ------------
#
# Expliquer pourquoi le retour sur trace examine moins de configurations que la
# recherche exhaustive, sans pour autant manquer de solution.
#
# Réponse à rédiger.


# %% Question 6
# Question 6 (3 points)
# ---------------------
#
# Compléter le script qui, pour chaque entier n de 1 à 12, appelle
# `backtracking_n_reines`, ajoute le nombre de solutions à la liste `resultats`, et
# affiche à l'aide d'une f-string une ligne donnant n, puis ce nombre. Les nombres de
# solutions, tous inférieurs à 100 000, doivent être alignés à droite. Ce script prend
# une dizaine de secondes. On rappelle que, si `x` est un entier, `f"x = {x:4}"` est une
# chaîne où la valeur de `x` est écrite sur quatre caractères, complétée à gauche par
# des espaces.

resultats = []
for n in ____:
    nombre = ____
    ____
    print(____)


# %% Question 7
# Partie III. Un test en temps constant
# =====================================
#
# Pour savoir si une case est menacée, `est_securisee` parcourt toutes les reines déjà
# posées. On peut s'en dispenser : le long d'une diagonale, soit la différence
# `ligne - colonne`, soit la somme `ligne + colonne` est constante. Il suffit donc de
# tenir à jour trois ensembles : celui des colonnes, celui des différences et celui des
# sommes des cases occupées.
#
# On rappelle que `set()` crée un ensemble vide. Si `E` est un ensemble, `E.add(x)` lui
# ajoute `x`, `E.remove(x)` l'en retire, et les tests `x in E` et `x not in E` se font
# en temps constant.
#
# Question 7 (4 points)
# ---------------------
#
# Compléter la fonction `resoudre_n_reines`, qui effectue un retour sur trace à l'aide
# de ces trois ensembles, sans appeler les fonctions précédentes ni parcourir les reines
# posées pour tester une case. Elle renvoie la liste de tous les échiquiers solutions,
# dans un ordre quelconque. Un échiquier est une liste de n chaînes, une par ligne, où
# `Q` désigne la reine et un point une case vide : la solution `[1, 3, 0, 2]` s'écrit
# `[".Q..", "...Q", "Q...", "..Q."]`. On rappelle que `"." * 3` vaut `"..."`.

def resoudre_n_reines(n):
    echiquiers = []
    solution = [-1] * n
    colonnes, differences, sommes = set(), set(), set()

    def explorer(ligne):
        if ____:
            echiquier = ____
            echiquiers.append(echiquier)
        else:
            for c in range(n):
                d, s = ____
                if ____:
                    solution[ligne] = ____
                    colonnes.add(c)
                    ____
                    ____
                    explorer(____)
                    ____
                    ____
                    ____

    explorer(0)
    return echiquiers


# %% Question 8
# Partie IV. Coût des méthodes
# ============================
#
# Question 8
# ----------
#
# Répondre à chaque question en affectant à la variable indiquée un entier, ou une
# lettre entre guillemets.
#
# Question 8.a (0,5 point)
# ------------------------
#
# Combien de permutations `brute_force_n_reines(8)` examine-t-elle ?

nb_permutations = ____


# %% Question 8.b
# Question 8.b (0,5 point)
# ------------------------
#
# Au cours de l'exécution de `backtracking_n_reines(8)`, la fonction `placer` est
# appelée 2 057 fois en tout, dont 92 fois sur un échiquier plein. Chacun des autres
# appels teste une fois chaque case de sa ligne. Combien de fois `est_securisee`
# est-elle appelée en tout ?

nb_cases_testees = ____


# %% Question 8.c
# Question 8.c (0,5 point)
# ------------------------
#
# Un coût est en O(u_n) s'il est majoré par un multiple de u_n. Si `verifier_diagonales`
# compare les reines deux à deux, quelle majoration obtient-on pour le coût de
# `brute_force_n_reines(n)` ?
#
#     A     | B         | C        | D
#     ------+-----------+----------+------
#     O(n³) | O(2^n n²) | O(n! n²) | O(n!)

cout_force_brute = ____


# %% Question 8.d
# Question 8.d (0,5 point)
# ------------------------
#
# Quel est l'ordre de grandeur de la mémoire qu'occupent à un instant donné, pendant
# l'exécution de `resoudre_n_reines(n)`, la liste `solution`, les trois ensembles et les
# appels de `explorer` en cours ? Aucun échiquier n'est compté.
#
#     A | B | C  | D
#     --+---+----+---
#     1 | n | n² | n!

memoire_ensembles = ____
