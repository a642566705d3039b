import pytest

from grader.checks import same_rows, short_answer

question = pytest.mark.question

SCHEMA = """
CREATE TABLE Espece (id_espece INTEGER PRIMARY KEY, nom TEXT);
CREATE TABLE Releve (id_releve INTEGER PRIMARY KEY, espece INTEGER REFERENCES Espece, site TEXT,
                     mois INTEGER, effectif INTEGER);
"""


def base(especes, releves):
    tables = {"Espece": especes, "Releve": [(2 * k + 1, *r) for k, r in enumerate(releves)]}
    return SCHEMA + "".join(
        f"INSERT INTO {name} VALUES {', '.join(map(repr, rows))};" for name, rows in tables.items()
    )


# Between them: spring totals of 49, 50 and 51; counts in February and June; twin counts; a count
# equal to its mean; counts that fall between the mean and the mean of the distinct values; a
# species never seen; no count at the marsh; one, two or three richest sites, which are not those
# with the most counts and need not hold every species.
BASES = [
    base(
        [(1, "Héron"), (2, "Foulque"), (3, "Courlis"), (4, "Râle")],
        [
            (1, "Marais", 3, 20),
            (1, "Dune", 5, 30),
            (2, "Dune", 4, 49),
            (2, "Dune", 6, 8),
            (1, "Étang", 2, 25),
            (3, "Dune", 4, 51),
        ],
    ),
    base(
        [(2, "Grèbe"), (5, "Sterne"), (7, "Vanneau"), (8, "Cygne")],
        [
            (5, "Lagune", 4, 35),
            (5, "Lagune", 4, 35),
            (5, "Lagune", 11, 4),
            (5, "Lagune", 1, 27),
            (2, "Marais", 6, 70),
            (7, "Marais", 2, 60),
            (2, "Saline", 3, 9),
            (7, "Saline", 5, 61),
            (2, "Marais", 9, 12),
            (8, "Étang", 7, 3),
        ],
    ),
    base(
        [(1, "Tadorne"), (3, "Pluvier"), (4, "Aigrette")],
        [
            (3, "Dune", 5, 1),
            (1, "Saline", 3, 90),
            (3, "Dune", 10, 2),
            (1, "Saline", 4, 10),
            (4, "Lagune", 12, 200),
            (1, "Saline", 8, 50),
        ],
    ),
    base(
        [(1, "Bernache"), (2, "Chevalier")],
        [
            (1, "Marais", 1, 40),
            (1, "Marais", 2, 40),
            (1, "Dune", 7, 24),
            (1, "Dune", 9, 2),
            (2, "Dune", 3, 4),
            (2, "Dune", 6, 4),
            (2, "Étang", 8, 15),
            (2, "Étang", 10, 30),
        ],
    ),
]


@question("requete_especes_printemps")
def test_printemps(student, reference):
    """Donne les espèces dont le total de mars à mai atteint 50, avec ce total."""
    name = "requete_especes_printemps"
    same_rows(student[name], reference[name], BASES)


@question("resultat_requete_sites")
def test_resultat(student, reference):
    """Donne le résultat de la requête."""
    short_answer(student["resultat_requete_sites"], reference.resultat_requete_sites)


@question("requete_absentes_marais")
def test_absentes(student, reference):
    """Donne les espèces sans relevé au marais, y compris celles qui n'en ont nulle part."""
    name = "requete_absentes_marais"
    same_rows(student[name], reference[name], BASES)


@question("requete_releves_remarquables")
def test_remarquables(student, reference):
    """Donne les relevés qui dépassent strictement la moyenne de leur espèce."""
    name = "requete_releves_remarquables"
    same_rows(student[name], reference[name], BASES)


@question("requete_sites_riches")
def test_riches(student, reference):
    """Donne tous les sites qui comptent le plus d'espèces différentes."""
    name = "requete_sites_riches"
    same_rows(student[name], reference[name], BASES)
