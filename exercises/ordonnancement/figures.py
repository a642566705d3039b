"""Les demandes de l'énoncé, en SVG. Les longueurs sont en millimètres."""

DEMANDES = [(13, 18), (9, 11), (18, 22), (8, 13), (11, 14), (17, 20), (14, 16)]


def abscisse(heure):
    return 4 + 8 * (heure - 8)


def texte(x, y, contenu):
    return (
        f'<text transform="translate({x} {y + 1:.1f}) scale(.15)" font-size="20">{contenu}</text>'
    )


def demandes():
    elements = []
    for heure in range(8, 23):
        x = abscisse(heure)
        elements += [f'<path d="M{x} 0V33" stroke="#aaa" stroke-width=".15"/>', texte(x, 36, heure)]
    for numero, (debut, fin) in enumerate(DEMANDES):
        x, y, largeur = abscisse(debut), 1 + 4.5 * numero, abscisse(fin) - abscisse(debut)
        elements += [
            f'<rect x="{x}" y="{y}" width="{largeur}" height="3.6" fill="#e6e6e6" stroke="#000" '
            'stroke-width=".25"/>',
            texte(x + largeur / 2, y + 1.8, numero),
        ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 39" width="120mm" height="39mm" '
        'text-anchor="middle" font-family="New Computer Modern, Cambria, serif">'
        f"{''.join(elements)}</svg>"
    )
