LONGUEUR = 100  # vary: 100, 200, 300
MOTIF = "AAACAG"  # vary: "AAACAG", "AAAAGATC"
COMPARAISONS_PAR_POSITION = len(MOTIF) - len(MOTIF.lstrip("A")) + 1  # vary
POSITIONS_ESSAYEES = LONGUEUR - len(MOTIF) + 1  # vary


def accord_du_motif(brin, motif, i):
    j = 0
    while j < len(motif) and brin[i + j] == motif[j]:  # blank(2)
        j = j + 1
    return j  # blank


def positions_du_motif(brin, motif):
    positions = []
    for i in range(len(brin) - len(motif) + 1):
        if accord_du_motif(brin, motif, i) == len(motif):
            positions.append(i)
    return positions


nb_comparaisons_brin = POSITIONS_ESSAYEES * COMPARAISONS_PAR_POSITION  # blank


def index_du_brin(brin, k):
    index = {}
    for i in range(len(brin) - k + 1):  # blank
        motif = brin[i : i + k]  # blank
        if motif in index:
            index[motif].append(i)  # blank
        else:
            index[motif] = [i]  # blank
    return index


def plus_longue_repetition_brin(brin):
    k = 1
    while len(index_du_brin(brin, k)) < len(brin) - k + 1:
        k = k + 1
    return k - 1
