"""
PT -- TP n°9 : graphes -- version professeur

Un graphe ORIENTÉ, sans boucle, est donné par un dictionnaire : chaque sommet
(une chaîne) est une clé, et sa valeur est la liste de ses successeurs.
Aucune fonction ne doit modifier le graphe qu'elle reçoit.
"""
from collections import deque

# Graphe fourni aux élèves
G = {"A": ["B", "C"], "B": ["D"], "C": ["D", "E"], "D": ["F"],
     "E": ["A"], "F": [], "H": ["F"]}

# ------------------------------------------------------------
# Q1. Écrire degre_entrant(g, s), qui renvoie le nombre d'arcs
#     arrivant au sommet s du graphe g.
# ------------------------------------------------------------
def degre_entrant(g, s):
    n = 0
    for u in g:
        if s in g[u]:
            n += 1
    return n

print("degré entrant de D :", degre_entrant(G, "D"))

# ------------------------------------------------------------
# Q2. Écrire matrice(g), qui renvoie la matrice d'adjacence de g
#     (liste de listes de 0 et de 1), les sommets étant numérotés
#     dans l'ordre alphabétique : M[i][j] = 1 s'il y a un arc de i vers j.
# ------------------------------------------------------------
def matrice(g):
    noms = sorted(g)
    n = len(noms)
    M = [[0] * n for _ in range(n)]
    for i in range(n):
        for v in g[noms[i]]:
            M[i][noms.index(v)] = 1
    return M

for ligne in matrice(G):
    print(ligne)

# ------------------------------------------------------------
# Q3. Écrire est_chemin(g, c), qui indique par un booléen si la
#     liste non vide de sommets c est un chemin de g.
#     Un sommet seul est un chemin.
# ------------------------------------------------------------
def est_chemin(g, c):
    for i in range(len(c) - 1):
        if c[i + 1] not in g[c[i]]:
            return False
    return True

print(est_chemin(G, ["A", "C", "D", "F"]), est_chemin(G, ["A", "D"]))

# ------------------------------------------------------------
# Q4. Écrire accessibles(g, s), qui renvoie la liste des sommets
#     accessibles depuis s (s compris), chacun une seule fois,
#     dans un ordre quelconque.
# ------------------------------------------------------------
def accessibles(g, s):
    vus = []
    def explorer(u):
        vus.append(u)
        for v in g[u]:
            if v not in vus:
                explorer(v)
    explorer(s)
    return vus

print(accessibles(G, "C"))

# ------------------------------------------------------------
# Q5. Écrire distances(g, s), qui renvoie le dictionnaire associant
#     à chaque sommet accessible depuis s le nombre minimal d'arcs
#     pour l'atteindre. Les autres sommets n'y figurent pas.
# ------------------------------------------------------------
def distances(g, s):
    dist = {s: 0}
    file = deque([s])
    while file:
        u = file.popleft()
        for v in g[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                file.append(v)
    return dist

print(distances(G, "A"))

# ------------------------------------------------------------
# Q6. Écrire a_un_circuit(g), qui renvoie True si g contient
#     un circuit (cycle orienté), False sinon.
# ------------------------------------------------------------
def a_un_circuit(g):
    # pas optimal, mais c'est ce que la plupart trouveront
    for u in g:
        for v in g[u]:
            if u in accessibles(g, v):
                return True
    return False

if __name__ == "__main__":
    print(a_un_circuit(G))                        # True
    print(a_un_circuit({"A": ["B"], "B": []}))    # False
