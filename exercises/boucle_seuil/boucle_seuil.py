# %% Le remboursement d'un emprunt
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une étudiante emprunte un capital de c euros (c > 0) au taux mensuel t ≥ 0 : un taux
# de 1 % correspond à t = 0,01, et un prêt sans intérêts à t = 0. Chaque mois, la banque
# ajoute d'abord à la dette ses intérêts, puis l'étudiante verse une mensualité de m
# euros. La dette au bout de n mois est donc donnée par la suite (d_n)_{n∈ℕ} définie par
#
#     d_0 = c  et  ∀n ∈ ℕ, d_{n+1} = (1 + t) d_n - m.
#
# On suppose que m > tc. On appelle durée de l'emprunt le plus petit entier N tel que
# d_N ≤ 0 ; si d_N < 0, la banque rend le trop-perçu.
#
# Aucun montant n'est arrondi au centime. Lorsque t > 0, on écarte les cas d'égalité
# exacte, comme d_n = 0, que les erreurs d'arrondi de la machine peuvent fausser. On
# pourra utiliser les fonctions des questions précédentes, même sans avoir su les
# écrire.


# %% Question 1
# Question 1
# ----------
#
# Expliquer pourquoi l'entier N existe. On pourra montrer que d_n ≤ c - n(m - tc) pour
# tout n ∈ ℕ.
#
# Réponse à rédiger.


# %% Question 2
# Question 2 (0,5 point)
# ----------------------
#
# Compléter la fonction `dette_suivante(d, t, m)`, qui renvoie d_{n+1} lorsque `d` vaut
# d_n.

def dette_suivante(d, t, m):
    return ____


# %% Question 3
# Question 3 (3 points)
# ---------------------
#
# Compléter la fonction `duree_emprunt(c, t, m)`, qui renvoie la durée N de l'emprunt.

def duree_emprunt(c, t, m):
    d = c
    n = 0
    while ____:
        d = dette_suivante(d, t, m)
        n = n + 1
    return ____


# %% Question 4
# Question 4 (2 points)
# ---------------------
#
# Le coût de l'emprunt est le total des intérêts, c'est-à-dire ∑_{k=0}^{N-1} t d_k.
# Compléter la fonction `cout_emprunt(c, t, m)`, qui renvoie ce coût.

def cout_emprunt(c, t, m):
    d = c
    cout = 0
    for k in ____:
        cout = ____
        d = dette_suivante(d, t, m)
    return cout


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# L'étudiante veut avoir tout remboursé en p mois au plus, où p ∈ ℕ^*. Compléter la
# fonction `mensualite_minimale(c, t, p)`, qui renvoie le plus petit entier m > tc pour
# lequel la durée de l'emprunt est inférieure ou égale à p.

def mensualite_minimale(c, t, p):
    m = int(round(t * c, 9)) + 1  # round efface l'erreur d'arrondi sur t * c
    while ____:
        m = ____
    return m


# %% Question 6
# Question 6 (2 points)
# ---------------------
#
# En plus de ses mensualités, l'étudiante met de côté v euros par mois (v > 0), qui ne
# lui rapportent rien : au bout de n mois, son épargne vaut nv. Elle solde son emprunt
# dès que cette épargne est supérieure ou égale à sa dette. Compléter la fonction
# `solde_anticipe(c, t, m, v)`, qui renvoie le couple formé, dans cet ordre, du plus
# petit entier n tel que nv ≥ d_n et de la somme nv - d_n qui lui reste alors.

def solde_anticipe(c, t, m, v):
    d = c
    n = 0
    while ____:
        d = dette_suivante(d, t, m)
        n = n + 1
    return ____
