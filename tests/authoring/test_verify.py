import re

import pytest

from grader.authoring.mutants import mutants
from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.blanks import SolutionSource
from tests.support import SEUIL, edited, statement, write_exercise


def test_a_new_exercise_is_sound_and_never_overwrites(grader, tmp_path):
    assert grader("new", "essai", "--bank", tmp_path / "neuve").status == 0
    assert grader("verify", "--bank", tmp_path / "neuve").status == 0
    for slug in ("essai", "../essai", "random"):
        assert grader("new", slug, "--bank", tmp_path / "neuve").status == 2


def test_the_exercise_of_the_authors_guide_is_sound(grader, tmp_path):
    guide = (BUILT_IN / "docs/authoring.md").read_text(encoding="utf-8")
    files = re.findall(r"(?ms)^`(\w+/seuil/[\w.]+)`\n\n```\w+\n(.*?)^```$", guide)
    assert len(files) == 5
    for name, content in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    grader("build", "--bank", tmp_path)
    outcome = grader("verify", "--bank", tmp_path)
    assert outcome.status == 0, outcome.out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("y = abs(x) < 3", {"abs(x) <= 3", "abs(x) > 3", "x < 3", "abs(x) < 4", "abs(x) < 2"}),
        ("y = range(x + 1)", {"range(x + 2)", "range(x)", "range(x - 1)"}),
        ("y = -x * x[:]", {"x * x[:]", "-x + x[:]", "-x * x"}),
        ("y = 'SELECT DISTINCT a FROM t'", {"'SELECT  a FROM t'"}),
    ],
)
def test_the_mutants_of_a_blank(tmp_path, line, expected):
    solution = f"def f(x):\n    z = x + 1\n    {line}  # blank\n"
    write_exercise(tmp_path, "essai", statement=statement("f"), solution=solution)
    exercise = Bank.open(tmp_path).load("essai")
    found = mutants(SolutionSource(exercise.solution, tmp_path), exercise.questions[0].blanks)
    assert {mutant.after.removeprefix("y = ") for mutant in found} == expected | {"pass"}


def entry(kind, old, new, say=""):
    return (
        f'[[{kind}]]\nquestion = "seuil"\nreplace = "{old}"\nby = "{new}"\n'
        + f'say = "{say}"\n' * bool(say)
    )


WEAK = SEUIL["hidden"].replace("[1, 2, 3, 1000]", "[2, 1000]")
PUBLIC = "import pytest\n@pytest.mark.question('seuil')\ndef test_a(student, reference):\n    pass"


@pytest.mark.parametrize(
    ("files", "status", "message"),
    [
        ({}, 0, "correct"),
        (
            {"hidden": WEAK},
            1,
            "ligne 3 : ce mutant obtient tous les points de seuil :\n      while u <= a:",
        ),
        ({"hidden": WEAK, "answers": entry("right", "u < a", "u <= a")}, 0, "correct"),
        ({"hidden": WEAK.replace("[2, 1000]", "[1000]")}, 1, "qui vaut toujours 9"),
        ({"hidden": WEAK.replace("== reference", "!= reference")}, 1, "avec la solution elle-même"),
        ({"public": PUBLIC}, 1, "ne peut pas utiliser « reference »"),
        ({"answers": entry("right", "u < a", "u <= a")}, 1, "ligne 1 : cette réponse juste perd"),
        ({"answers": entry("mistake", "u < a", "a > u", "Non.")}, 1, "cette erreur obtient tous"),
        (
            {
                "answers": entry("mistake", "u < a", "u <= a", "Un.")
                + entry("mistake", "u < a", "a >= u", "Deux.")
            },
            1,
            "ligne 6 : cette erreur se comporte comme celle de la ligne 1",
        ),
        ({"answers": entry("right", "u > a", "")}, 3, "figure 0 fois"),
        ({"statement": statement("seuil") + "$\\inconnue$"}, 1, "inconnue"),
        (
            {"statement": statement("seuil", front="limits: {steps: 30}")},
            0,
            "approche de la limite « steps »",
        ),
    ],
)
def test_what_verify_finds(grader, bank, files, status, message):
    write_exercise(bank, "seuil", **files)
    grader("build", "--bank", bank)
    outcome = grader("verify", "seuil", "--bank", bank)
    assert message in outcome.out
    assert outcome.status == status


def test_skeletons_must_be_current(grader, bank):
    outcome = grader("verify", "--bank", bank)
    assert (outcome.status, "grader build" in outcome.out) == (1, True)


def test_the_points_of_each_blank_are_shown_and_junk_is_only_a_warning(grader, tmp_path):
    solution = edited(
        SEUIL["solution"],
        "n, u = 0, 1",
        "n, u = 0, 1\n            v = a  # blank(3)\n            del v",
    )
    bank = write_exercise(tmp_path, "seuil", **SEUIL | {"solution": solution})
    grader("build", "--bank", bank)
    outcome = grader("verify", "--bank", bank)
    assert (
        "seuil, 2 points : « a » 1, « u < a » 0,33, « 2 * u + 1 » 0,33, « n » 0,33" in outcome.out
    )
    assert outcome.out.count("ce trou de seuil accepte 0") == 1 and outcome.status == 0


def test_a_new_exercise_whose_three_files_are_replaced_is_sound(grader, tmp_path):
    grader("new", "essai", "--bank", tmp_path)
    write_exercise(tmp_path, "essai", **SEUIL)
    grader("build", "--bank", tmp_path)
    outcome = grader("verify", "--bank", tmp_path)
    assert outcome.status == 0, outcome.out


def test_a_mutant_of_a_script_that_prints_the_same_needs_no_declaring(grader, tmp_path):
    solution = """
        n, S = 0, 0
        while S <= 1000:  # blank
            n = n + 1
            S = S + n
        print(n)
        """
    hidden = """
        import pytest

        @pytest.mark.question("n")
        def test_rang(student):
            assert student.n {}
        """
    for check, status in (("== 45", 0), ("< 46", 1)):
        files = {"statement": statement("n"), "solution": solution, "hidden": hidden.format(check)}
        grader("build", "--bank", write_exercise(tmp_path, "essai", **files))
        assert grader("verify", "--bank", tmp_path).status == status


def test_deep_finds_a_wrong_answer_that_passes_and_an_input_that_shows_it(grader, tmp_path):
    solution = """
        def record(L):
            meilleur = L[0]
            for x in L:
                if x > 0:  # blank
                    meilleur = max(meilleur, x)  # blank
            return meilleur
        """
    hidden = """
        import pytest
        from grader.checks import agrees

        @pytest.mark.question("record")
        def test_record(student, reference):
            agrees(student.record, reference.record, [(L,) for L in LISTS])

        LISTS = [[-3, 0, -1], [-2, 1, 0], [2, 7, -1], [1, 4, 9], [3, 3, 5]]
        """
    files = {"statement": statement("record"), "solution": solution}
    for more, is_found in (("", True), ("[9, 4, 1], [1, 9, 4], [4, 9, 9], ", False)):
        write_exercise(
            tmp_path, "essai", hidden=hidden.replace("LISTS = [", f"LISTS = [{more}"), **files
        )
        grader("build", "--bank", tmp_path)
        done = grader("verify", "--bank", tmp_path, "--deep")
        assert done.status == 0, done.out
        assert ("meilleur = x\n" in done.out and "mais record([" in done.out) == is_found
