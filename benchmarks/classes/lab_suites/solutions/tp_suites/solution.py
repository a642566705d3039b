import matplotlib.pyplot as plt


def u(n):
    x = 1
    for k in range(n):
        x = 1.5 * x + 1
    return x


n = 0
while u(n) <= 25:
    n = n + 1
print(n)


def termes(n):
    return [u(k) for k in range(n + 1)]


X = range(11)
plt.plot(X, termes(10), "o")  # blank
plt.show()


def fibonacci(n):
    a, b = 0, 1
    for k in range(n):
        a, b = b, a + b
    return a


def harmonique(n):
    h = 0
    for k in range(1, n + 1):
        h = h + 1 / k
    return h


S = 0
for k in range(1, 1001):
    S = S + 1 / k**2
print(S)


def rang_harmonique(a):
    n = 1
    while harmonique(n) < a:
        n = n + 1
    return n


nb_chiffres = 21
