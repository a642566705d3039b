"""Proving an exercise that varies, and making one from a corrected script."""

import re
import zipfile

import pytest
from pypdf import PdfReader

from grader.exercise.bank import Bank
from grader.services.practising import exercise_for
from tests.course.helpers import write_files
from tests.support import edited
from tests.variants.suite import SUITE, suite_bank

FEW = edited(SUITE["solution"], "range(1, 30)", "range(1, 3)", "2, 3, 5, 7", "2, 3")


def verified(grader, folder, **changes):
    bank = suite_bank(folder, **{"solution": FEW} | changes)
    grader("build", "--bank", bank)
    done = grader("verify", "--bank", bank)
    return done.status, " ".join(done.out.split())


def test_every_variant_is_proved(grader, tmp_path):
    status, said = verified(grader, tmp_path)
    assert status == 0 and "8 variantes, toutes vérifiées" in said and "Avertissement" not in said


def test_a_sample_holds_the_extremes(grader, tmp_path):
    solution = edited(
        FEW, "range(1, 3)", "range(1, 9000)", "return u", "return u + 0 // (DEBUT - 8999)"
    )
    status, said = verified(grader, tmp_path, solution=solution)
    assert status == 1 and "DEBUT = 8999" in said and "un échantillon" in said


@pytest.mark.parametrize(
    ("changes", "status", "expected"),
    [
        ({"public": edited(SUITE["public"], "variant.DEBUT", "1")}, 1, "DEBUT = 2"),
        (
            {"statement": re.sub("<<(DEBUT|terme.1.)>>", "1", SUITE["statement"])},
            0,
            "le même texte",
        ),
        ({"statement": SUITE["statement"] + "<<PAS>"}, 0, "« <<PAS> » reste tel quel"),
        ({"solution": FEW + "AUTRE = 1  # vary: 1, 2\n"}, 0, "16 variantes ont les mêmes réponses"),
        ({"solution": edited(FEW, "-3, 1", "0, 1")}, 0, "PAS = 0 (4 variantes en tout)"),
        (
            {
                "solution": edited(
                    FEW,
                    "    return u",
                    "    [0 for i in range(RAISON**20 // 10**6)]\n            return u",
                )
            },
            0,
            "pas pour DEBUT",
        ),
    ],
)
def test_what_only_another_variant_shows_is_told(grader, tmp_path, changes, status, expected):
    found, said = verified(grader, tmp_path, **changes)
    assert found == status and expected in said, said


def test_a_mutant_that_only_the_default_hides_is_no_failure(grader, tmp_path):
    solution = edited(
        FEW,
        "u = DEBUT ",
        "u = abs(DEBUT) ",
        "range(1, 3)",
        "1, -4",
        "* DEBUT + PAS)",
        "* abs(DEBUT) + PAS)",
    )
    public = edited(SUITE["public"], "variant.DEBUT", "abs(variant.DEBUT)")
    solution = solution.replace("u2 = RAISON", "U2 = RAISON").replace(
        ") + PAS\n", ") + PAS  # vary\n        u2 = U2\n"
    )
    status, said = verified(grader, tmp_path, solution=solution, public=public)
    assert status == 0, said


CORRECTED = """
RAISON = 2  # vary: 2, 3, 5
# Question 1. Écrire terme(n), qui renvoie <<RAISON>> à la puissance n.
def terme(n):
    return RAISON ** n

# Question 2. Afficher les termes d'indices 0 à <<FIN>>.
FIN = 3  # vary: range(3, 9)
assert FIN != RAISON  # vary
for k in range(FIN + 1):
    print("u", k, "=", terme(k))
"""


def test_a_corrected_script_that_varies_is_imported(grader, tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"corrige.py": CORRECTED}))
    assert grader("new", "tp", "--from", "corrige.py").out.count("notée automatiquement") == 2
    exercise = exercise_for(Bank.open(), "tp", "Zoé")
    ratio, last = exercise.variant.as_dict().values()
    assert (ratio, last) != (2, 3) and ratio != last
    assert exercise.questions[1].wording["complete"].markdown.endswith(f"0 à {last}.")
    copy = f"def terme(n):\n    return {ratio}**n\n# 2)\nfor i in range({last + 1}):\n    print(terme(i))"
    write_files(tmp_path, {"Zoé.py": copy})
    assert "Note : 20 / 20" in grader("grade", "Zoé.py").out


def test_figures_and_computed_values_follow_the_variant(grader, tmp_path):
    statement = (
        SUITE["statement"] + "\n        ![](dessin.py#titre) Donc `{python} terme(0) + 100`.\n"
    )
    bank = suite_bank(tmp_path, statement=statement)
    drawing = 'import solution\ndef titre():\n    return f\'<svg xmlns="http://www.w3.org/2000/svg"><text y="20">de{solution.DEBUT}de</text></svg>\''
    write_files(
        bank, {"exercises/suite/dessin.py": drawing, "liste.csv": "Léa Abadie\nNoé Borel\nZoé Roux"}
    )
    out = tmp_path / "dm"
    grader("handout", "suite", "--bank", bank, "--roster", bank / "liste.csv", "--out", out)
    for page in PdfReader(out / "handout/statements.pdf").pages[::2]:
        shown = page.extract_text()
        start = exercise_for(Bank.open(bank), "suite", shown.split("Sujet")[0]).variant.as_dict()[
            "DEBUT"
        ]
        assert f"de{start}de" in shown and f"Donc {start + 100}" in shown


def test_the_public_site_holds_no_value_that_its_checks_do_not_name(grader, tmp_path):
    bank = suite_bank(tmp_path)
    assert grader("site", "--bank", bank, "--out", tmp_path / "site").status == 0
    pickled = zipfile.ZipFile(tmp_path / "site/suite/suite.zip").read("exercise.pickle")
    assert b"DEBUT" in pickled and b"RAISON" not in pickled
