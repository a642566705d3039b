# %% Les nombres d'une station météo
# Numéro du sujet, à ne pas effacer : [representation_nombres 1-1-NFR]
#
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une station météorologique, dont toutes les caractéristiques sont inventées, code ses
# mesures de température par des entiers signés, et le temps par des flottants. On
# pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Partie I. Les températures
# ==========================
#
# Un mot de n ≥ 1 bits est une liste [b_0, b_1, ..., b_{n-1}] d'entiers valant 0 ou 1,
# le bit de poids fort en premier. Sa valeur binaire est
#
#     u = b_0 2^{n-1} + b_1 2^{n-2} + ···+b_{n-1} 2⁰.
#
# En complément à deux, ce mot représente l'entier u si b_0 = 0, et l'entier u - 2^n si
# b_0 = 1. Chaque entier de ⟦-2^{n-1}, 2^{n-1} - 1⟧ est ainsi représenté par un unique
# mot de n bits. Par exemple, `[0, 1, 1, 0]` représente 6, et `[1, 1, 0, 1]` représente
# 13 - 16 = -3.
#
# Question 1 (2 points)
# ---------------------
#
# Écrire une fonction `mesure_du_mot`, qui prend en argument une liste de bits `mot`,
# non vide, et renvoie l'entier que ce mot représente en complément à deux.

def mesure_du_mot(mot):
    ____


# %% Question 2
# Question 2 (2,5 points)
# -----------------------
#
# Compléter la fonction `mot_de_la_mesure`, qui prend en arguments deux entiers x et
# n ≥ 1 tels que -2^{n-1} ≤ x < 2^{n-1}, et renvoie le mot de n bits qui représente x en
# complément à deux. Ainsi, `mot_de_la_mesure(-3, 4)` renvoie `[1, 1, 0, 1]`. Le
# résultat doit être exact même pour n = 64.

def mot_de_la_mesure(x, n):
    u = x
    if x < 0:
        u = ____
    mot = []
    for k in range(n):
        mot = ____
        u = ____
    return mot


# %% Question 3
# Question 3 (1 point)
# --------------------
#
# Pour additionner deux mots de 8 bits, le processeur de la station ajoute leurs valeurs
# binaires, et ne garde que les 8 bits de poids faible du résultat. Il additionne ainsi
# les mots qui représentent -85 et -70. Quel entier le mot obtenu représente-t-il en
# complément à deux ? L'affecter à la variable `somme_lue_station`.

somme_lue_station = ____


# %% Question 4
# Partie II. L'horloge
# ====================
#
# Pour un réel x ∈ [0, 1[, on pose x_0 = x puis, pour tout entier k ≥ 1,
#
#     c_k = ⌊2x_{k-1}⌋  et  x_k = 2x_{k-1} - c_k .
#
# Les entiers c_1, c_2, ... valent 0 ou 1 : ce sont les bits de x après la virgule, et
# l'on admet que x = ∑_{k=1}^{+∞} c_k 2^{-k}.
#
# Question 4 (2,5 points)
# -----------------------
#
# Compléter la fonction `bits_de_la_duree`, qui prend en arguments trois entiers p, q et
# n tels que 0 ≤ p < q et n ≥ 1, et renvoie la liste d'entiers [c_1, ..., c_n] pour la
# durée x = p/q. Ainsi, `bits_de_la_duree(1, 10, 6)` renvoie `[0, 0, 0, 1, 1, 0]`. Le
# résultat doit être exact, même si n ou q est grand : on remarquera que r_k = q x_k est
# un entier, et l'on calculera sur les entiers de Python, dont la taille n'est pas
# limitée.

def bits_de_la_duree(p, q, n):
    bits = []
    r = ____
    for k in range(n):
        bits.append(____)
        r = ____
    return bits


# %% Question 5
# | Le format des flottants (ses détails sont hors programme). Pour les ordres de
# | grandeur rencontrés ici, les flottants strictement positifs sont les nombres
# | m × 2^e, où m et e sont des entiers et 2⁵² ≤ m < 2⁵³. Toute constante décimale et le
# | résultat exact de toute opération sont remplacés par le flottant le plus proche ;
# | s'il y en a deux, par celui dont l'entier m est pair.
#
# Question 5 (2 points)
# ---------------------
#
# L'horloge de la station indique t = 2²⁰ secondes. La fonction ci-dessous divise un pas
# de temps par deux jusqu'à ce qu'il ne fasse plus avancer l'horloge. Déterminer, sans
# exécuter le programme, l'entier que renvoie `divisions_du_pas(2.0 ** 20)`, et
# l'affecter à la variable `nb_divisions_horloge`.

def divisions_du_pas(t):
    h, k = 1.0, 0
    while t + h != t:
        h, k = h / 2, k + 1
    return k


nb_divisions_horloge = ____


# %% Question 6
# Question 6
# ----------
#
# Le programme suivant devrait faire dix relevés, un par dixième de seconde ; la
# fonction `relever` fait un relevé.
#
#     t = 0.0
#     while t != 1.0:
#         relever()
#         t = t + 0.1
#
# Démontrer que 1/10 n'est pas un flottant. Après dix tours, Python affiche pour `t` la
# valeur `0.9999999999999999` : expliquer pourquoi la boucle ne s'arrête jamais.
# Suffit-il de remplacer `!=` par `<` pour faire exactement dix relevés ? Proposer une
# correction sûre.
#
# Réponse à rédiger.
