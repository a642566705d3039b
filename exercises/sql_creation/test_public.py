import pytest

from grader.checks import same_rows, same_tables

question = pytest.mark.question

# The declarations are left out: they are the answers to the first two questions.
VELO = "CREATE TABLE Velo (id_velo INTEGER PRIMARY KEY, modele TEXT);"
STATION = "CREATE TABLE Station (id_station, nom, capacite);"
EXEMPLE = f"""{VELO}{STATION}
CREATE TABLE Trajet (id_trajet, velo, depart, arrivee, duree);
INSERT INTO Velo VALUES (7, 'classique'), (8, 'cargo');
INSERT INTO Station VALUES (1, 'Gare', 30), (2, 'Halles', 12), (3, 'Port', 20);
INSERT INTO Trajet VALUES (1, 7, 1, 2, 35), (2, 8, 3, 3, 50), (3, 7, 2, 1, 9);
"""


@question("requete_creer_station", weight=0)
def test_station(student):
    """Crée une table Station vide, qui a les trois attributs demandés."""
    attendu = {"id_station": [], "nom": [], "capacite": []}
    same_tables(student["requete_creer_station"], {"Station": attendu}, VELO)


@question("requete_creer_trajet", weight=0)
def test_trajet(student):
    """Crée une table Trajet vide, qui a les cinq attributs demandés."""
    attendu = {"id_trajet": [], "velo": [], "depart": [], "arrivee": [], "duree": []}
    same_tables(student["requete_creer_trajet"], {"Trajet": attendu}, VELO + STATION)


@question("requetes_ouvrir_station", weight=0)
def test_ouverture(student):
    """Ajoute la station 4 et le trajet 5 à la base de l'énoncé."""
    attendu = {"Station": {"id_station": [1, 2, 3, 4]}, "Trajet": {"id_trajet": [1, 2, 3, 5]}}
    same_tables(student["requetes_ouvrir_station"], attendu, EXEMPLE)


@question("requete_longs_trajets_velos", weight=0)
def test_longs_trajets(student):
    """Sur la base de l'énoncé, retient les trajets 1 et 2."""
    attendu = [(1, "classique", "Halles"), (2, "cargo", "Port")]
    same_rows(student["requete_longs_trajets_velos"], attendu, EXEMPLE)
