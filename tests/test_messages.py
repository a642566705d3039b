"""Both catalogues are complete."""

import re
from fractions import Fraction
from string import Formatter

from grader.exercise.bank import BUILT_IN
from grader.messages import LANGUAGES, Language, catalogue

AREAS = {path.stem for path in (BUILT_IN / "grader/messages").glob("*/*.toml")}


def placeholders(language):
    """The parameters of every entry, by key."""
    found = {}
    for area in AREAS:
        for name, entry in catalogue(language, area).items():
            templates = entry.values() if isinstance(entry, dict) else [entry]
            fields = {field for t in templates for _, field, _, _ in Formatter().parse(t) if field}
            found[f"{area}.{name}"] = fields - {"count"}
    return found


def test_each_language_has_the_same_entries_with_the_same_parameters():
    french, english = map(placeholders, LANGUAGES)
    assert french == english


def test_every_key_in_the_code_and_the_templates_has_an_entry():
    files = [*(BUILT_IN / "grader").rglob("*.py"), *(BUILT_IN / "templates").rglob("*.[ht][tye]*")]
    sources = "\n".join(path.read_text(encoding="utf-8") for path in files)
    areas = "|".join(AREAS)
    used = set(re.findall(rf"""(?:say|Message|Error)\(\s*["']((?:{areas})\.\w+)["']""", sources))
    assert len(used) > 100
    assert used - placeholders("fr").keys() == set()


def test_points_are_rounded_once_with_halves_going_up():
    assert [Language().number(Fraction(n, 8)) for n in (1, 4, 80)] == ["0,13", "0,5", "10"]
    assert Language("en").number(Fraction(2, 3)) == "0.67"


def test_every_kind_of_mistake_has_its_sentence():
    """A kind is a text that opens a rule, a yield or a call, or is the value of a table."""
    for folder, area in (("slips", "slips"), ("edits", "mends")):
        files = (BUILT_IN / "grader/diagnosis" / folder).glob("*.py")
        sources = "\n".join(path.read_text(encoding="utf-8") for path in files)
        openings = (
            r"Change\(|\.(?:replaced|restated|added|moved)\(|renamed\(|yield |kind = |^    \("
        )
        used = set(
            re.findall(rf'(?m)(?:{openings})\s*"([a-z_]+)"(?=,\s*(?:r"|[^"\s])|\n| if)', sources)
        )
        assert len(used) > 30
        assert used - catalogue("fr", area).keys() == set()
