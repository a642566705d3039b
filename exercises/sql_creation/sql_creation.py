# %% Des vélos en libre-service
# Remplacez chaque ____ par votre code, sans changer les noms des fonctions ni des variables.
# Pour vérifier votre travail, enregistrez le fichier, puis tapez dans la console :
#     import grader; grader.check()
#
# Une ville installe des vélos en libre-service : on emprunte un vélo dans une station,
# et on le rend dans une station, qui peut être la même. Sa base de données aura trois
# tables, dont toutes les cases seront remplies. La première a été créée ainsi :
#
#     CREATE TABLE Velo (id_velo INTEGER PRIMARY KEY, modele TEXT)
#
# Chaque réponse en SQL est à placer dans la variable Python indiquée, sous la forme
# `variable = """..."""`. On respectera les noms des tables et des attributs. Toutes les
# données sont inventées.
#
# | Rappels. Un entier est de type `INTEGER` ; un texte est de type `TEXT`, et s'écrit
# | entre apostrophes. Après la liste des attributs, la clause
# | `FOREIGN KEY (a) REFERENCES T(b)` déclare que `a` est une clé étrangère, qui fait
# | référence à la clé primaire `b` de la table `T`. Une requête qui ne respecte pas les
# | clés est refusée, et ne change rien à la base.


# %% Question 1
# Partie I. Créer les tables
# ==========================
#
# Question 1 (1,5 point)
# ----------------------
#
# Une station est identifiée par un entier `id_station`. Elle a un nom `nom`, qu'une
# autre station peut porter aussi, et un nombre de places `capacite`. Compléter la
# requête SQL `requete_creer_station`, qui crée la table `Station`, vide, avec ces trois
# attributs et sa clé primaire.

requete_creer_station = """
CREATE TABLE Station (
    ____,
    ____,
    ____
)
"""


# %% Question 2
# Question 2 (3 points)
# ---------------------
#
# La table `Trajet` a cinq attributs entiers : `id_trajet`, qui identifie le trajet ;
# `velo`, l'identifiant du vélo emprunté ; `depart` et `arrivee`, les identifiants des
# stations de départ et d'arrivée ; `duree`, la durée en minutes. Les tables `Velo` et
# `Station` existant déjà, écrire une requête SQL `requete_creer_trajet` qui crée cette
# table, vide, avec sa clé primaire et toutes ses clés étrangères.

requete_creer_trajet = ____


# %% Question 3
# Partie II. Remplir et interroger la base
# ========================================
#
# Au début de chacune des questions 3 et 4, la base contient exactement les lignes
# suivantes ; les attributs y sont dans l'ordre indiqué.
#
#     Table     | Attributs                                         | Lignes
#     ----------+---------------------------------------------------+----------------------------------------------------------
#     `Velo`    | `id_velo`, `modele`                               | `(7, 'classique')`, `(8, 'cargo')`
#     `Station` | `id_station`, `nom`, `capacite`                   | `(1, 'Gare', 30)`, `(2, 'Halles', 12)`, `(3, 'Port', 20)`
#     `Trajet`  | `id_trajet`, `velo`, `depart`, `arrivee`, `duree` | `(1, 7, 1, 2, 35)`, `(2, 8, 3, 3, 50)`, `(3, 7, 2, 1, 9)`
#
# Question 3 (2 points)
# ---------------------
#
# La ville ouvre la station numéro 4, nommée `'Campus'`, qui a 16 places. Le trajet
# numéro 5 y conduit, en 22 minutes, le vélo numéro 8, emprunté à la station `'Port'`.
# Écrire dans `requetes_ouvrir_station` deux requêtes SQL, séparées par un
# point-virgule, qui enregistrent cette station et ce trajet.

requetes_ouvrir_station = ____


# %% Question 4
# Question 4 (2 points)
# ---------------------
#
# On repart de la base donnée plus haut, sans la station ni le trajet de la question 3,
# et l'on soumet ces six requêtes l'une après l'autre. Lesquelles sont refusées ? On
# donnera leurs lettres à la variable `insertions_refusees_velos`, sous la forme d'un
# texte tel que `"X, Y"`.
#
#     INSERT INTO Station VALUES (5, 'Gare', 30)   -- A
#     INSERT INTO Velo VALUES (8, 'tandem')        -- B
#     INSERT INTO Trajet VALUES (4, 9, 1, 2, 15)   -- C
#     INSERT INTO Trajet VALUES (4, 7, 5, 5, 15)   -- D
#     INSERT INTO Trajet VALUES (6, 8, 2, 7, 40)   -- E
#     INSERT INTO Trajet VALUES (4, 8, 3, 1, 12)   -- F

insertions_refusees_velos = ____


# %% Question 5
# Question 5 (2,5 points)
# -----------------------
#
# Compléter la requête SQL `requete_longs_trajets_velos`, qui donne, pour chaque trajet
# de strictement plus de 30 minutes, son identifiant, le modèle du vélo et le nom de la
# station d'arrivée. Elle doit convenir quel que soit le contenu des tables. L'ordre des
# lignes et celui des trois colonnes sont libres.

requete_longs_trajets_velos = """
SELECT ____
FROM Trajet
INNER JOIN Velo ON ____
INNER JOIN Station ON ____
WHERE ____
"""


# %% Question 6
# Question 6
# ----------
#
# Un technicien fait deux propositions : prendre `velo` pour clé primaire de `Trajet`, à
# la place de `id_trajet` ; écrire dans `depart` et `arrivee` les noms des stations,
# plutôt que leurs identifiants. Donner une raison de refuser la première, et deux de
# refuser la seconde.
#
# Réponse à rédiger.
