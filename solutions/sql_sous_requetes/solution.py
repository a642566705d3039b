requete_especes_printemps = """
SELECT nom, SUM(effectif)
FROM Releve
JOIN Espece ON espece = id_espece
WHERE mois >= 3 AND mois <= 5
GROUP BY id_espece, nom
HAVING SUM(effectif) >= 50
"""  # blank: nom, SUM(effectif)  # blank: mois >= 3 AND mois <= 5  # blank: id_espece, nom  # blank: SUM(effectif) >= 50

resultat_requete_sites = 82  # blank

requete_absentes_marais = """
SELECT nom FROM Espece
EXCEPT
SELECT nom
FROM Releve
JOIN Espece ON espece = id_espece
WHERE site = 'Marais'
"""  # blank

requete_releves_remarquables = """
SELECT id_releve
FROM Releve
JOIN (SELECT espece, AVG(effectif) AS moyenne
      FROM Releve
      GROUP BY espece) AS M
  ON Releve.espece = M.espece
WHERE effectif > moyenne
"""  # blank: espece, AVG(effectif)  # blank: GROUP BY espece  # blank: Releve.espece = M.espece  # blank: effectif > moyenne

requete_sites_riches = """
SELECT site
FROM Releve
GROUP BY site
HAVING COUNT(DISTINCT espece) = (
    SELECT MAX(richesse)
    FROM (SELECT COUNT(DISTINCT espece) AS richesse
          FROM Releve
          GROUP BY site) AS R)
"""  # blank
