requete_creer_station = """
CREATE TABLE Station (
    id_station INTEGER PRIMARY KEY,
    nom TEXT,
    capacite INTEGER
)
"""  # blank: id_station INTEGER PRIMARY KEY  # blank: nom TEXT  # blank: capacite INTEGER

requete_creer_trajet = """
CREATE TABLE Trajet (
    id_trajet INTEGER PRIMARY KEY,
    velo INTEGER,
    depart INTEGER,
    arrivee INTEGER,
    duree INTEGER,
    FOREIGN KEY (velo) REFERENCES Velo(id_velo),
    FOREIGN KEY (depart) REFERENCES Station(id_station),
    FOREIGN KEY (arrivee) REFERENCES Station(id_station)
)
"""  # blank

requetes_ouvrir_station = """
INSERT INTO Station VALUES (4, 'Campus', 16);
INSERT INTO Trajet VALUES (5, 8, 3, 4, 22)
"""  # blank

insertions_refusees_velos = "B, C, E, F"  # blank

requete_longs_trajets_velos = """
SELECT id_trajet, modele, nom
FROM Trajet
INNER JOIN Velo ON Trajet.velo = Velo.id_velo
INNER JOIN Station ON Trajet.arrivee = Station.id_station
WHERE duree > 30
"""  # blank: id_trajet, modele, nom  # blank: Trajet.velo = Velo.id_velo  # blank: Trajet.arrivee = Station.id_station  # blank: duree > 30
