"""Each student's own numbers, from the app."""

import zipfile

from grader.services.course import preparing
from tests.app.browser.teacher import card, download, expect, notice, press, settled, step
from tests.app.classroom import verdicts
from tests.course.helpers import write_files
from tests.support import write_exercise
from tests.variants.suite import SUITE, answered


def test_statements_are_handed_out_and_a_borrowed_copy_is_settled(open_app, empty, tmp_path):
    write_exercise(empty.folder, "suite", **SUITE)
    preparing.add_exercise(empty, empty.create("TP").name, "suite")
    page = open_app(empty, "a/tp/paper")
    page.get_by_label("Les nombres").select_option("0")
    settled(page)
    press(page, "Distribuer les sujets")
    expect(notice(page)).to_contain_text("11 élèves, 11 sujets différents.")
    saved = download(page, page.get_by_text("Un dossier par élève").click)
    copy = answered(zipfile.ZipFile(saved.path()).read("abadie-lea/suite.py").decode())

    step(page, "Copies")
    names = "Léa Abadie.py", "Noé Borel.py"
    write_files(tmp_path, dict.fromkeys(names, copy))
    page.get_by_label("Choisir des fichiers").set_input_files([tmp_path / name for name in names])
    lead = card(page, "quel sujet compte")
    expect(lead).to_contain_text("BOREL Noé")
    expect(lead).to_contain_text("au sujet de ABADIE Léa")
    lead.get_by_role("button", name="Noter sur le sujet traité").click()
    expect(lead).to_have_count(0)
    assert verdicts(empty, "ABADIE", "BOREL") == ["20", "20"]
