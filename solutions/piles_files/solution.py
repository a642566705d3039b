PARCOURS = "485071632"  # vary: "485071632", "847506312", "034127568", "607541382", "817025634"
ORDRE = [int(salle) for salle in PARCOURS]  # vary
ISSUES = ORDRE[:2]  # vary


class FileSalles:
    def __init__(self):
        self.entree = []
        self.sortie = []

    def est_vide(self):
        return self.entree == [] and self.sortie == []

    def enfiler(self, x):
        self.entree.append(x)

    def defiler(self):
        if self.sortie == []:  # blank
            while self.entree != []:  # blank
                self.sortie.append(self.entree.pop())  # blank
        return self.sortie.pop()  # blank


ordre_salles_defilees = ORDRE  # blank


def distances_aux_issues(plan, issues):
    d = [-1] * len(plan)
    f = FileSalles()
    for s in issues:
        d[s] = 0
        f.enfiler(s)
    while not f.est_vide():  # blank
        s = f.defiler()
        for v in plan[s]:
            if d[v] == -1:  # blank
                d[v] = d[s] + 1  # blank
                f.enfiler(v)  # blank
    return d


def itineraire_evacuation(plan, issues, s):
    d = distances_aux_issues(plan, issues)
    if d[s] == -1:
        return []
    itineraire = [s]
    while d[s] > 0:
        s = min([v for v in plan[s] if d[v] < d[s]])
        itineraire.append(s)
    return itineraire
