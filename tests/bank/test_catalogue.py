"""What every built-in exercise says of itself."""

import re
from collections import Counter

from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.notions import Notions
from tests.support import edited

BANK = Bank((BUILT_IN,))


def test_each_has_a_programme_a_year_and_skills_from_the_guides_list():
    guide = (BUILT_IN / "docs/authoring.md").read_text(encoding="utf-8")
    listed = set(
        re.findall(r"`([^`]+)`", guide.partition("| Field | Skills |")[2].split("\n\n")[0])
    )
    for slug in BANK.slugs():
        found = Notions.of(BANK, slug)
        assert found.front.year and found.front.programmes, slug
        assert set(found.front.programmes) <= {"approfondies", "appliquées", "tronc commun"}
        assert set(found.skills) <= listed, slug
        assert found.front.has_optional_variants == bool(BANK.parameters(slug)), slug


def test_no_two_ask_for_the_same_name():
    names = Counter(name for slug in BANK.slugs() for name in BANK.question_ids(slug))
    assert max(names.values()) == 1


def test_a_copy_from_before_an_exercise_varied_keeps_its_mark(grader, tmp_path):
    """It bears no number. A right value that a program computes is refused, and told why."""
    solution = BANK.load("suites_couplees").solution
    assert "= -512\n" in solution
    for name, value in (("alice", "-512"), ("bruno", "512"), ("chloe", "mystere(3, 9)")):
        (tmp_path / f"{name}.py").write_text(edited(solution, "-512", value), encoding="utf-8")
    copies = grader("grade", tmp_path, "--json").json["copies"]
    alice, bruno, chloe = (copy["questions"][2] for copy in copies)
    assert [each["status"] for each in (alice, bruno, chloe)] == ["passed", "failed", "failed"]
    assert "Attention au signe" in bruno["feedback"]
    assert "à la main" in chloe["feedback"] and "pas la réponse" not in chloe["feedback"]
