import pytest

from grader.checks import same_rows

question = pytest.mark.question

EXEMPLE = """
CREATE TABLE Espece (id_espece INTEGER PRIMARY KEY, nom TEXT);
CREATE TABLE Releve (id_releve INTEGER PRIMARY KEY, espece INTEGER, site TEXT,
                     mois INTEGER, effectif INTEGER);
INSERT INTO Espece VALUES (1, 'Avocette'), (2, 'Sarcelle'), (3, 'Spatule'), (4, 'Butor');
INSERT INTO Releve VALUES
    (1, 1, 'Lagune', 3, 30), (2, 2, 'Marais', 1, 80), (3, 1, 'Lagune', 5, 24), (4, 3, 'Dune', 4, 6),
    (5, 2, 'Marais', 4, 20), (6, 1, 'Marais', 9, 12), (7, 3, 'Lagune', 8, 10);
"""


@question("requete_especes_printemps", weight=0)
def test_printemps(student):
    """Sur les tables de l'énoncé, ne retient que l'avocette, avec un total de 54."""
    same_rows(student["requete_especes_printemps"], [("Avocette", 54)], EXEMPLE)


@question("requete_absentes_marais", weight=0)
def test_absentes(student):
    """Sur les tables de l'énoncé, donne Spatule et Butor."""
    same_rows(student["requete_absentes_marais"], [("Spatule",), ("Butor",)], EXEMPLE)


@question("requete_releves_remarquables", weight=0)
def test_remarquables(student):
    """Sur les tables de l'énoncé, donne les relevés 1, 2, 3 et 7."""
    same_rows(student["requete_releves_remarquables"], [(1,), (2,), (3,), (7,)], EXEMPLE)


@question("requete_sites_riches", weight=0)
def test_riches(student):
    """Sur les tables de l'énoncé, donne Lagune et Marais."""
    same_rows(student["requete_sites_riches"], [("Lagune",), ("Marais",)], EXEMPLE)
