"""An author lists other right answers and known mistakes."""

import pytest

from grader.errors import ExerciseError
from grader.exercise.answers import read_known_answers
from grader.exercise.bank import Bank
from tests.support import write_exercise

RIGHT = '[[right]]\nquestion = "seuil"\n'
EDIT = 'replace = "return n"\nby = "return u"\n'


def read(bank, text):
    return read_known_answers(Bank.open(write_exercise(bank, "seuil", answers=text)).load("seuil"))


def test_each_entry_has_its_message_its_edit_and_its_line(bank):
    mistake, right = read(
        bank,
        f'[[mistake]]\nquestion = "seuil"\n{EDIT}say = " Le  terme. "\n'
        f'{RIGHT}edits = [["u < a", "a > u"], ["n = n + 1", "n += 1"]]',
    )
    assert (mistake.say, mistake.line, right.say, right.line) == ("Le terme.", 1, "", 6)
    assert "return u" in mistake.source and "a > u" in right.source and "n += 1" in right.source


def test_what_another_kind_of_edit_overrides_is_not_looked_at(bank):
    assert read(bank, RIGHT + EDIT + "code = 3") == read(bank, RIGHT + EDIT)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (RIGHT + "code = return", 3, "TOML valide"),
        (RIGHT + 'code = "\\d"', 3, "apostrophes"),
        (RIGHT + EDIT + "[[mistakes]]", 5, "« mistake » ?"),
        ("# Autres réponses\n[right]", 2, "blocs [[right]]"),
        ("mistake = [1]", 1, "blocs [[mistake]]"),
        (RIGHT + EDIT + RIGHT + 'cdoe = "pass"', 7, "« code » ?"),
        (RIGHT + "replace = 1", 3, "« replace » doit être un texte"),
        (RIGHT + 'edits = ["u < a", "a > u"]', 3, "paires de textes, comme"),
        (RIGHT + EDIT + RIGHT + 'replace = "n"', 5, "soit « replace » et « by »"),
        (RIGHT + "edits = []", 1, "soit « replace » et « by »"),
        (RIGHT + EDIT + 'say = "Non."', 1, "n'en a pas"),
        (RIGHT + 'replace = "absent"\nby = "n"', 1, "figure 0 fois"),
        ('[[right]]\nquestion = "seiul"\n' + EDIT, 1, "« seuil » ?"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(bank, text, line, words):
    with pytest.raises(ExerciseError) as refusal:
        read(bank, text)
    assert f"answers.toml, ligne {line} :" in str(refusal.value) and words in str(refusal.value)
