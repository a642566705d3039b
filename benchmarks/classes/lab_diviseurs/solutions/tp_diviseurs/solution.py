import matplotlib.pyplot as plt
import numpy as np
import numpy.random as rd


def somme_diviseurs(n):
    s = 0
    for d in range(1, n):  # blank
        if n % d == 0:  # blank
            s = s + d  # blank
    return s


parfaits = []
for n in range(1, 1001):
    if somme_diviseurs(n) == n:  # blank
        parfaits.append(n)
print(parfaits)  # blank

nb_abondants = 22  # blank


def indice_max(L):
    m = 0
    for i in range(len(L)):
        if L[i] > L[m]:  # blank
            m = i  # blank
    return m  # blank


def est_croissante(L):
    for i in range(len(L) - 1):  # blank
        if L[i] > L[i + 1]:  # blank
            return False
    return True  # blank


def g(x):
    return np.log(1 + x**2) - x / 2  # blank


abscisses = np.linspace(-1, 10, 200)
courbe = [g(x) for x in abscisses]  # blank
plt.plot(abscisses, courbe)  # blank
plt.show()


def nb_lancers(s):
    total = 0
    k = 0
    while total < s:  # blank
        total = total + rd.randint(1, 7)  # blank
        k = k + 1  # blank
    return k
