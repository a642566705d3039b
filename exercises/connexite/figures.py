"""Le réseau de l'énoncé, en SVG. Les longueurs sont en millimètres."""

ILES = [(4, 13), (24, 4), (24, 22), (44, 13), (66, 13), (88, 13)]
LIAISONS = [(0, 1), (0, 2), (1, 2), (3, 1), (2, 3), (3, 4), (5, 4)]


def archipel():
    elements = []
    for i, j in LIAISONS:
        (x0, y0), (x1, y1) = ILES[i], ILES[j]
        elements.append(f'<path d="M{x0} {y0}L{x1} {y1}" stroke="#000" stroke-width=".25"/>')
    for numero, (x, y) in enumerate(ILES):
        elements += [
            f'<circle cx="{x}" cy="{y}" r="3.2" fill="#e6e6e6" stroke="#000" stroke-width=".3"/>',
            f'<text transform="translate({x} {y + 1.2}) scale(.18)" font-size="20">{numero}</text>',
        ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 92 26" width="92mm" height="26mm" '
        'text-anchor="middle" font-family="New Computer Modern, Cambria, serif">'
        f"{''.join(elements)}</svg>"
    )
