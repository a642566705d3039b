from grader.exercise.bank import BUILT_IN
from grader.files import read_text


def test_utf_8_with_a_lone_symbol_is_not_taken_for_cp1252():
    paths = [*(BUILT_IN / "templates").rglob("*.css"), *(BUILT_IN / "templates").rglob("*.js")]
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    assert any("▾" in text for text in texts.values())
    assert [path.name for path, text in texts.items() if read_text(path) != text] == []
