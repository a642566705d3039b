"""`grader list`, `start` and `hint`."""

import json
import subprocess
import sys

import pytest

from tests.support import write_exercise


def listed(*words):
    command = [sys.executable, "-X", "utf8", "-m", "grader", "list", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_list_gives_level_duration_and_themes(desk, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    lines = [" ".join(line.split()) for line in listed().stdout.splitlines()]
    start = "n_reines 3 90 min Le problème des n reines algorithmique, listes, récursivité"
    assert f"{start} appliquées, tronc commun, 2e année" in lines


def slugs_listed(grader, *words):
    return {
        line.split()[0] for line in grader("list", *words).out.splitlines()[1:-2] if line[0] != " "
    }


def test_a_notion_a_programme_a_year_and_a_skill_narrow_the_list(grader, desk):
    assert {"n_reines", "tris"} <= slugs_listed(grader, "range")
    assert "sql_selection" not in slugs_listed(grader, "range")
    assert slugs_listed(grader, "having") >= {"sql_sous_requetes"}
    assert "limite_centrale" in slugs_listed(grader, "rd.normal()")
    assert "recherche_texte" in slugs_listed(grader, "dictionnaire")
    chosen = slugs_listed(grader, "--programme", "APPLIQUEES", "--year", "2", "--skill", "sql")
    assert chosen == {"sql_selection", "sql_jointures", "sql_creation"}
    assert "tronc commun" in grader("list", "--programme", "lettres").err
    assert "à la fois" in grader("list", "having", "--year", "1").err


def test_a_teachers_own_year_and_programme_are_not_refused(grader, desk, bank):
    front = "---\ntitle: T\nyear: 2026\nyears: 2\nprogramme: {ecg: oui}\nvariants: 3\n---\n"
    write_exercise(bank, "seuil", statement=front + "### Question {#seuil}")
    assert grader("list", "--bank", bank).status == 0


def test_a_word_narrows_the_list_whatever_its_accents(desk, bank):
    out = listed("RECURSIVITE", "--bank", bank).stdout
    assert "n_reines" in out
    assert "Suite et seuil" not in out
    assert "« récursivité »" in listed("récursvité").stderr


def test_a_malformed_exercise_does_not_hide_the_others(desk, bank):
    write_exercise(bank, "casse", statement="Pas d'en-tête.")
    done = listed("--bank", bank)
    assert done.stdout.splitlines()[1].startswith("seuil ")
    assert "n_reines" in done.stdout
    assert (done.returncode, "casse" in done.stderr) == (3, True)


def test_the_list_imports_nothing_heavy(desk):
    code = "import sys; from grader.cli import main; main(['list']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code]).split()
    assert not {b"rich", b"pytest", b"markdown_it", b"jinja2", b"numpy"} & set(modules)


def test_start_writes_a_script_or_a_notebook(grader, desk):
    assert "grader check" in grader("start", "n_reines").out
    assert "for j in ____:" in (desk / "n_reines.py").read_text("utf-8")
    grader("start", "n_reines", "--notebook", "--level", "write")
    cells = json.loads((desk / "n_reines.ipynb").read_bytes())["cells"]
    code = "".join(line for cell in cells for line in cell["source"])
    assert "def verifier_diagonales" in code
    assert "for j in" not in code


def test_start_never_overwrites(grader, desk):
    (desk / "n_reines.py").write_bytes(b"# mon travail")
    done = grader("start", "n_reines")
    assert (done.status, "existe déjà" in done.err) == (2, True)
    assert (desk / "n_reines.py").read_bytes() == b"# mon travail"


@pytest.mark.parametrize("level", ["complete", "write"])
def test_start_needs_only_the_handed_out_folder(grader, handed_out, level):
    grader("start", "n_reines", "--level", level)
    grader("start", "reines", "--level", level)
    assert (handed_out / "reines.py").read_bytes() == (handed_out / "n_reines.py").read_bytes()


def test_hints_come_one_at_a_time_then_all_together(grader, desk):
    first, second, third, again = (grader("hint", "n_reines", "4").out for _ in range(4))
    assert first.startswith("Question 4, indication 1 sur 3\nLa variable `ligne`")
    assert first.endswith("la suivante : grader hint n_reines 4\n")
    assert [out.count(", indication") for out in (first, second, third, again)] == [1, 1, 1, 3]
    assert "indication 2 sur 3" in second
    assert "pas d'autre indication" in third
    assert "indication 1 sur 2" in grader("hint", "n_reines", "3").out


@pytest.mark.parametrize("word", ["8.b", "8b", "8(b)", "Q8.B", "nb_cases_testees"])
def test_a_question_is_named_by_its_number_or_its_id(grader, desk, word):
    assert grader("hint", "n_reines", word).out.startswith("Question 8.b, indication 1 sur 1")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["8"], "8.a, 8.b, 8.c, 8.d."),
        (["backtracking_n_reines"], "3, 4."),
        (["plcer"], "« placer »"),
        (["12"], "pas de question « 12 »"),
        (["1", "--number", "3"], "n'a que 2 indications"),
    ],
)
def test_a_wrong_question_is_answered_with_the_choices(grader, desk, words, told):
    done = grader("hint", "n_reines", *words)
    assert (done.status, told in done.err) == (2, True)


def test_reading_a_hint_again_loses_no_progress(grader, desk):
    grader("hint", "n_reines", "4", "--number", "2")
    assert "--number 2" in grader("hint", "n_reines", "4", "--number", "1").out
    assert "indication 3 sur 3" in grader("hint", "n_reines", "4").out


def test_where_nothing_can_be_written_the_next_hint_is_asked_by_number(grader, desk):
    (desk / ".grader-hints.json").mkdir()
    done = grader("hint", "n_reines", "4")
    assert (done.status, done.out.endswith("grader hint n_reines 4 --number 2\n")) == (0, True)


@pytest.mark.parametrize("content", [b"", b"[1]", b'{"format": 1, "seen": {"a": "b"}}', b"\xff"])
def test_a_damaged_memory_starts_again(grader, desk, content):
    (desk / ".grader-hints.json").write_bytes(content)
    assert "indication 1" in grader("hint", "n_reines", "4").out
    assert "indication 2" in grader("hint", "n_reines", "4").out


def test_the_memory_of_a_later_version_is_left_alone(grader, desk):
    (desk / ".grader-hints.json").write_bytes(b'{"format": 2}')
    assert grader("hint", "n_reines", "4").status == 0
    assert (desk / ".grader-hints.json").read_bytes() == b'{"format": 2}'
