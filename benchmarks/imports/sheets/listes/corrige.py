# -*- coding: utf-8 -*-
"""
PCSI - Informatique de tronc commun
TP 5 : recherches et tris dans une liste (corrigé)

Dans tout le TP, les listes contiennent des entiers.
On s'interdit sorted et la méthode sort.
"""
from random import randint

#%% Question 1
# Écrire une fonction recherche(L, x) qui renvoie l'indice de la première
# occurrence de x dans L, et None si x n'y figure pas.

def recherche(L, x):
    for i in range(len(L)):
        if L[i] == x:
            return i
    return None   # attention : APRÈS la boucle !

print(recherche([4, 7, 1, 7], 7))   # 1
print(recherche([4, 7, 1, 7], 5))   # None

#%% Question 2
# Écrire une fonction indice_min(L, d) qui renvoie l'indice d'un plus petit
# élément de L parmi ceux d'indice >= d. On suppose 0 <= d < len(L).
# En cas d'égalité on renverra le plus petit indice.

def indice_min(L, d):
    m = d
    for i in range(d + 1, len(L)):
        if L[i] < L[m]:
            m = i
    return m

print(indice_min([0, 8, 3, 5, 9], 1))   # 2

#%% Question 3
# Écrire une fonction est_triee(L) qui renvoie True si L est croissante
# (au sens large) et False sinon. La liste vide est triée.

def est_triee(L):
    for i in range(len(L) - 1):
        if L[i] > L[i + 1]:
            return False
    return True

print(est_triee([1, 2, 5]), est_triee([3, 1, 2]))

#%% Question 4
# Écrire une fonction tri_selection(L) qui trie L EN PLACE dans l'ordre
# croissant. Elle ne renvoie rien.

def tri_selection(L):
    for i in range(len(L) - 1):
        # invariant : L[:i] contient les i plus petits éléments, triés
        m = indice_min(L, i)
        L[i], L[m] = L[m], L[i]

essai = [randint(0, 50) for _ in range(12)]
tri_selection(essai)
print(essai, est_triee(essai))

#%% Question 5
# Combien de comparaisons ce tri fait-il sur une liste de longueur n ?
#
# Réponse : (n-1) + ... + 1 = n(n-1)/2, quelle que soit la liste.

#%% Question 6
# Écrire une fonction dichotomie(L, x) qui, L étant triée dans l'ordre
# croissant (éventuellement vide), renvoie True si x est dans L, False sinon.

def dichotomie(L, x):
    g, d = 0, len(L) - 1
    while g <= d:
        m = (g + d) // 2
        if L[m] == x:
            return True
        elif L[m] < x:
            g = m + 1
        else:
            d = m - 1
    return False

premiers = [2, 3, 5, 7, 11, 13, 17]
print(dichotomie(premiers, 11), dichotomie(premiers, 4))

#%% Question 7
# Écrire une fonction fusion(A, B) qui, à partir de deux listes triées, renvoie
# la liste triée de tous leurs éléments (doublons conservés).
# A et B ne doivent pas être modifiées.

def fusion(A, B):
    R = []
    i = j = 0
    while i < len(A) and j < len(B):
        if A[i] <= B[j]:
            R.append(A[i])
            i += 1
        else:
            R.append(B[j])
            j += 1
    return R + A[i:] + B[j:]

print(fusion([1, 4, 9], [2, 3, 10, 12]))
