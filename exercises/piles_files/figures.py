"""Le plan de l'énoncé, en SVG. Une longueur se compte en millimètres."""

PLAN = [[4, 1], [0, 2, 5], [3, 1], [2, 7], [5, 0], [1, 6, 4], [7, 5], [6, 3, 8], [7], []]
CASES = [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (4, 0)]


def musee():
    centres = [(5 + 18 * x, 5 + 14 * y) for x, y in CASES]
    portes = [
        '<path d="M{} {}L{} {}" stroke="#000" stroke-width=".3"/>'.format(*centres[s], *centres[v])
        for s, voisines in enumerate(PLAN)
        for v in voisines
        if s < v
    ]
    salles = [
        f'<circle cx="{x}" cy="{y}" r="3.6" fill="#fff" stroke="#000" stroke-width=".3"/>'
        f'<text transform="translate({x} {y + 1.3}) scale(.2)" font-size="20">{s}</text>'
        for s, (x, y) in enumerate(centres)
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 82 24" width="82mm" height="24mm" '
        'text-anchor="middle" font-family="New Computer Modern, Cambria, serif">'
        f"{''.join(portes + salles)}</svg>"
    )
