"""An author fills in the block that opens a statement."""

from pathlib import Path

import pytest

from grader.errors import ExerciseError
from grader.exercise.front_matter import FrontMatter, split_front_matter
from grader.sandbox.worker.limits import Limits


def read(lines):
    return split_front_matter(f"---\ntitle: Essai\n{lines}\n---\n", Path("statement.md"))[0]


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        ("duration: 10 min", "duration", 10),
        ("level: 2", "difficulty", 2),
        ("themes: a, b", "themes", ("a", "b")),
        ("themes: [a, b]", "themes", ("a", "b")),
        ("themes: {a, b}", "themes", ("a", "b")),
        ("limits: {steps: 5e7}", "limits", Limits(steps=50_000_000)),
        ("limits:\n  cpu: 1,5\n  depth: 10 000", "limits", Limits(cpu=1.5, depth=10_000)),
    ],
)
def test_a_value_has_several_spellings(lines, field, value):
    assert repr(getattr(read(lines), field)) == repr(value)


@pytest.mark.parametrize("lines", ["themes:", "limits:", "limits: []", "auteur: Moi"])
def test_an_empty_key_or_one_of_the_authors_own_changes_nothing(lines):
    assert read(lines) == FrontMatter("Essai", (), None, None, Limits())


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("theme: a", 3, "« themes » ?"),
        ("level: facile", 3, "« level » doit être un nombre strictement positif"),
        ("source: Le level: 3", 3, "YAML valide"),
        ("duration:", 3, "« duration » doit être un nombre"),
        ("limits: 3", 3, "« limits » doit être une table comme {steps"),
        ("limits:\n  cpu: 2\n  stpes: 3", 5, "« steps » ?"),
        ("limits:\n  cpu: 0", 4, "« cpu » doit être un nombre"),
    ],
)
def test_a_bad_block_is_refused_with_its_line(lines, line, words):
    with pytest.raises(ExerciseError) as refusal:
        read(lines)
    assert f"statement.md, ligne {line} :" in str(refusal.value) and words in str(refusal.value)
