"""L'échiquier que le site montre pendant l'exécution pas à pas."""

from grader.checks import Picture


def draw(variables):
    solution = variables["solution"] if "solution" in variables else variables["p"]
    n, ligne = len(solution), variables.get("ligne")
    if not 0 < n <= 12:
        return None
    cases = [["♛" if reine == c else "" for c in range(n)] for reine in solution]
    colonne = variables.get("colonne", variables.get("c"))
    if ligne in range(n) and colonne in range(n):
        return Picture(cases, [(ligne, colonne)], f"ligne {ligne}, colonne {colonne}")
    return Picture(cases)
