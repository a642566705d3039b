import matplotlib.pyplot as plt
import numpy as np
import numpy.linalg as al
import numpy.random as rd


def g(x):
    return np.log(x) + x - 3


X = np.linspace(1, 5, 100)
Y = g(X)
plt.plot(X, Y)
plt.show()


def dicho(eps):
    a, b = 2, 3
    while b - a > eps:
        c = (a + b) / 2
        if g(c) > 0:
            b = c
        else:
            a = c
    return (a + b) / 2


def suite(n):
    u = 1
    for _ in range(n):
        u = u + np.exp(-u)
    return u


n = 0
u = 1
while u < 5:
    u = u + np.exp(-u)
    n = n + 1
print(n)


A = np.array([[1, 2, 0], [0, 1, 3], [1, 0, 2]])
M = al.matrix_power(A, 6)
print(M)


def marche(n, p):
    s = 0
    for _ in range(n):
        if rd.random() < p:
            s = s + 1
        else:
            s = s - 1
    return s


esp = 12
