"""
ECG2 maths appliquées -- TP n°6 : matrices et chaînes de Markov
Version professeur
"""
import numpy as np
import numpy.linalg as al

# Un loueur de vélos a trois stations, numérotées 0, 1, 2. D'un jour au suivant, un vélo
#  - en 0 y reste avec proba 0.5, va en 1 avec proba 0.3, en 2 avec proba 0.2 ;
#  - en 1 va en 0 avec proba 0.1, reste avec proba 0.6, va en 2 avec proba 0.3 ;
#  - en 2 va en 0 avec proba 0.4, sinon il reste.
# Convention du cours : les lois sont des LIGNES, et V_(n+1) = V_n M.

## Q1. Définir la matrice de transition M (tableau numpy) de cette chaîne.

M = np.array([[0.5, 0.3, 0.2],
              [0.1, 0.6, 0.3],
              [0.4, 0.0, 0.6]])
print(M)

## Q2. Écrire une fonction est_stochastique(A) qui renvoie True si la matrice carrée A
## a tous ses coefficients positifs ou nuls et toutes ses lignes de somme 1
## (à 1e-9 près pour les sommes), et False sinon.

def est_stochastique(A):
    n, p = np.shape(A)
    for i in range(n):
        if np.min(A[i, :]) < 0 or abs(np.sum(A[i, :]) - 1) > 1e-9:
            return False
    return True

assert est_stochastique(M)
assert not est_stochastique(2*np.eye(2))

## Q3. Écrire une fonction puissance(A, n) qui renvoie A^n, pour A carrée et n entier naturel.

def puissance(A, n):
    P = np.eye(len(A))
    for k in range(n):
        P = np.dot(P, A)
    return P

assert np.allclose(puissance(M, 5), al.matrix_power(M, 5))

## Q4. Écrire une fonction loi(V0, A, n) qui renvoie la loi V_n (tableau à une dimension)
## de la chaîne de matrice de transition A et de loi initiale V0 (tableau à une dimension).

def loi(V0, A, n):
    return np.dot(V0, puissance(A, n))

print(loi(np.array([1, 0, 0]), M, 2))
print(loi(np.array([0, 0.5, 0.5]), M, 30))

## Q5. Marche sur un cercle à n sommets (n >= 3) numérotés de 0 à n-1 : de i on passe à i+1
## avec proba p, à i-1 avec proba 1-p (les sommets n-1 et 0 sont voisins).
## Écrire une fonction cercle(n, p) qui renvoie la matrice de transition.

def cercle(n, p):
    A = np.zeros((n, n))
    for i in range(n):
        A[i, (i+1) % n] = p
        A[i, (i-1) % n] = 1 - p
    return A

print(cercle(4, 0.25))

## Q6. Soit A une matrice de transition ayant un unique état stable, c'est-à-dire une unique
## loi V telle que V A = V. Écrire une fonction etat_stable(A) qui le renvoie (tableau à une
## dimension). Indication : remplacer une équation du système par "la somme vaut 1".

def etat_stable(A):
    n = len(A)
    B = np.transpose(A) - np.eye(n)
    B[n-1, :] = 1
    Y = np.zeros(n)
    Y[n-1] = 1
    return al.solve(B, Y)

print("État stable :", etat_stable(M))   # à comparer avec Q4
