# %% Un motif dans un brin d'ADN
# Numéro du sujet, à ne pas effacer : [recherche_texte 1-1-KGB]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Un laboratoire représente un brin d'ADN par une chaîne de caractères `brin`, de
# longueur n ≥ 1, écrite avec les lettres A, C, G et T. Les lettres du brin sont
# numérotées de 0 à n - 1. On y cherche un motif, c'est-à-dire une chaîne `motif` de
# longueur m ≥ 1, écrite avec les mêmes lettres. Tous les brins cités sont inventés.
#
# On dit que le motif apparaît à la position i si 0 ≤ i ≤ n - m et si `brin[i + j]` est
# égal à `motif[j]` pour tout j ∈ ⟦0, m - 1⟧. Deux apparitions peuvent se chevaucher :
# dans le brin `"GATATACATA"`, le motif `"ATA"` apparaît aux positions 1, 3 et 7.
#
# On pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Partie I. La recherche naïve
# ============================
#
# Pour savoir si le motif apparaît à la position i, on compare `motif[0]` à `brin[i]`,
# puis `motif[1]` à `brin[i + 1]`, et ainsi de suite. On s'arrête à la première
# différence, ou lorsque toutes les lettres du motif ont été comparées. La recherche
# naïve fait ce travail pour chaque position i ∈ ⟦0, n - m⟧.
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la fonction `accord_du_motif`, qui prend en arguments `brin`, `motif` et un
# entier i tel que 0 ≤ i ≤ n - m, et renvoie le nombre de lettres trouvées égales avant
# l'arrêt des comparaisons. Ainsi, `accord_du_motif("GATATACATA", "ATA", i)` vaut 0 pour
# i = 0, 3 pour i = 1 et 1 pour i = 5.

def accord_du_motif(brin, motif, i):
    j = 0
    while ____:
        j = j + 1
    return ____


# %% Question 2
# Question 2 (2 points)
# ---------------------
#
# Écrire une fonction `positions_du_motif`, qui prend en arguments `brin` et `motif`, et
# renvoie la liste, dans l'ordre croissant, des positions auxquelles le motif apparaît.
# Cette liste est vide s'il n'apparaît pas, en particulier si m > n.

def positions_du_motif(brin, motif):
    ____


# %% Question 3
# Question 3 (1 point)
# --------------------
#
# Le brin est formé de 100 lettres A, et le motif est `"AAACAG"`. Combien de
# comparaisons entre une lettre du motif et une lettre du brin la recherche naïve
# effectue-t-elle ? Affecter cet entier à la variable `nb_comparaisons_brin`.

nb_comparaisons_brin = ____


# %% Question 4
# Question 4
# ----------
#
# Les longueurs n et m étant fixées, avec m ≤ n, déterminer le plus petit et le plus
# grand nombre de comparaisons que peut effectuer la recherche naïve. Montrer que chacun
# d'eux est atteint pour un motif qui n'apparaît pas dans le brin.
#
# Réponse à rédiger.


# %% Question 5
# Partie II. Indexer le brin
# ==========================
#
# Pour chercher de nombreux motifs de même longueur k ≥ 1 dans un même brin, on
# construit une fois pour toutes son index d'ordre k. C'est le dictionnaire dont les
# clés sont les motifs de longueur k qui apparaissent dans le brin, et qui associe à
# chacun la liste de ses positions, dans l'ordre croissant. Il est vide si k > n.
# L'index d'ordre 2 de `"ATATC"` est ainsi `{"AT": [0, 2], "TA": [1], "TC": [3]}`.
#
# On rappelle que `brin[a:b]` est la chaîne formée des lettres de numéros a à b - 1, que
# `cle in D` indique si `cle` est une clé du dictionnaire `D`, et que `len(D)` est son
# nombre de clés. On admet que, k étant fixé, la recherche et l'ajout d'une clé ont un
# coût constant. Il en va de même de `L.append(x)`, alors que `L + [x]` recopie toute la
# liste `L`.
#
# Question 5 (3 points)
# ---------------------
#
# Compléter la fonction `index_du_brin`, qui prend en arguments `brin` et k, et renvoie
# l'index d'ordre k du brin. Pour k fixé, son coût doit être en O(n) : elle ne parcourt
# le brin qu'une fois, et n'appelle ni `positions_du_motif`, ni une méthode de recherche
# telle que `find`.

def index_du_brin(brin, k):
    index = {}
    for i in ____:
        motif = ____
        if motif in index:
            ____
        else:
            index[motif] = ____
    return index


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# Un motif est répété s'il apparaît à deux positions distinctes au moins. Écrire une
# fonction `plus_longue_repetition_brin`, qui prend en argument `brin` et renvoie la
# plus grande longueur d'un motif répété, ou 0 si aucun motif n'est répété. Elle renvoie
# 3 pour `"GATATACATA"`, et 0 pour `"CAT"`.

def plus_longue_repetition_brin(brin):
    ____
