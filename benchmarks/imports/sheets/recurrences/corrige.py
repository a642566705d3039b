# ECG1 - TP 4 : suites, sommes, boucles while  (CORRIGÉ)
# Rappel : range(a, b) s'arrête à b-1 !!
import numpy as np

# On considère la suite définie par u_0 = 3 et, pour tout n de N,
#        u_(n+1) = u_n / 2 + 1/(n+1).

# Question 1
# Écrire une fonction suite_u(n) qui renvoie u_n, pour n entier naturel.

def suite_u(n):
    u = 3
    for k in range(n):
        u = u/2 + 1/(k+1)    # ici u contient u_(k+1)
    return u

print(suite_u(0), suite_u(1), suite_u(10))   # 3, 2.5, environ 0.23

# Question 2
# On admet que (u_n) tend vers 0. Écrire un script qui affiche le plus petit
# entier n tel que u_n < 0.015.

n = 0
u = 3
while u >= 0.015:
    u = u/2 + 1/(n+1)
    n = n + 1
print("Premier rang :", n)

# Question 3
# Soit v_0 = 1, v_1 = 4 et v_(n+2) = v_(n+1) + 2 v_n.
# Écrire une fonction termes_v(n) qui renvoie la liste [v_0, ..., v_n] (n >= 0).

def termes_v(n):
    L = []
    a, b = 1, 4
    for k in range(n+1):
        L.append(a)
        a, b = b, b + 2*a
    return L

print(termes_v(6))

# Question 4
# Pour n >= 1 on pose S_n = somme pour k de 1 à n de (-1)^(k+1) / k.
# Écrire une fonction somme(n) qui renvoie S_n.

def somme(n):
    S = 0
    for k in range(1, n+1):
        S = S + (-1)**(k+1) / k
    return S

print(somme(1000), np.log(2))

# Question 5
# (Sur feuille.) Montrer que (S_2n) et (S_2n+1) sont adjacentes.
# Réponse : la première croît, la seconde décroît, l'écart vaut 1/(2n+1).

# Question 6
# On note H_n = 1 + 1/2 + ... + 1/n. Écrire une fonction seuil(A) qui, pour un
# réel A de ]0, 10], renvoie le plus petit entier n >= 1 tel que H_n > A.

def seuil(A):
    n = 1
    H = 1
    while H <= A:
        n += 1
        H += 1/n
    return n

print(seuil(1), seuil(3), seuil(10))   # ça diverge, mais lentement

# Question 7
# On place 1500 euros sur un livret. À la fin de chaque année la banque verse 3 %
# d'intérêts, PUIS on ajoute 200 euros. Écrire un script qui affiche le nombre
# d'années nécessaires pour dépasser 5000 euros, puis le capital alors obtenu.

capital = 1500
annees = 0
while capital <= 5000:
    capital = 1.03*capital + 200
    annees += 1
print("Il faut", annees, "ans")
print("Capital :", capital)
