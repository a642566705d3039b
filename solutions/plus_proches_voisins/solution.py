predictions_olive = [0, 0, 1]  # blank


def distance_carree(p, q):
    return sum([(p[j] - q[j]) ** 2 for j in range(len(p))])


def olives_voisines(X, p, k):
    couples = []
    for i in range(len(X)):
        couples.append((distance_carree(X[i], p), i))  # blank: (distance_carree(X[i], p), i)
    couples = sorted(couples)
    return [couples[r][1] for r in range(k)]  # blank


def variete_predite(X, y, c, p, k):
    votes = [0] * c
    for i in olives_voisines(X, p, k):
        votes[y[i]] = votes[y[i]] + 1
    meilleure = 0
    for v in range(c):
        if votes[v] > votes[meilleure]:
            meilleure = v
    return meilleure


def confusion_olives(reelles, predites, c):
    M = [[0] * c for a in range(c)]  # blank
    for t in range(len(reelles)):
        M[reelles[t]][predites[t]] += 1  # blank: M[reelles[t]][predites[t]] += 1
    return M


def etape_moyennes_olives(X, centres):
    groupes = [[] for centre in centres]
    for p in X:
        g = olives_voisines(centres, p, 1)[0]  # blank
        groupes[g].append(p)
    nouveaux = []
    for g in range(len(centres)):
        centre = centres[g][:]
        if groupes[g] != []:  # blank
            for j in range(len(centre)):
                centre[j] = sum([p[j] for p in groupes[g]]) / len(groupes[g])  # blank
        nouveaux.append(centre)
    return nouveaux
