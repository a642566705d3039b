def position(L, x):
    i = 0
    while i < len(L) and L[i] < x:
        i = i + 1
    return i


def sans_doublons(L):
    resultat = []
    for x in L:
        if x not in resultat:
            resultat.append(x)
    return resultat


def bilan(matchs):
    victoires, nuls, defaites = 0, 0, 0
    for marques, encaisses in matchs:
        if marques > encaisses:
            victoires = victoires + 1
        elif marques == encaisses:
            nuls = nuls + 1
        else:
            defaites = defaites + 1
    return (victoires, nuls, defaites)


def tri_par_age(personnes):
    resultat = []
    for personne in personnes:
        i = 0
        while i < len(resultat) and resultat[i][1] <= personne[1]:
            i = i + 1
        resultat.insert(i, personne)
    return resultat


def plus_grands(L, k):
    reste = list(L)
    resultat = []
    while len(resultat) < k and len(reste) > 0:
        maximum = max(reste)
        resultat.append(maximum)
        reste.remove(maximum)
    return resultat


def somme_chiffres(n):
    if n < 10:
        return n
    return n % 10 + somme_chiffres(n // 10)


def aplatir(L):
    resultat = []
    for x in L:
        if isinstance(x, list):
            resultat = resultat + aplatir(x)
        else:
            resultat.append(x)
    return resultat


def fusion(A, B):
    resultat = []
    i, j = 0, 0
    while i < len(A) and j < len(B):
        if A[i] <= B[j]:
            resultat.append(A[i])
            i = i + 1
        else:
            resultat.append(B[j])
            j = j + 1
    return resultat + A[i:] + B[j:]


def plages(L):
    resultat = []
    debut = 0
    for i in range(1, len(L) + 1):
        if i == len(L) or L[i] != L[debut]:
            resultat.append((L[debut], i - debut))
            debut = i
    return resultat


def plus_longue_montee(L):
    record = 0
    longueur = 0
    for i in range(len(L)):
        if i > 0 and L[i - 1] < L[i]:
            longueur = longueur + 1
        else:
            longueur = 1
        if longueur > record:
            record = longueur
    return record
