"""One N-Queens assignment, written for each grader, and a class of distinct invented copies."""

import ast
import random
import re
import textwrap
from pathlib import Path

ANSWERS = {
    "verifier_diagonales": """
def verifier_diagonales(solution):
    n = len(solution)
    for i in range(n):
        for j in range(i + 1, n):
            if abs(solution[i] - solution[j]) == j - i:
                return False
    return True
""",
    "brute_force_n_reines": """
def brute_force_n_reines(n):
    from itertools import permutations

    return [list(p) for p in permutations(range(n)) if verifier_diagonales(p)]
""",
    "est_securisee": """
def est_securisee(solution, ligne, colonne):
    for i in range(ligne):
        if solution[i] == colonne or abs(solution[i] - colonne) == ligne - i:
            return False
    return True
""",
    "backtracking_n_reines": """
def backtracking_n_reines(n):
    solutions = []

    def placer(solution, ligne):
        if ligne == n:
            solutions.append(solution[:])
        for colonne in range(n if ligne < n else 0):
            if est_securisee(solution, ligne, colonne):
                solution[ligne] = colonne
                placer(solution, ligne + 1)
                solution[ligne] = -1

    placer([-1] * n, 0)
    return solutions
""",
    "compter_solutions": """
def compter_solutions(maximum):
    return [len(backtracking_n_reines(n)) for n in range(1, maximum + 1)]
""",
}
CHECKS = {
    "verifier_diagonales": [
        "verifier_diagonales([1, 3, 0, 2]) == True",
        "verifier_diagonales([0, 1, 2, 3]) == False",
        "verifier_diagonales([0, 2, 4, 3, 1]) == False",
    ],
    "brute_force_n_reines": [
        "brute_force_n_reines(3) == []",
        "sorted(brute_force_n_reines(4)) == [[1, 3, 0, 2], [2, 0, 3, 1]]",
        "len(brute_force_n_reines(7)) == 40",
    ],
    "est_securisee": [
        "est_securisee([1, -1, -1, -1], 1, 3) == True",
        "est_securisee([1, -1, -1, -1], 1, 1) == False",
        "est_securisee([1, -1, -1, -1], 1, 0) == False",
    ],
    "backtracking_n_reines": [
        "sorted(backtracking_n_reines(4)) == [[1, 3, 0, 2], [2, 0, 3, 1]]",
        "len(backtracking_n_reines(6)) == 4",
        "len(backtracking_n_reines(8)) == 92",
    ],
    "compter_solutions": [
        "compter_solutions(1) == [1]",
        "compter_solutions(5) == [1, 0, 0, 2, 10]",
        "compter_solutions(8) == [1, 0, 0, 2, 10, 4, 40, 92]",
    ],
}
MISTAKES = [
    ("solution[:]", "solution"),
    ("abs(solution[i] - colonne) == ligne - i", "abs(solution[i] - colonne) == ligne - i + 1"),
    ("range(i + 1, n)", "range(i, n)"),
]


def copies(solution: str, count: int, wrong: int) -> dict[str, tuple[str, bool]]:
    """By student: the code, with its own variable names, and whether it is right."""
    made = {}
    for index in range(count):
        is_right = index >= wrong
        code = solution if is_right else solution.replace(*MISTAKES[index % len(MISTAKES)])
        made[f"eleve{index:04}"] = renamed(code, index), is_right
    return made


def renamed(code: str, index: int) -> str:
    for name in random.Random(index).sample(["solution", "ligne", "colonne", "i", "j"], 3):
        code = re.sub(rf"\b{name}\b", f"{name}_{index}", code)
    return code


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_file(ours: bool) -> str:
    """The 15 checks, for a `student` fixture or for a plain import of the copy."""
    parts = ["import pytest" if ours else "import reines as student"]
    for name, checks in CHECKS.items():
        for index, check in enumerate(checks):
            mark = f'@pytest.mark.question("{name}")\n' if ours else ""
            header = f"def test_{name}_{index}({'student' if ours else ''}):"
            parts.append(f"{mark}{header}\n    assert {check.replace(name, 'student.' + name)}")
    return "\n\n\n".join(parts) + "\n"


def write_bank(folder: Path) -> None:
    questions = "".join(
        f"\n### Question {{#{name} points=4}}\nÉcrire `{name}`.\n" for name in CHECKS
    )
    write(folder / "exercises/reines/statement.md", f"---\ntitle: Reines\n---\n{questions}")
    write(folder / "solutions/reines/solution.py", "\n".join(ANSWERS.values()))
    write(folder / "solutions/reines/test_hidden.py", test_file(ours=True))


def notebook(code: str) -> str:
    """A copy, or the teacher's source, with the cell metadata that nbgrader needs."""
    import nbformat

    def cell(text: str, name: str, is_check: bool) -> object:
        marks = {"grade": is_check, "solution": not is_check, "locked": is_check, "task": False}
        marks |= {"grade_id": name, "schema_version": 3, **({"points": 1} if is_check else {})}
        return nbformat.v4.new_code_cell(textwrap.dedent(text), metadata={"nbgrader": marks})

    cells = []
    for (name, checks), node in zip(CHECKS.items(), ast.parse(code).body, strict=True):
        cells.append(cell(ast.unparse(node), name, False))
        cells += [cell(f"assert {check}", f"{name}_{i}", True) for i, check in enumerate(checks)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))
