"""Les figures, en SVG. Une longueur se compte en pixels de l'image dessinée."""

from solution import flouter_cliche, miroir_du_cliche, retouche, seuiller_cliche

CLE = ["........", ".###....", ".#.#####", ".###..#.", "......#.", "........"]
CLICHE = [
    "....................",
    "....................",
    "...########.....#...",
    "...########.........",
    "...########.........",
    "...########.......#.",
    "...########.........",
    "...########....#....",
    "....................",
    "....................",
    ".....############...",
    "....................",
    "....................",
]


def image(lignes):
    return [[200 if signe == "#" else 40 for signe in ligne] for ligne in lignes]


def pixels(img, x=0):
    return "".join(
        f'<rect x="{x + j}" y="{i}" width="1" height="1" fill="rgb({v},{v},{v})" '
        'stroke="#808080" stroke-width=".04"/>'
        for i, ligne in enumerate(img)
        for j, v in enumerate(ligne)
    )


def dessin(contenu, largeur, hauteur):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {largeur} {hauteur}" '
        f'width="{3 * largeur}mm" height="{3 * hauteur}mm" text-anchor="middle" '
        f'font-family="New Computer Modern, Cambria, serif">{contenu}</svg>'
    )


def retouches():
    images = [image(CLE), miroir_du_cliche(image(CLE)), image(CLE), miroir_du_cliche(image(CLE))]
    retouche(images[2])
    retouche(images[3])
    contenu = "".join(
        pixels(img, 11 * k)
        + f'<text transform="translate({11 * k + 4} 7.5) scale(.065)" font-size="20">{nom}</text>'
        for k, (nom, img) in enumerate(zip("ABCD", images, strict=True))
    )
    return dessin(contenu, 41, 8)


def seule(img):
    return dessin(pixels(img), len(img[0]), len(img))


def cliche():
    return seule(image(CLICHE))


def seuil_seul():
    return seule(seuiller_cliche(image(CLICHE), 128))


def flou_puis_seuil():
    return seule(seuiller_cliche(flouter_cliche(image(CLICHE)), 128))
