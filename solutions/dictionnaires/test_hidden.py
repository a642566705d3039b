import pytest

from grader.checks import Failure, agrees, avoids, close, grows_at_most, short_answer

question = pytest.mark.question

INTERDITS = (".count", "collections.*")

# The ties tell the first occurrence from the last, from the alphabetical order either way, and from
# the word that reaches the highest count first.
TEXTES = [
    "sac",
    "sac sac",
    "sac cuir",
    "cuir sac",
    "sac cuir cuir",
    "pot vase bol bol vase",
    "sac pot vase pot bol sac vase bol",
    "sac sac pot vase pot bol pot",
    "pot pot vase vase vase bol pot pot sac",
    # Words that come after the most frequent one are also more frequent than the first word.
    "sac pot vase pot pot bol vase bol cuir",
    "sac bol pot vase pot vase vase pot bol cuir",
]
MOTS = [texte.split() for texte in TEXTES]
SITES = [[], [[]], [["sac"]], [["sac", "cuir", "sac"], [], ["cuir"]], MOTS, MOTS[::-1] * 2]

# Numbers that a set does not give in order, and words that go together in pairs only.
INDEX = {
    "sac": [0, 2, 3, 8, 17],
    "cuir": [1, 2, 3, 8, 16, 17],
    "noir": [0, 1, 3, 17],
    "neuf": [4],
    "gris": [0, 1, 5],
}
REQUETES = [
    (INDEX, requete.split())
    for requete in (
        "sac",
        "bleu",
        "sac cuir",
        "cuir sac",
        "sac neuf",
        "sac bleu",
        "bleu sac",
        "sac cuir noir",
        "gris sac cuir",
        "neuf sac cuir",
        "noir bleu cuir",
    )
]


def comparisons(f, n):
    """How often f compares two of n distinct words: a search in a list takes no step."""
    seen = []

    class Mot(str):
        __hash__ = str.__hash__

        def __eq__(self, other):
            seen.append(None)
            return str.__eq__(self, other)

    f([Mot(f"mot{k}") for k in range(n)])
    return len(seen)


@question("occurrences_annonce")
def test_occurrences(student, reference):
    """Associe à chaque mot son nombre d'occurrences, en temps linéaire."""
    avoids(student.occurrences_annonce, *INTERDITS)
    agrees(student.occurrences_annonce, reference.occurrences_annonce, [[], *MOTS])
    grows_at_most(
        student.occurrences_annonce,
        lambda n: n,
        sizes=(12, 96),
        args=lambda n: [f"mot{k}" for k in range(n)],
    )
    if student.occurrences_annonce.through(comparisons)(100) > 1000:
        raise Failure("Chaque mot est comparé à de nombreux autres mots.", behaviour="recherche")


@question("mot_dominant_annonce", weight=3)
def test_dominant(student, reference):
    """Renvoie le mot le plus fréquent, quand il est unique."""
    avoids(student.mot_dominant_annonce, *INTERDITS)
    inputs = [MOTS[0], MOTS[1], MOTS[4], MOTS[7], MOTS[8], MOTS[9]]
    agrees(student.mot_dominant_annonce, reference.mot_dominant_annonce, inputs)


@question("mot_dominant_annonce", requires="test_dominant")
def test_egalites(student, reference):
    """En cas d'égalité, renvoie le mot qui apparaît le premier."""
    agrees(student.mot_dominant_annonce, reference.mot_dominant_annonce, MOTS)


@question("valeur_mystere_annonce")
def test_mystere(student, reference):
    """Donne l'entier renvoyé."""
    mots = ["lit", "pin", "bas", "lit", "uni", "bas", "lit", "pin", "bas", "lit"]
    short_answer(student["valeur_mystere_annonce"], reference.mystere_annonce(mots))


@question("index_des_annonces")
def test_index(student, reference):
    """Associe à chaque mot les numéros des annonces qui le contiennent, sans répétition."""
    avoids(student.index_des_annonces, *INTERDITS)
    agrees(student.index_des_annonces, reference.index_des_annonces, SITES)


@question("annonces_trouvees")
def test_recherche(student, reference):
    """Renvoie dans l'ordre les annonces qui contiennent tous les mots, sans modifier l'index."""
    avoids(student.annonces_trouvees, *INTERDITS)
    agrees(student.annonces_trouvees, reference.annonces_trouvees, [({}, ["sac"]), *REQUETES])
    for index, requete in REQUETES[4:8]:
        close(student.annonces_trouvees.run(index, requete).args[0], index)
