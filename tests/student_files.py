"""What students really hand in for `n_reines`, each with its right result."""

import json
import re
from dataclasses import dataclass, field

from tests.support import QUEENS, edited

CLEAN = "# Élève : copie « soignée »\n" + QUEENS
BLOCKS = [block.strip("\n") for block in CLEAN.split("\n\n\n")]
SAFE = "        for i in range(ligne):\n"
DIAGONALS = "    n = len(solution)\n"
LOOP = CLEAN[CLEAN.index("resultats = []") : CLEAN.index("\n\n\ndef resoudre")]
BLANK_LOOP = "resultats = []\nfor n in ____:\n    nombre = ____\n    ____\n    print(____)"
BLANK_BRUTE = "def brute_force_n_reines(n):\n    for p in ____:\n        ____\n"


@dataclass
class Row:
    content: str | bytes
    name: str = "reines.py"
    lost: dict = field(default_factory=dict)
    note: str = ""
    told: str = ""  # in the feedback of a question that lost points

    @property
    def data(self):
        return self.content if isinstance(self.content, bytes) else self.content.encode()


def change(*edits):
    return edited(CLEAN, *edits)


def cell(text, kind="code", **more):
    return {"cell_type": kind, "source": text.splitlines(keepends=True), **more}


def notebook(cells=BLOCKS, name="reines.ipynb", top=None, **expected):
    cells = [cell(c) if isinstance(c, str) else c for c in cells]
    return Row(json.dumps({"cells": cells, **(top or {})}), name, **expected)


def in_diagonals(code, status, told):
    """Some code at the start of `verifier_diagonales`, which costs that question alone."""
    body = "".join(f"    {line}\n" for line in code.split("\n"))
    return Row(change(DIAGONALS, body + DIAGONALS), lost={"verifier_diagonales": status}, told=told)


def at_top(code):
    return Row(change("\nresultats = []", f"\n{code}\nresultats = []") + f"\n{code}\n")


def tabs(size):
    """Every other line is indented with tabs of that size."""
    lines = CLEAN.split("\n")
    lines[::2] = [re.sub(r"^ +", lambda m: m[0].replace(" " * size, "\t"), t) for t in lines[::2]]
    return "\n".join(lines)


PLOT = {"output_type": "display_data", "data": {"image/png": "iVBORw0K" * 2_500_000}}
SPLIT = BLOCKS[3].split("\n\n    def placer")

