CINQUIEME = 44  # vary: 41, 44
DERNIER = 46  # vary: 40, 46, 51
ARRIVEES = [47, 43, 52, 47, CINQUIEME, 55, DERNIER]  # vary
DECALAGES = sum(a > b for i, a in enumerate(ARRIVEES) for b in ARRIVEES[i:])  # vary


def inserer_temps(T, i):
    x = T[i]
    j = i
    while j > 0 and T[j - 1] > x:  # blank(2)
        T[j] = T[j - 1]  # blank
        j = j - 1
    T[j] = x  # blank: T[j] = x


def classer_par_insertion(T):
    for i in range(1, len(T)):
        inserer_temps(T, i)


nb_decalages_course = DECALAGES  # blank


def fusion_classements(A, B):
    C = []
    i, j = 0, 0
    while i < len(A) and j < len(B):  # blank
        if A[i] <= B[j]:  # blank
            C.append(A[i])
            i = i + 1
        else:
            C.append(B[j])
            j = j + 1
    return C + A[i:] + B[j:]  # blank


def classer_par_fusion(T):
    if len(T) <= 1:
        return T[:]
    m = len(T) // 2
    return fusion_classements(classer_par_fusion(T[:m]), classer_par_fusion(T[m:]))
