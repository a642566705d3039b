## MPSI -- TP d'arithmétique -- éléments de correction

## 1) Algorithme d'Euclide

def pgcd(a: int, b: int) -> int:
    """Renvoie le pgcd des entiers naturels a et b.
    On rappelle que pgcd(a, 0) = a, y compris pour a = 0."""
    while b != 0:
        a, b = b, a % b
    return a

assert pgcd(84, 36) == 12
assert pgcd(17, 5) == 1

## 2) Primalité

def est_premier(n: int) -> bool:
    """Teste si l'entier naturel n est premier (0 et 1 ne le sont pas)."""
    if n < 2:
        return False
    d = 2
    while d * d <= n:
        if n % d == 0:
            return False
        d += 1
    return True

print([n for n in range(30) if est_premier(n)])

## 3) Nombres premiers jumeaux
# Écrire un script qui compte les entiers p < 1000 tels que p et p + 2 soient
# tous deux premiers, range le résultat dans la variable nb_jumeaux et l'affiche.

nb_jumeaux = 0
for p in range(1000):
    if est_premier(p) and est_premier(p + 2):
        nb_jumeaux += 1
print("Nombre de couples de jumeaux :", nb_jumeaux)

## 4) Somme des chiffres

def somme_chiffres(n: int) -> int:
    """Renvoie la somme des chiffres de l'entier naturel n en base 10.
    La fonction doit être récursive."""
    if n < 10:
        return n
    return n % 10 + somme_chiffres(n // 10)

assert somme_chiffres(2048) == 14

## 5) Décomposition en facteurs premiers

def facteurs(n: int) -> list:
    """Pour n >= 1, renvoie la liste croissante des facteurs premiers de n,
    répétés selon leur multiplicité.

    >>> facteurs(60)
    [2, 2, 3, 5]
    >>> facteurs(1)
    []
    """
    res = []
    d = 2
    while n > 1:
        if n % d == 0:
            res.append(d)
            n //= d
        else:
            d += 1
    return res

print(facteurs(360))

## 6) Exponentiation modulaire

def puissance_mod(a: int, n: int, m: int) -> int:
    """Renvoie le reste de a**n modulo m, pour a >= 0, n >= 0 et m >= 2,
    par exponentiation rapide (sans pow). Par convention 0**0 = 1."""
    if n == 0:
        return 1
    r = puissance_mod(a, n // 2, m)
    if n % 2 == 0:
        return r * r % m
    return a * r * r % m

print(puissance_mod(2, 340, 341))   # 1, et pourtant 341 = 11 * 31

## 7) Nombres parfaits
# Un entier n >= 1 est parfait s'il est la somme de ses diviseurs positifs autres
# que lui-même. Écrire un script qui affiche, un par ligne et dans l'ordre
# croissant, les nombres parfaits inférieurs à 500.

for n in range(1, 500):
    s = 0
    for d in range(1, n):
        if n % d == 0:
            s += d
    if s == n:
        print(n)
