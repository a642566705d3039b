def demandes_compatibles(a, b):
    return a[1] <= b[0] or b[1] <= a[0]


def planning_dans_ordre(demandes):
    planning = []
    for demande in demandes:
        possible = True
        for acceptee in planning:  # blank
            if not demandes_compatibles(demande, acceptee):  # blank
                possible = False
        if possible:
            planning.append(demande)  # blank
    return planning


numeros_regle_debut = [3, 0, 2]  # blank

piege_regle_duree = [[0, 4], [3, 5], [4, 9]]  # blank


def planning_par_fins(demandes):
    planning = []
    libre = 0
    for demande in demandes:
        if demande[0] >= libre:  # blank
            planning.append(demande)
            libre = demande[1]  # blank
    return planning
