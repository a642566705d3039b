def occurrences_annonce(mots):
    d = {}
    for mot in mots:
        if mot in d:
            d[mot] = d[mot] + 1  # blank: d[mot] = d[mot] + 1
        else:
            d[mot] = 1  # blank: d[mot] = 1
    return d


def mot_dominant_annonce(mots):
    d = occurrences_annonce(mots)
    dominant = mots[0]
    for mot in mots:
        if d[mot] > d[dominant]:
            dominant = mot
    return dominant


def mystere_annonce(mots):
    vu = {}
    r = 0
    for i in range(len(mots)):
        mot = mots[i]
        if mot in vu and i - vu[mot] > r:
            r = i - vu[mot]
        vu[mot] = i
    return r


valeur_mystere_annonce = 6  # blank


def index_des_annonces(annonces):
    index = {}
    for k in range(len(annonces)):
        for mot in occurrences_annonce(annonces[k]):  # blank
            if mot not in index:
                index[mot] = []  # blank: index[mot] = []
            index[mot].append(k)  # blank
    return index


def annonces_trouvees(index, requete):
    d = {}
    for mot in requete:
        if mot not in index:  # blank
            return []
        for k in index[mot]:
            if k not in d:
                d[k] = 0
            d[k] = d[k] + 1  # blank(1/2)
    return [k for k in index[requete[0]] if d[k] == len(requete)]  # blank: d[k] == len(requete)
