import pytest

from grader.checks import Failure, agrees, is_close, short_answer

question = pytest.mark.question

IMAGES = [
    [[7]],
    [[0, 255]],
    [[30], [128], [127]],
    [[1, 2], [4, 8]],
    [[12, 250, 99, 100], [101, 0, 255, 37]],
    [[5, 60, 200], [129, 17, 3], [254, 90, 41], [8, 128, 77]],
    [[(53 * i * i + 31 * j * j + 17 * i * j + 9) % 256 for j in range(5)] for i in range(4)],
    [[40] * 3 for _ in range(3)],  # nine ninths of this level, added as floats, fall short of it
]


def leaves_unchanged(answer, img, *others):
    after = answer.run(img, *others).args[0]
    if not is_close(after, img):
        reason = "L'image reçue en argument a été modifiée."
        raise Failure(reason, expected=img, obtained=after, behaviour="modified")


@question("miroir_du_cliche", weight=3)
def test_miroir(student, reference):
    """Échange la gauche et la droite, quelle que soit la taille de l'image."""
    agrees(student.miroir_du_cliche, reference.miroir_du_cliche, IMAGES)


@question("miroir_du_cliche", requires="test_miroir")
def test_miroir_intact(student):
    """Ne modifie pas l'image reçue."""
    leaves_unchanged(student.miroir_du_cliche, IMAGES[4])


@question("cliche_apres_retouche")
def test_retouche(student, reference):
    """Désigne l'image obtenue."""
    short_answer(student["cliche_apres_retouche"], reference.cliche_apres_retouche)


@question("seuiller_cliche", weight=3)
def test_seuil(student, reference):
    """Rend blancs les pixels qui atteignent le seuil, et noirs les autres."""
    inputs = [(img, s) for img in IMAGES for s in (0, 100, 128, 255)]
    agrees(student.seuiller_cliche, reference.seuiller_cliche, inputs)


@question("seuiller_cliche", requires="test_seuil")
def test_seuil_intact(student):
    """Ne modifie pas l'image reçue."""
    leaves_unchanged(student.seuiller_cliche, IMAGES[4], 100)


@question("flouter_cliche", weight=2)
def test_flou_interieur(student, reference):
    """Floute les pixels qui ne sont pas sur un bord."""
    both = student.flouter_cliche, reference.flouter_cliche
    agrees(*both, IMAGES[5:], key=lambda img: [ligne[1:-1] for ligne in img[1:-1]])


@question("flouter_cliche", weight=2)
def test_flou_approche(student, reference):
    """Calcule la moyenne de chaque voisinage, à une unité près."""
    agrees(student.flouter_cliche, reference.flouter_cliche, IMAGES, abs=1)


@question("flouter_cliche", weight=3)
def test_flou(student, reference):
    """Floute toute l'image, bords et coins compris."""
    agrees(student.flouter_cliche, reference.flouter_cliche, IMAGES)


@question("flouter_cliche", requires="test_flou_interieur")
def test_flou_intact(student):
    """Ne modifie pas l'image reçue."""
    leaves_unchanged(student.flouter_cliche, IMAGES[5])


FORMES = [
    [[255 * (signe == "#") for signe in ligne] for ligne in forme.split()]
    for forme in (
        "#",
        "..#.",
        ". . # .",
        "### ###",
        "....# ..... .#...",
        "...... ...#.. .####. ..#... ......",
        "... ... .#. ... #.. ..# .#. ...",
        "....... ..#..#. ...#...",
    )
]


@question("cadre_de_la_piece", weight=3)
def test_cadre(student, reference):
    """Renvoie les lignes et les colonnes extrêmes des pixels blancs, quelle que soit leur place."""
    agrees(student.cadre_de_la_piece, reference.cadre_de_la_piece, FORMES)


@question("cadre_de_la_piece", weight=0.5, requires="test_cadre")
def test_cadre_intact(student):
    """Ne modifie pas l'image reçue."""
    leaves_unchanged(student.cadre_de_la_piece, FORMES[5])
