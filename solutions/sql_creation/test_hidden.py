import pytest

from grader.checks import Failure, same_rows, same_tables, short_answer

question = pytest.mark.question

VELO = """
PRAGMA foreign_keys = ON;
CREATE TABLE Velo (id_velo INTEGER PRIMARY KEY, modele TEXT);
"""
STATION = "CREATE TABLE Station (id_station INTEGER PRIMARY KEY, nom TEXT, capacite INTEGER);"
TRAJET = """
CREATE TABLE Trajet (id_trajet INTEGER PRIMARY KEY, velo INTEGER REFERENCES Velo(id_velo),
                     depart INTEGER REFERENCES Station(id_station),
                     arrivee INTEGER REFERENCES Station(id_station), duree INTEGER);
"""
EXEMPLE = f"""{VELO}{STATION}{TRAJET}
INSERT INTO Velo VALUES (7, 'classique'), (8, 'cargo');
INSERT INTO Station VALUES (1, 'Gare', 30), (2, 'Halles', 12), (3, 'Port', 20);
INSERT INTO Trajet VALUES (1, 7, 1, 2, 35), (2, 8, 3, 3, 50), (3, 7, 2, 1, 9);
"""
# Trips last 29, 30 and 31 minutes, two stations share a name, and two bikes a model.
AUTRE = f"""{VELO}{STATION}{TRAJET}
INSERT INTO Velo VALUES (1, 'cargo'), (2, 'classique'), (3, 'classique'), (4, 'tandem');
INSERT INTO Station VALUES (1, 'Parc', 40), (2, 'Mairie', 10), (3, 'Parc', 15), (4, 'Stade', 31);
INSERT INTO Trajet VALUES (1, 2, 1, 2, 30), (2, 3, 2, 1, 31), (3, 1, 4, 2, 120), (4, 3, 3, 4, 29),
                          (5, 2, 4, 3, 31), (6, 1, 2, 2, 45);
"""


def refuses(query, before, rows):
    """Whether the table, once created, turns down these rows."""
    import sqlite3

    base = sqlite3.connect(":memory:")
    created = False
    try:
        base.executescript(before + query.replace("\xa0", " ").replace("\u202f", " "))
        created = True
        base.executescript(rows)
    except sqlite3.Error:
        # A query that only runs once its quotes are straightened is left to `same_tables`.
        return created
    finally:
        base.close()
    return False


@question("requete_creer_station")
def test_station(student, reference):
    """Crée la table Station, avec ses attributs, leurs types et sa clé primaire."""
    answer = student["requete_creer_station"]
    same_tables(answer, reference["requete_creer_station"], VELO)
    rows = """INSERT INTO Station (id_station, nom, capacite)
              VALUES (1, 'Gare', 30), (2, 'Gare', 30)"""
    if answer.through(refuses)(VELO, rows):
        raise Failure("La table refuse deux stations de même nom et de même capacité.")


@question("requete_creer_trajet")
def test_trajet(student, reference):
    """Crée la table Trajet, avec sa clé primaire et ses clés étrangères."""
    answer = student["requete_creer_trajet"]
    same_tables(answer, reference["requete_creer_trajet"], VELO + STATION)
    rows = """INSERT INTO Velo VALUES (7, 'cargo');
              INSERT INTO Station VALUES (1, 'Gare', 30), (2, 'Port', 20);
              INSERT INTO Trajet (id_trajet, velo, depart, arrivee, duree)
              VALUES (1, 7, 1, 1, 20), (2, 7, 1, 2, 20), (3, 7, 1, 2, 20)"""
    if answer.through(refuses)(VELO + STATION, rows):
        raise Failure("La table refuse des trajets valides : revoyez ses clés et ses contraintes.")


@question("requetes_ouvrir_station")
def test_ouverture(student, reference):
    """Enregistre la station et le trajet, en respectant les clés."""
    same_tables(student["requetes_ouvrir_station"], reference["requetes_ouvrir_station"], EXEMPLE)


@question("insertions_refusees_velos")
def test_refus(student, reference):
    """Donne les lettres des requêtes refusées, et elles seules."""
    letters = set(reference.insertions_refusees_velos.split(", "))
    short_answer(student["insertions_refusees_velos"], letters)


@question("requete_longs_trajets_velos")
def test_longs_trajets(student, reference):
    """Donne les trajets de plus de 30 minutes, avec le modèle et la station d'arrivée."""
    name = "requete_longs_trajets_velos"
    same_rows(student[name], reference[name], [EXEMPLE, AUTRE])
