# %% Évacuer un musée
# Numéro du sujet, à ne pas effacer : [piles_files 1-RNA]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# On veut afficher, dans chaque salle d'un musée, un plus court chemin vers une issue de
# secours. Pour cela, on parcourt le plan du musée à l'aide d'une file, dont les
# éléments sortent dans l'ordre où ils sont entrés. On pourra utiliser les fonctions des
# questions précédentes, même sans avoir su les écrire.


# %% Question 1
# Partie I. Une file faite de deux piles
# ======================================
#
# Une liste `L` peut servir de pile : `L.append(x)` ajoute `x` à sa fin, et `L.pop()`
# retire son dernier élément et le renvoie. On admet que ces deux opérations ont un coût
# constant. On réalise une file avec deux piles, `entree` et `sortie`, vides au départ.
#
# - Pour enfiler un élément, on l'ajoute à la fin de `entree`.
# - Pour défiler, si `sortie` est vide, et seulement dans ce cas, on retire un à un tous
#   les éléments de `entree`, en partant de la fin, et l'on ajoute chacun à la fin de
#   `sortie`. Puis, dans tous les cas, on retire le dernier élément de `sortie`, et on
#   le renvoie.
#
# | Les classes (hors programme). Une classe regroupe des données et les fonctions qui
# | agissent sur elles, ses méthodes. L'instruction `f = FileSalles()` crée une file et
# | exécute la méthode `__init__`, qui lui donne ses deux listes `f.entree` et
# | `f.sortie`. On écrit ensuite `f.est_vide()`, `f.enfiler(3)` ou `f.defiler()`. Dans
# | le code d'une méthode, le premier paramètre, `self`, désigne la file `f` : ses
# | listes s'y nomment `self.entree` et `self.sortie`.
#
# Question 1 (3 points)
# ---------------------
#
# Compléter la méthode `defiler`, qui défile un élément exactement comme décrit
# ci-dessus, et le renvoie. On suppose que la file n'est pas vide.

class FileSalles:
    def __init__(self):
        self.entree = []
        self.sortie = []

    def est_vide(self):
        return self.entree == [] and self.sortie == []

    def enfiler(self, x):
        self.entree.append(x)

    def defiler(self):
        if ____:
            while ____:
                ____
        return ____


# %% Question 2
# Question 2
# ----------
#
# À partir d'une file vide, on effectue N opérations, dont chacune enfile ou défile un
# élément, sans jamais défiler une file vide. Le coût d'un appel de `defiler` est-il
# majoré par une constante ? Montrer que ces N opérations font, en tout, au plus 4N
# appels de `append` ou de `pop`.
#
# Réponse à rédiger.


# %% Question 3
# Partie II. Le plan d'évacuation
# ===============================
#
# Le musée compte n ≥ 1 salles, numérotées de 0 à n - 1. Son plan est un graphe non
# orienté, donné par une liste `plan` de n listes : `plan[s]` contient, dans un ordre
# quelconque, les salles voisines de s, c'est-à-dire reliées à s par une porte. La liste
# non vide `issues` contient, sans répétition, les salles qui ont une issue de secours.
# La distance d'une salle est le plus petit nombre de portes à franchir pour aller de
# cette salle à une salle de `issues` ; par convention, elle vaut -1 si c'est
# impossible. Voici un musée inventé.
#
#     musee = [[4, 1], [0, 2, 5], [3, 1], [2, 7], [5, 0],
#              [1, 6, 4], [7, 5], [6, 3, 8], [7], []]
#
# Le parcours en largeur commence par enfiler les salles de `issues`, dans l'ordre de
# cette liste. Puis, tant que la file n'est pas vide, il défile une salle s et enfile,
# dans l'ordre de `plan[s]`, celles de ses voisines qui n'ont encore jamais été
# enfilées. On admet qu'il enfile exactement les salles d'où l'on peut atteindre une
# issue, et que la distance d'une salle enfilée comme voisine de s est celle de s
# augmentée de 1.
#
# Question 3 (1 point)
# --------------------
#
# On applique à la main ce parcours au plan `musee`, la liste `issues` valant `[4, 8]`.
# Affecter à la variable `ordre_salles_defilees` la liste des salles défilées, dans
# l'ordre où elles le sont.

ordre_salles_defilees = ____


# %% Question 4
# Question 4 (3 points)
# ---------------------
#
# Compléter la fonction `distances_aux_issues`, qui prend en arguments `plan` et
# `issues`, et renvoie la liste `d` de longueur n telle que `d[s]` soit la distance de
# la salle s. Ainsi, `distances_aux_issues(musee, [0, 8])` renvoie
# `[0, 1, 2, 2, 1, 2, 2, 1, 0, -1]`.

def distances_aux_issues(plan, issues):
    d = [-1] * len(plan)
    f = FileSalles()
    for s in issues:
        d[s] = 0
        f.enfiler(s)
    while ____:
        s = f.defiler()
        for v in plan[s]:
            if ____:
                d[v] = ____
                ____
    return d


# %% Question 5
# Question 5 (3 points)
# ---------------------
#
# Un visiteur se trouve dans la salle s. Tant qu'il n'est pas dans une salle de
# `issues`, il passe dans une salle voisine dont la distance est strictement inférieure
# à celle de la salle où il se trouve ; s'il y en a plusieurs, il choisit celle de plus
# petit numéro.
#
# Écrire une fonction `itineraire_evacuation`, qui prend en arguments `plan`, `issues`
# et s, et renvoie la liste des salles qu'il traverse, dans l'ordre, départ et arrivée
# compris. Elle renvoie `[s]` si s est dans `issues`, et la liste vide si aucune issue
# n'est accessible. Ainsi, `itineraire_evacuation(musee, [0, 8], 5)` renvoie
# `[5, 1, 0]`. On pourra utiliser `min(L)` (hors programme), le plus petit élément d'une
# liste non vide `L`.

def itineraire_evacuation(plan, issues, s):
    ____
