def successeurs_jetons(n, m):
    positions = []
    for k in range(1, min(n, m) + 1):
        positions.append((n - k, 2 * k))
    return positions


tas_perdants_jetons = [5, 8]  # blank


def gagnante_jetons(n, m, memo):
    if (n, m) not in memo:  # blank
        gagnante = False  # blank
        for a, b in successeurs_jetons(n, m):
            if not gagnante_jetons(a, b, memo):  # blank(2)
                gagnante = True
        memo[(n, m)] = gagnante  # blank: memo[(n, m)] = gagnante
    return memo[(n, m)]


def prise_gagnante_jetons(n, m):
    memo = {}
    for a, b in successeurs_jetons(n, m):
        if not gagnante_jetons(a, b, memo):
            return n - a
    return 0


def nombre_parties_jetons(n, m):
    T = [[0] * (n + 1) for i in range(n + 1)]
    for j in range(1, n + 1):
        T[0][j] = 1  # blank
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            for a, b in successeurs_jetons(i, j):
                T[i][j] = T[i][j] + T[a][min(b, n)]  # blank(2)
    return T[n][min(m, n)]  # blank
