"""The tables of the statement, on which the correction runs the queries."""

import sqlite3

TABLES = """
CREATE TABLE Espece (id_espece, nom);
CREATE TABLE Releve (id_releve, espece, site, mois, effectif);
INSERT INTO Espece VALUES (1, 'Avocette'), (2, 'Sarcelle'), (3, 'Spatule'), (4, 'Butor');
INSERT INTO Releve VALUES
    (1, 1, 'Lagune', 3, 30), (2, 2, 'Marais', 1, 80), (3, 1, 'Lagune', 5, 24), (4, 3, 'Dune', 4, 6),
    (5, 2, 'Marais', 4, 20), (6, 1, 'Marais', 9, 12), (7, 3, 'Lagune', 8, 10);
"""


def afficher(requete):
    """Prints the result as a Markdown table."""
    base = sqlite3.connect(":memory:")
    base.executescript(TABLES)
    resultat = base.execute(requete)
    print("|", " | ".join(f"`{colonne[0]}`" for colonne in resultat.description), "|")
    print("|" + ":-:|" * len(resultat.description))
    for ligne in resultat:
        print("|", " | ".join(map(str, ligne)), "|")
