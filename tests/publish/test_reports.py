import json
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from grader.attempts.failure import Picture
from grader.course.store.folder import Store
from grader.exercise.bank import BUILT_IN, Bank
from grader.intake.reading import read_copy
from grader.marking import facts
from grader.messages import Language, verbatim
from grader.publish.reports import files
from grader.publish.reports.excerpts import excerpt
from grader.publish.reports.rendering import Renderer
from grader.services.progress import unwatched
from grader.services.stored.updating import update
from tests.course.helpers import HEADINGS, WRONG, book_of, record, unreadable, write_files

say = Language()
BANK = Bank((BUILT_IN,))
MARKUP = '<script>alert(1)</script>#panic("x")$'
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


def pages(pdf):
    run = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True)
    return run.stdout.decode().split("\f")[:-1]


def wrong(name, source=WRONG, *found, behaviour=""):
    return record(name, 0, "failed", source, found=(*found, facts.Crashed(3)), behaviour=behaviour)


@pytest.fixture
def marked_up(tmp_path):
    """Markup in the name, the code, the feedback, the picture and the teacher's comment."""
    write_files(tmp_path, {"overrides.csv": f"{HEADINGS}{MARKUP};;seuil;;;{MARKUP}"})
    source = WRONG.replace("return u", f"return '{MARKUP}'")
    words = facts.StoredWords(f"{MARKUP}\n\ud800\0", "", (), {})
    drawing = facts.Drawing(Picture([[MARKUP], []], [(0, 0)], MARKUP))
    return book_of(wrong(MARKUP, source, words, drawing), wrong("Noé", source), folder=tmp_path)


def test_what_people_typed_stays_text_in_pages(marked_up):
    renderer = Renderer(marked_up, BANK, say)
    own, whole = renderer.student_html(marked_up.students[1]), renderer.class_html({}, [])
    assert "<script" not in own and own.count("&lt;script&gt;") == 8
    assert whole.count("<script") == 1 and "&lt;script&gt;" in whole


@needs_poppler
def test_what_people_typed_stays_text_on_paper(marked_up):
    [page] = pages(Renderer(marked_up, BANK, say).printing(marked_up.students[1:])())
    assert page.count("alert(1)") == 7 and re.search(r"▶3 +while u <= a:", page)


def test_a_report_shows_the_mark_the_feedback_and_the_faulty_line():
    told = facts.KnownMistake("Une borne."), facts.FailingInput("seuil(1)")
    book = book_of(wrong("Léa", WRONG, *told))
    page = Renderer(book, BANK, say).student_html(book.students[0])
    assert "<strong>0\xa0/\xa020</strong>Note provisoire" in page
    assert page.count("Une borne.") == 1 and "Appel   : seuil(1)" in page
    assert re.findall(r'data-line="(\d+)" class="marked"', page) == ["3"]


def test_lines_are_numbered_as_in_the_student_s_notebook():
    cells = [("markdown", "Titre"), ("code", "x = 1\ny = 2"), ("code", "def f():\n    return x")]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    blocks = excerpt(read_copy("a", "a.ipynb", json.dumps(notebook).encode()), (3, 4), [1], say)
    assert [(b["place"], [(n["number"], n["marked"]) for n in b["lines"]]) for b in blocks] == [
        ("Cellule 2", [(1, True), (2, False)]),
        ("Cellule 3", [(1, False), (2, False)]),
    ]


def test_a_report_holds_nothing_of_the_teacher_s_nor_of_another_student(grader, bank, tmp_path):
    hidden = bank / "solutions" / "seuil" / "test_hidden.py"
    hidden.write_text(hidden.read_text("utf-8") + "    assert secret_du_professeur\n", "utf-8")
    copies = {
        "alice.py": WRONG.replace("u <= a", "a > u"),
        "bruno.py": "def seuil(a):\n    return bis\n",
    }
    outcome = grader(
        "grade", write_files(tmp_path / "c", copies), "--bank", bank, "--out", tmp_path / "r"
    )
    assert "test_hidden.py" in outcome.err
    alice, bruno = (
        re.sub("<[^>]*>", "", (tmp_path / "r" / "reports" / f"{name}.html").read_text("utf-8"))
        for name in ("alice", "bruno")
    )
    assert "ce n&#39;est pas un zéro" in alice and "return bis" in bruno
    assert not re.search("secret_du|test_hidden|reference|bruno|return bis", alice)
    assert not re.search(r"secret_du|test_hidden|reference|alice|2 \* u", bruno)


@needs_poppler
def test_reports_are_bound_in_volumes_and_each_starts_on_a_new_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "VOLUME", 2)
    book = book_of(record("Ana"), unreadable("Bob"), record("Cléo"), roster=["VIDAL Zoé"])
    update(Store(tmp_path), book.assignment, None, BANK, say, unwatched)
    first, blank, second = pages((tmp_path / "reports-01.pdf").read_bytes())
    assert "Ana" in first and not blank.strip() and "Copie illisible" in second
    [third] = pages((tmp_path / "reports-02.pdf").read_bytes())
    assert "Cléo" in third and not list(tmp_path.glob("reports/*vidal*"))


def test_a_bank_s_own_template_is_used_and_its_change_is_noticed(bank, tmp_path):
    assignment, out = book_of(record("Ana")).assignment, tmp_path / "out"
    for word in ("Bonjour", "Bravo"):
        write_files(bank, {"templates/reports/student.html": word + " {{ report.name }}"})
        update(Store(out), assignment, None, Bank.open(bank), say, unwatched)
        assert (out / "reports" / "ana.html").read_text("utf-8") == f"{word} Ana"


def test_the_class_report_counts_and_links_what_it_shows():
    erring = [wrong(name, WRONG, facts.KnownMistake("Une borne.")) for name in ("Ana", "Bob")]
    other = wrong("Cléo", WRONG.replace("<=", "!="), facts.Reason(verbatim("Autre chose.")))
    book = book_of(*erring, other, record("Dan"), replace(unreadable("Éva"), source="x"))
    links = {name: f"reports/{name.lower()}" for name in ("Ana", "Bob", "Cléo", "Dan")}
    page = Renderer(book, BANK, say).class_html(links, ["reports.pdf"])
    assert re.findall(r'title="De (\d+) à \d+ : ([1-9])', page) == [("0", "3"), ("10", "1")]
    assert "<dt>Moyenne</dt><dd>2,5</dd>" in page and ">25 %<" in page
    mistakes = page[page.index('id="mistakes"') : page.index('id="similar"')]
    assert re.findall(r"reports/(\w+)\.html#seuil-seuil", mistakes) == ["ana", "bob", "cléo"]
    assert (
        mistakes.index("2 élèves") < mistakes.index("Une borne.") < mistakes.index("Autre chose.")
    )
    assert "Ana et Bob" in page and "et Cléo" not in page
