def miroir_du_cliche(img):
    n, p = len(img), len(img[0])
    resultat = []
    for i in range(n):
        ligne = []
        for j in range(p):
            ligne.append(img[i][p - 1 - j])  # blank(2): img[i][p - 1 - j]
        resultat.append(ligne)  # blank
    return resultat


def retouche(img):
    p = len(img[0])
    for ligne in img:
        for j in range(p):
            ligne[j] = ligne[p - 1 - j]


cliche_apres_retouche = "C"  # blank


def seuiller_cliche(img, s):
    resultat = []
    for ligne in img:
        nouvelle = []
        for niveau in ligne:
            if niveau >= s:
                nouvelle.append(255)
            else:
                nouvelle.append(0)
        resultat.append(nouvelle)
    return resultat


def flouter_cliche(img):
    n, p = len(img), len(img[0])
    resultat = [[0] * p for i in range(n)]
    for i in range(n):
        for j in range(p):
            niveaux = []
            for a in [i - 1, i, i + 1]:
                for b in [j - 1, j, j + 1]:
                    if 0 <= a < n and 0 <= b < p:  # blank
                        niveaux.append(img[a][b])  # blank: img[a][b]
            resultat[i][j] = sum(niveaux) // len(niveaux)  # blank
    return resultat


def cadre_de_la_piece(img):
    lignes, colonnes = [], []
    for i in range(len(img)):
        for j in range(len(img[0])):
            if img[i][j] == 255:
                lignes.append(i)
                colonnes.append(j)
    return [min(lignes), max(lignes), min(colonnes), max(colonnes)]
