"""A teacher puts an exam together."""

import datetime
from fractions import Fraction

import pytest

from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Part
from grader.messages import Language

REINES = 'title = "DS"\n[[exercises]]\nslug = "n_reines"\n'


@pytest.fixture
def read(tmp_path):
    (tmp_path / "exercises/preuve").mkdir(parents=True)
    statement = "---\ntitle: Preuve\n---\n### Question {#p points=3 written}\nProuver."
    (tmp_path / "exercises/preuve/statement.md").write_text(statement, encoding="utf-8")

    def exam(text, encoding="utf-8"):
        (tmp_path / "ds.toml").write_bytes(text.encode(encoding))
        return Exam.read(tmp_path / "ds.toml", Bank.open(tmp_path))

    return exam


def test_points_are_rescaled_exactly_by_exercise_then_to_the_total(read):
    exam = read(
        'title = "DS"\ntotal = 20\nlevel = "write"\n'
        '[[exercises]]\nslug = "n_reines"\nquestions = [1, "est_securisee"]\npoints = 4\n'
        '[[exercises]]\nslug = "preuve"\nlevel = "complete"\n'
    )
    points = {(e.exercise.slug, q.id): q.points for e in exam.entries for q in e.exercise.questions}
    assert points == {
        ("n_reines", "verifier_diagonales"): Fraction(32, 7),
        ("n_reines", "est_securisee"): Fraction(48, 7),
        ("preuve", "p"): Fraction(60, 7),
    }
    assert exam.total == 20 and [entry.level for entry in exam.entries] == ["write", "complete"]


def test_chosen_questions_and_their_parts_are_renumbered(read):
    exercise = read(REINES + 'questions = ["8.c", 2]').entries[0].exercise
    assert [(q.id, q.label) for q in exercise.questions] == [
        ("brute_force_n_reines", "1"),
        ("cout_force_brute", "2.a"),
    ]
    parts = [item.title for item in exercise.items if isinstance(item, Part)]
    assert parts == ["Partie I. Recherche exhaustive", "Partie II. Coût des méthodes"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_short_form_as_notepad_saves_it(read, encoding):
    exam = read('title = "Épreuve"\r\nexercises = ["preuve", "n_reines"]\r\n', encoding)
    assert (exam.title, exam.total) == ("Épreuve", 23)


def test_unbreakable_spaces_and_a_quoted_number_are_understood(read):
    assert read('duration\xa0=\xa0"90"\n' + REINES).duration == 90


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('title = "DS"\nclass = ECG', 2, "TOML valide"),
        ('exercises = ["preuve"]', 1, "« title »"),
        ('title = "DS"', 1, "citer ses exercices"),
        ('title = "DS"\ntotl = 20', 2, "« total » ?"),
        (REINES + "total = 20", 4, "avant le premier"),
        (REINES + '[[exercises]]\nslug = "preuves"', 5, "« preuve » ?"),
        (REINES + '[[exercises]]\nslug = "n_reines"', 5, "deux fois"),
        (REINES + 'questions = ["plaser"]', 4, "« placer » ?"),
        (REINES + 'questions = ["placer"]', 4, "« est_securisee »"),
        (REINES + "questions = []", 4, "« questions »"),
        (REINES + "questions = [5]\npoints = 2", 5, "ne vaut de points"),
        (REINES + "points = -1", 4, "strictement positif"),
        (REINES + 'level = "writ"', 4, "« write » ?"),
        (REINES + 'points = "1/0"', 4, "strictement positif"),
        (REINES + "pionts = 2", 4, "« points » ?"),
        (REINES + "[[exercises]]\npoints = 2", 4, "valeur pour « slug »"),
        ('title = ""\nexercises = ["preuve"]', 1, "valeur pour « title »"),
        ('title = "DS"\nexercises = ["preuve", 2]', 2, "liste de noms"),
        ('title = "DS"\n\nexercises = ["preuves"]', 3, "« preuve » ?"),
        ('level = "at `$.cover`"\n' + REINES, 1, "« level »"),
        ('cover = "oui"\n' + REINES, 1, "true ou false"),
        ("duration = 2\n" + REINES, 1, "en minutes"),
        ('annex = "rappels.md"\n' + REINES, 1, "n'existe pas"),
        ('instructions = "$a \\leq b$"\n' + REINES, 1, "apostrophes"),
        ('instructions = "$a \\times b$"\n' + REINES, 1, "apostrophes"),
        ('instructions = "$a \\neq b$"\n' + REINES, 1, "apostrophes"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(read, text, line, words):
    with pytest.raises(UsageError) as refusal:
        read(text)
    assert f"ds.toml, ligne {line} :" in str(refusal.value) and words in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ('total = "1,5"', "total", Fraction(3, 2)),
        ('total = "1/3"', "total", Fraction(1, 3)),
        ("total = 0.1", "total", Fraction(1, 10)),
        ("class = 2", "class_name", "2"),
        ('duration = "2 h"', "duration", "2 h"),
        ("date = 2027-01-16", "date", datetime.date(2027, 1, 16)),
        ("date = 2027-01-16T08:00:00", "date", datetime.datetime(2027, 1, 16, 8)),
        ('date = "2027-01-16"', "date", "2027-01-16"),
    ],
)
def test_a_value_has_several_spellings(read, line, field, value):
    assert getattr(read(f"{line}\n{REINES}"), field) == value


def test_the_short_form_may_hold_a_table(read):
    exam = read('title = "DS"\nexercises = ["preuve", {slug = "n_reines", points = "1,5"}]')
    assert [entry.exercise.points for entry in exam.entries] == [3, Fraction(3, 2)]


@pytest.mark.parametrize(
    ("key", "template"),
    [
        *((key, 'title = "DS"\n{}') for key in ("subject", "class", "date", "duration", "total")),
        *((key, 'title = "DS"\n{}') for key in ("instructions", "cover", "annex", "exercises")),
        *((key, REINES + "{}") for key in ("title", "questions", "level", "points")),
        ("slug", 'title = "DS"\n[[exercises]]\n{}'),
    ],
)
def test_every_key_says_what_it_expects_in_both_languages(read, key, template):
    with pytest.raises(UsageError) as refusal:
        read(template.format(f"{key} = 08:00:00"))
    assert f"« {key} » doit être" in str(refusal.value)
    assert f'"{key}" must be' in Language("en").text(refusal.value.message)


def test_one_question_gets_its_own_points_by_id_or_by_number(read):
    exam = read(REINES + "questions = [1, 2]\npoints = { verifier_diagonales = 0.5, 2 = 7 }")
    assert [q.points for q in exam.entries[0].exercise.questions] == [Fraction(1, 2), 7]
    with pytest.raises(UsageError, match="inconnue"):
        read(REINES + "points = { inconnue = 1 }")