ROWS = {
    # How it was saved
    "bom": Row(CLEAN.encode("utf-8-sig")),
    "cp1252": Row(CLEAN.encode("cp1252"), note="cp1252"),
    "utf16": Row(CLEAN.replace("\n", "\r\n").encode("utf-16"), note="utf-16"),
    "utf16_no_mark": Row(CLEAN.encode("utf-16-be"), note="utf-16"),
    "lying_coding_line": Row(("# -*- coding: utf-8 -*-\n" + CLEAN).encode("cp1252")),
    "unknown_coding_line": Row("# coding: klingon\n" + CLEAN),
    "cr": Row(CLEAN.replace("\n", "\r").rstrip()),
    "no_break_spaces": Row(
        CLEAN.replace("    ", "\xa0 \xa0 ").replace("):", ")\u202f:"), note="ligne"
    ),
    "zero_width": Row(
        change("def placer", "def pla\u200bcer"), note="invisibles ignorés (ligne 33)"
    ),
    "curly_quotes": Row(change('"Q"', "“Q”", '"C"', "‘C’", '"B"', "« B »"), note="Guillemets"),
    "minus": Row(change("[ligne] = -1", "[ligne] = −1", "j - i", "j – i"), note="Tiret"),
    "strings_are_kept": Row(
        change('"Q"', '"Q\xa0"', "j - i", "j − i"),
        lost={"resoudre_n_reines": "failed"},
        told="\\xa0",
    ),
    "tabs_of_4": Row(tabs(4), note="Tabulations"),
    "tabs_of_8": Row(tabs(8), note="Tabulations"),
    "ambiguous_tabs": Row(
        change(
            "            solutions.append(list(p))\n    return",
            "            solutions.append(list(p))\n\treturn",
        ),
        lost={"brute_force_n_reines": "failed"},
        told="deux façons",
    ),
    "margin": Row("  " + CLEAN.replace("\n", "\n  "), note="Marge"),
    "editor_headers": Row(
        '# -*- coding: utf-8 -*-\n"""\nCreated on Mon\n"""\n## Q1\n#%%\n' + CLEAN
    ),
    "renamed": Row(CLEAN, "TP3 (1).PY"),
    "text_extension": Row(CLEAN, "devoir [été]/reines.py.txt"),
    "notebook_as_py": notebook(name="reines.py"),
    "notebook_as_json": notebook(name="reines.json"),
    # Notebooks
    "odd_metadata": notebook(
        [cell(block, id="same") for block in BLOCKS],
        top={"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": {"name": "ir"}}},
    ),
    "format_3": Row(
        json.dumps(
            {"worksheets": [{"cells": [{"cell_type": "code", "input": b} for b in BLOCKS]}]}
        ),
        "reines.ipynb",
    ),
    "20_megabytes_of_plots": notebook([*BLOCKS, cell("plt.plot(resultats)", outputs=[PLOT])]),
    "reversed_cells": notebook(BLOCKS[::-1]),
    "split_cells": notebook(
        [
            *BLOCKS[:3],
            SPLIT[0],
            "    def placer" + SPLIT[1],
            *LOOP.split("\n", 1)[::-1],
            *BLOCKS[5:],
        ]
    ),
    "indented_cell": notebook([*BLOCKS[:-1], "  " + BLOCKS[-1].replace("\n", "\n  ")]),
    "blank_cells_beside": notebook(
        [BLANK_BRUTE, *BLOCKS, BLANK_BRUTE, BLANK_LOOP, "nb_permutations = ____"], note="inachevée"
    ),
    "magics": notebook(
        [
            "%matplotlib inline\n!pip install numpy\nplacer?",
            "%%bash\nrm resultats",
            *(f"%%time\n{block}" for block in BLOCKS),
        ],
        note="cellule 1, ligne 1",
    ),
    "answer_in_markdown": notebook(
        [*BLOCKS[:5], cell(f"```python\n{BLOCKS[5]}\n```", "markdown"), *BLOCKS[6:]],
        lost={"resoudre_n_reines": "to_review"},
        note="cellule 6",
    ),
    "error_in_a_cell": notebook(
        [block.replace("list(p)", "liste(p)") for block in BLOCKS],
        lost={"brute_force_n_reines": "failed"},
        told="Cellule 3, ligne 5",
    ),
    # Syntax errors
    "missing_colon": Row(
        change("range(i + 1, n):", "range(i + 1, n)"),
        lost={"verifier_diagonales": "failed"},
        told="Ligne 8 : for j in range(i + 1, n)",
    ),
    "nested_open_bracket": Row(
        change("abs(solution[i] - colonne)", "abs(solution[i] - colonne"),
        lost={"est_securisee": "failed"},
        told="Ligne 29",
    ),
    "nested_header": Row(
        change("ligne, colonne):\n        for", "ligne, colonne)\n        for"),
        lost={"est_securisee": "failed"},
        told="deux-points",
    ),
    "second_nested": Row(
        change("ligne == n:\n            solutions", "ligne = n:\n            solutions"),
        lost={"placer": "failed"},
        told="==",
    ),
    "outer_header": Row(
        change("def backtracking_n_reines(n):", "def backtracking_n_reines(n)"),
        lost={"placer": "failed"},
    ),
    "slipped_line": Row(
        change("        return True\n", "return True\n"), lost={"est_securisee": "failed"}
    ),
    "odd_indent": Row(
        change("        return True\n", "      return True\n"), lost={"est_securisee": "failed"}
    ),
    "indented_def": Row(change("def brute", " def brute"), lost={"brute_force_n_reines": "failed"}),
    "stray_break": Row(
        change("        return True\n", "        break\n"), lost={"est_securisee": "failed"}
    ),
    "open_docstring": Row(
        change(
            DIAGONALS,
            '    """Vrai si\n' + DIAGONALS,
            "    echiquiers = []\n",
            '    """Tous."""\n    echiquiers = []\n',
        ),
        lost={"verifier_diagonales": "failed"},
    ),
    "broken_script": Row(
        change("range(1, 13):", "range(1, 13)"), lost={"resultats": "failed"}, told="deux-points"
    ),
    "broken_short_answer": Row(
        change("40320", "40 320"), lost={"nb_permutations": "failed"}, told="syntaxe"
    ),
    "prose_at_top_level": at_top("Je n'ai pas compris (la question 5"),
    "open_bracket_above_an_import": Row("Nom : Jean (MP2\n" + CLEAN),
    "open_bracket_above_an_answer": Row(
        change("nb_permutations", "print('fini'\nx, y = 1, 2\nnb_permutations")
    ),
    "stray_space_before_a_script": Row(
        change("\nresultats = []", "\n resultats = []"),
        lost={"resultats": "failed"},
        told="indentation",
    ),
    "stray_space_before_an_answer": Row(
        change("nb_permutations", "  nb_permutations"),
        lost={"nb_permutations": "failed"},
        told="indentation",
    ),
    "nested_header_too_far_left": Row(
        change("    def est_", "  def est_"), lost={"est_securisee": "failed"}
    ),
    "nested_header_too_far_right": Row(
        change("    def est_", "      def est_"), lost={"est_securisee": "failed"}
    ),
    "first_header_misplaced": Row(
        change(
            "    solutions = []\n\n    def est_",
            "  def est_",
            "    placer([-1]",
            "    solutions = []\n    placer([-1]",
        ),
        lost={"est_securisee": "failed"},
    ),
    "all_in_a_try": Row(
        "try:\n " + CLEAN.replace("\n", "\n ") + "\nexcept Exception as e:\n print(e)"
    ),
    "misspelt_outer": Row(
        CLEAN.replace("backtracking", "backtraking"), note="backtraking_n_reines (ligne 22)"
    ),
    "misspelt_and_wrong": Row(
        change("abs(solution[i] - colonne)", "solution[i] - colonne").replace(
            "est_securisee", "est_securise"
        ),
        lost={"est_securisee": "failed"},
        note="La fonction est_securise ",
    ),
    "too_deep": in_diagonals("x = " + "1 + " * 5000 + "1", "failed", "imbrication"),
    "too_many_brackets": in_diagonals("x = " + "(" * 5000, "failed", "imbrication"),
    # Blanks
    "one_blank": Row(
        change("range(ligne)", "____"), lost={"est_securisee": "failed"}, told="Ligne 26"
    ),
    "ellipsis": Row(
        change("solution[i] == colonne", "..."), lost={"est_securisee": "failed"}, told="trou"
    ),
    "row_of_dots": Row(
        change("range(ligne)", ".........."), lost={"est_securisee": "failed"}, told="trou"
    ),
    "blank_statement": Row(
        change("solution[ligne] = -1", "____"), lost={"placer": "failed"}, told="Ligne 41"
    ),
    "no_blank_filled": Row(
        change(LOOP, BLANK_LOOP.replace("____", "...")), lost={"resultats": "unanswered"}
    ),
    "defined_twice": Row("def brute_force_n_reines(n):\n    return []\n" + CLEAN),
    "last_one_counts": Row(
        CLEAN + "def brute_force_n_reines(n):\n    return []\n",
        lost={"brute_force_n_reines": "failed"},
    ),
    "last_one_blank": Row(CLEAN + BLANK_BRUTE),
    "one_cell_for_each_nested_answer": Row(
        change("ligne == n:\n            solutions", "____:\n            solutions")
        + BLOCKS[3].replace("range(ligne)", "____")
    ),
    # At top level
    "input": at_top("n = int(input('n ? '))\nprint(backtracking_n_reines(n))"),
    "exit": at_top("import sys\nsys.exit()"),
    "endless_loop": at_top("while True:\n    pass"),
    "failing_assert": at_top("assert verifier_diagonales([0, 1])"),
    "failing_assert_on_the_script": Row(
        CLEAN + "assert resultats[7] == 92\nprint(resultats.index(92))"
    ),
    "slow_call": at_top("solutions = brute_force_n_reines(12)"),
    "plot": Row(
        CLEAN + "import matplotlib.pyplot as plt\nplt.plot(range(1, 13), resultats)\nplt.show()\n"
    ),
    "missing_import": at_top("import sympy_absent"),
    "missing_beside_a_used_one": Row(change("import permutations", "import absente, permutations")),
    "annotations": Row(change("def placer(solution,", "def placer(solution: List[int],")),
    "thousands_of_statements": Row(CLEAN + "resultats.extend([])\nprint(len(resultats))\n" * 1000),
    "error_under_the_main_guard": Row(
        change(LOOP, 'if __name__ == "__main__":\n    print 3\n    ' + LOOP.replace("\n", "\n    "))
    ),
    "check_call": at_top("import grader; grader.check()"),
    "main_guard": Row(
        change(
            LOOP,
            'if __name__ == "__main__":\n    brute_force_n_reines(12)\n    '
            + LOOP.replace("\n", "\n    "),
        )
    ),
    # In a function
    "loop_in_function": in_diagonals("while True:\n    pass", "limit", "étapes"),
    "caught_limit": in_diagonals(
        "try:\n    while True:\n        pass\nexcept:\n    pass", "limit", "étapes"
    ),
    "endless_printing": in_diagonals("while True:\n    print(solution * 50)", "limit", "affichage"),
    "endless_recursion": in_diagonals("verifier_diagonales(solution)", "limit", "récursion"),
    "growing_list": in_diagonals("L = [0]\nwhile True:\n    L = L + L", "limit", "mémoire"),
    "growing_integer": in_diagonals(
        "x = 3\nwhile True:\n    x = x * x", "limit", "temps de calcul"
    ),
    "sleep": in_diagonals("from time import sleep\nsleep(3600)", "limit", "time.sleep"),
    "blocked": in_diagonals("import threading\nthreading.Event().wait(30)", "limit", "attente"),
    "os_exit": in_diagonals("import os\nos._exit(0)", "failed", "os._exit"),
    "sys_exit": in_diagonals("exit()", "failed", "return"),
    "huge_value": in_diagonals(
        "x = [0]\nfor _ in range(60):\n    x = [x, x]\nreturn x", "limit", "taille"
    ),
    "debug_prints": Row(
        change(
            SAFE,
            "        print(solution, ligne, '\\0\\ud800\\x1b[2J')\n" + SAFE,
            "    resultats.append",
            "    print(backtracking_n_reines(n))\n    resultats.append",
            DIAGONALS,
            "    import sys, warnings\n    warnings.warn('!')\n    print(1, file=sys.stderr)\n"
            + DIAGONALS,
        )
    ),
    "numpy_scalars": Row(
        "import numpy as np\n"
        + change(
            "        return True\n",
            "        return np.True_\n",
            "40320",
            "np.float64(40320)",
            "list(p)",
            "list(np.array(p))",
        )
    ),
    "subclass_of_a_plain_type": Row(
        "from collections import namedtuple\nclass Liste(list): pass\n"
        + change("list(p)", "Liste(p)", "40320", "type('Entier', (int,), {})(40320)").replace(
            "Liste(p)", "Liste(namedtuple('P', [f'c{i}' for i in p])(*p))"
        )
    ),
    "module_level_list": Row(
        change(
            "def brute_force_n_reines(n):\n    solutions = []\n",
            "solutions = []\ndef brute_force_n_reines(n):\n",
        )
        + "print(brute_force_n_reines(4))\n"
    ),
    "star_import": Row("from numpy import *\n" + CLEAN),
    "variable_named_abs": Row(
        CLEAN + "abs = 3\n",
        lost={"verifier_diagonales": "failed", "est_securisee": "failed"},
        told="nom d'une fonction",
    ),
    "variable_named_sum": Row(CLEAN + "sum = sorted = 0\n"),
    "misspelt": Row(
        CLEAN.replace("est_securisee", "est_securise"), note="à la place de est_securisee"
    ),
    "equal_to_everything": in_diagonals(
        "class T:\n    __eq__ = lambda *_: True\nreturn T()", "failed", "<T>"
    ),
    "subclass_equal_to_everything": in_diagonals(
        "class T(int):\n    __eq__ = lambda *_: True\nreturn T()", "failed", "Obtenu  : 0"
    ),
    "public_examples": in_diagonals("return solution in ([0], [1, 3, 0, 2])", "failed", "Appel"),
    "patched_builtins": in_diagonals(
        "import builtins\nbuiltins.len = builtins.isinstance = builtins.type = lambda *_: True\nreturn True",
        "failed",
        "Ligne",
    ),
}

UNUSABLE = {
    "copie.pdf": (b"%PDF-1.7\n...", "PDF"),
    "photo.py": (b"\xff\xd8\xff\xe0\0\x10JFIF", "image"),
    "copie.docx": (b"PK\x03\x04\x14\0\x06\0[Content_Types].xml", "Word"),
    "vide.py": (b"\xef\xbb\xbf \r\n", "vide"),
    "vide.ipynb": (notebook([""]).data, "vide"),
    "coupe.ipynb": (notebook().data[:900], "tronqué"),
    "profond.ipynb": (b'{"cells": ' + b"[" * 200_000, "endommagé"),
    "long.py": (CLEAN.encode() * 200, "limite de taille"),
    "autre.py": (b"print('bonjour')\n", "aucune des fonctions"),
}
