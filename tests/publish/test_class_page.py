"""What the class report tells a teacher, and where it leads."""

import html
import re

from tests.course.helpers import RIGHT, write_files
from tests.support import SEUIL, statement, write_exercise


def graded(grader, bank, files):
    out = bank.with_name("ds")
    write_files(bank.with_name("copies"), files)
    grader("grade", bank.with_name("copies"), "--bank", bank, "--out", out)
    return out, html.unescape((out / "class.html").read_text(encoding="utf-8"))


def test_an_unreadable_file_can_be_opened_but_never_as_a_page(grader, bank):
    files = {"alice.py": RIGHT, "bruno.pdf": "%PDF-1.4 b", "chloe.svg": "<svg onload='alert(1)'/>"}
    out, page = graded(grader, bank, files)
    links = {name: out / path for path, name in re.findall(r'href="([^"]*)">Ouvrir (.*?)<', page)}
    assert {name: path.suffix for name, path in links.items()} == {
        "bruno.pdf": ".pdf",
        "chloe.svg": ".txt",
    }
    assert all(path.read_text() == files[name] for name, path in links.items())


def test_the_steps_that_it_gives_change_a_mark(grader, bank, monkeypatch):
    out, page = graded(grader, bank, {"alice.py": RIGHT, "bruno.pdf": "%PDF-1.4"})
    assert 'href="marks.xlsx"' in page and "overrides.csv" in page
    with (out / "overrides.csv").open("a", encoding="utf-8") as file:
        file.write("alice;;total;12\n")
    monkeypatch.chdir(out)
    assert grader(*re.search("py -m grader (.*?)<", page)[1].split()).status == 0
    assert "alice;12;" in (out / "marks.csv").read_text(encoding="utf-8")


def test_a_common_mistake_says_what_was_answered(grader, tmp_path):
    hidden = """
        import pytest
        from grader.checks import short_answer

        @pytest.mark.question("choix")
        def test_choix(student):
            short_answer(student["choix"], "B")
        """
    files = {"statement": statement("choix"), "solution": 'choix = "B"', "hidden": hidden}
    bank = write_exercise(tmp_path / "banque", "qcm", **files)
    given = {"alice": "D", "bruno": "D", "chloe": "A"}
    _, page = graded(grader, bank, {f"{name}.py": f'choix = "{x}"' for name, x in given.items()})
    assert "2 ont répondu D" in page and "1 a répondu A" in page


def test_a_written_question_that_is_not_scored_keeps_its_number(grader, bank):
    lines = ["", "### Question", "", "#### Question {#p points=0 written}", "Prouver.", ""]
    proof = SEUIL["statement"] + "\n        ".join(lines)
    write_exercise(bank, "seuil", statement=proof)
    out, page = graded(grader, bank, {"alice.py": RIGHT})
    own = html.unescape((out / "reports/alice.html").read_text(encoding="utf-8"))
    assert all("La question 2.a est rédigée" in text for text in (page, own))
