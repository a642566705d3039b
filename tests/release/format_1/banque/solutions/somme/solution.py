def somme(n):
    s = 0
    for k in range(1, n + 1):  # blank
        s = s + k  # blank
    return s
