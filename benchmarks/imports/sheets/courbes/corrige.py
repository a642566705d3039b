# -*- coding: utf-8 -*-
##################################################
#   TP 7 - Courbes, dichotomie, rectangles       #
#   corrigé                                      #
##################################################
import numpy as np
import matplotlib.pyplot as plt

#%% Exercice 1
# Définir la fonction f qui à un réel x associe x*exp(x/2) - 2.

def f(x):
    return x*np.exp(x/2) - 2

print(f(0), f(2))   # changement de signe

#%% Exercice 2
# Tracer la courbe de f sur [-1, 3] (au moins 100 points).

X = np.linspace(-1, 3, 200)
Y = [f(x) for x in X]
plt.plot(X, Y)
plt.grid()
plt.title("Courbe de f")
plt.show()

#%% Exercice 3
# Soit g continue et strictement monotone sur [a, b], avec g(a)g(b) < 0.
# Écrire une fonction dichotomie(g, a, b, eps) qui renvoie une valeur approchée
# à eps près de la solution de g(x) = 0 dans [a, b].

def dichotomie(g, a, b, eps):
    while b - a > eps:
        m = (a + b)/2
        if g(a)*g(m) <= 0:
            b = m
        else:
            a = m
    return (a + b)/2

print("alpha =", dichotomie(f, 0, 2, 1e-6))
print(dichotomie(np.cos, 0, 3, 1e-4))     # pi/2

#%% Exercice 4
# Écrire une fonction rectangles(g, a, b, n) qui renvoie l'approximation de l'intégrale
# de g sur [a, b] par la méthode des rectangles À GAUCHE, avec n >= 1 rectangles.

def rectangles(g, a, b, n):
    h = (b - a)/n
    S = 0
    for k in range(n):
        S += g(a + k*h)
    return h*S

print(rectangles(lambda t: t**2, 0, 1, 100))   # proche de 1/3

#%% Exercice 5
# Afficher la valeur approchée de l'intégrale de f entre 1 et 3 donnée par
# 50 rectangles à gauche.

I = rectangles(f, 1, 3, 50)
print("Intégrale :", I)

#%% Exercice 6
# On note R_n l'approximation de l'intégrale de f sur [0, 2] par n rectangles à gauche.
# Représenter sur une nouvelle figure les points (n, R_n) pour n = 1, ..., 30.

plt.figure()
N = range(1, 31)
R = [rectangles(f, 0, 2, n) for n in N]
plt.plot(N, R, "+")
plt.xlabel("n")
plt.show()
# On conjecture que l'intégrale est nulle : le vérifier par une IPP.
