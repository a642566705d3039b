"""Le nuage de l'énoncé, en SVG. Une longueur se compte en millimètres."""

POINTS = [[1, 6], [2, 2], [3, 8], [4, 5], [5, 1], [6, 7], [7, 3], [8, 6], [9, 2]]
VARIETES = [0, 0, 1, 0, 1, 1, 0, 1, 1]


def place(x, y):
    return 5 + 6 * x, 56 - 6 * y


def trait(a, b, couleur):
    return '<path d="M{} {}L{} {}" stroke="{}" stroke-width=".2"/>'.format(
        *place(*a), *place(*b), couleur
    )


def texte(x, y, contenu):
    return f'<text transform="translate({x} {y + 1.1}) scale(.16)" font-size="20">{contenu}</text>'


def olives():
    elements = []
    for k in range(10, -1, -1):
        couleur = "#ccc" if k else "#000"
        x, y = place(k, k)
        elements += [trait((k, 0), (k, 9), couleur), texte(x, 59, k)]
        if k < 10:
            elements += [trait((0, k), (10, k), couleur), texte(2.5, y, k)]
    for numero, point in enumerate(POINTS):
        x, y = place(*point)
        fond = "#aaa" if VARIETES[numero] else "#fff"
        elements += [
            f'<circle cx="{x}" cy="{y}" r="2.2" fill="{fond}" stroke="#000" stroke-width=".25"/>',
            texte(x, y, numero),
        ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 68 61" width="68mm" height="61mm" '
        'text-anchor="middle" font-family="New Computer Modern, Cambria, serif">'
        f"{''.join(elements)}</svg>"
    )
