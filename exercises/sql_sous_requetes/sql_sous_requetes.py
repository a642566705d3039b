# %% Les oiseaux d'une réserve naturelle
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Les gardes d'une réserve naturelle comptent les oiseaux sur plusieurs sites. Les
# résultats d'une année sont rangés dans deux tables, dont toutes les cases sont
# remplies. Le premier attribut de chacune est sa clé primaire.
#
# - `Espece(id_espece, nom)` décrit les espèces suivies. Leurs noms sont deux à deux
#   distincts. Une espèce peut n'avoir jamais été observée.
# - `Releve(id_releve, espece, site, mois, effectif)` a une ligne par relevé,
#   c'est-à-dire par observation d'une espèce. La clé étrangère `espece` fait référence
#   à `id_espece`, le site est un texte, le mois un entier de 1 à 12, et l'effectif le
#   nombre entier, strictement positif, des oiseaux comptés. Une espèce peut faire
#   l'objet de plusieurs relevés sur un même site, y compris le même mois.
#
# Voici un exemple inventé. Les espèces 1, 2, 3 et 4 s'y nomment Avocette, Sarcelle,
# Spatule et Butor, et la table `Releve` est la suivante.
#
#     `id_releve` | `espece` | `site` | `mois` | `effectif`
#     ------------+----------+--------+--------+-----------
#     1           | 1        | Lagune | 3      | 30
#     2           | 2        | Marais | 1      | 80
#     3           | 1        | Lagune | 5      | 24
#     4           | 3        | Dune   | 4      | 6
#     5           | 2        | Marais | 4      | 20
#     6           | 1        | Marais | 9      | 12
#     7           | 3        | Lagune | 8      | 10
#
# Chaque requête demandée est à placer dans la variable Python indiquée, sous la forme
# `variable = """..."""`. Elle peut contenir des sous-requêtes, et doit convenir quel
# que soit le contenu des tables. On ne donne que les colonnes demandées ; l'ordre des
# colonnes et celui des lignes sont libres. On n'utilisera ni `ALL` ni `ANY`.
#
# | Rappels. Une sous-requête s'écrit entre parenthèses. Elle peut tenir lieu de table
# | après `FROM` ou `JOIN`, ou de valeur si son résultat n'a qu'une ligne et qu'une
# | colonne. `AS` renomme une colonne ou une table. `R1 EXCEPT R2`, écrit sans
# | parenthèses autour des requêtes `R1` et `R2`, donne les lignes de `R1` qui ne sont
# | pas dans `R2`. On pourra aussi utiliser deux tournures hors programme :
# | `COUNT(DISTINCT x)` compte les valeurs distinctes de `x`, et `x NOT IN (R)` teste si
# | `x` est absent du résultat d'une requête `R` à une colonne.


# %% Question 1
# Partie I. Filtrer des groupes
# =============================
#
# Question 1 (2 points)
# ---------------------
#
# Compléter la requête SQL `requete_especes_printemps`. Pour chaque espèce, on
# additionne les effectifs des relevés des mois de mars, d'avril et de mai, tous sites
# confondus. La requête donne le nom de l'espèce et ce total, pour les seules espèces
# dont le total est supérieur ou égal à 50.

requete_especes_printemps = """
SELECT ____
FROM Releve
JOIN Espece ON espece = id_espece
WHERE ____
GROUP BY ____
HAVING ____
"""


# %% Question 2
# Question 2 (1 point)
# --------------------
#
# Quel nombre la requête suivante donne-t-elle sur l'exemple ? L'affecter à la variable
# `resultat_requete_sites`.
#
#     SELECT AVG(total)
#     FROM (SELECT site, SUM(effectif) AS total
#           FROM Releve
#           WHERE mois <= 8
#           GROUP BY site
#           HAVING COUNT(*) >= 2) AS Bilan

resultat_requete_sites = ____


# %% Question 3
# Partie II. Imbriquer des requêtes
# =================================
#
# Question 3 (2 points)
# ---------------------
#
# Écrire une requête SQL `requete_absentes_marais` qui donne, une fois chacun, les noms
# des espèces de la table `Espece` qui ne font l'objet d'aucun relevé sur le site
# `'Marais'`. Dans l'exemple, ce sont Spatule et Butor.

requete_absentes_marais = ____


# %% Question 4
# Question 4
# ----------
#
# Pour obtenir les relevés dont l'effectif dépasse strictement l'effectif moyen de tous
# les relevés, un garde écrit la requête suivante. Expliquer pourquoi elle est refusée,
# et la corriger.
#
#     SELECT id_releve FROM Releve WHERE effectif > AVG(effectif)
#
# Réponse à rédiger.


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# Un relevé est remarquable si son effectif dépasse strictement l'effectif moyen des
# relevés de la même espèce, tous sites et tous mois confondus, lui-même compris.
# Compléter la requête SQL `requete_releves_remarquables`, qui donne l'identifiant de
# chaque relevé remarquable.

requete_releves_remarquables = """
SELECT id_releve
FROM Releve
JOIN (SELECT ____ AS moyenne
      FROM Releve
      ____) AS M
  ON ____
WHERE ____
"""


# %% Question 6
# Question 6 (2,5 points)
# -----------------------
#
# La richesse d'un site est le nombre d'espèces différentes qui y font l'objet d'au
# moins un relevé. On suppose que la table `Releve` n'est pas vide. Écrire une requête
# SQL `requete_sites_riches` qui donne, une fois chacun, le ou les sites de richesse
# maximale, sans afficher cette richesse. Dans l'exemple, ce sont Lagune et Marais.

requete_sites_riches = ____
