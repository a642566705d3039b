"""The class report, opened from disk as a teacher opens it."""

import subprocess

import pytest

from grader.cli import main
from tests.course.helpers import RIGHT, WRONG, write_files
from tests.site.browser.student import expect
from tests.support import SEUIL, write_exercise

NAMES = [f"Élève {letter}{other}" for letter in "ABCD" for other in "abcdefghij"]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Half of the class handed in a PDF."""
    folder = tmp_path_factory.mktemp("classe")
    files = {f"{name}.pdf": f"%PDF-1.4 {name}" for name in NAMES[:20]}
    files |= {f"{name}.py": RIGHT for name in NAMES[20:39]} | {f"{NAMES[39]}.py": WRONG}
    write_files(folder / "copies", files)
    bank = write_exercise(folder / "banque", "seuil", **SEUIL)
    main(["grade", str(folder / "copies"), "--bank", str(bank), "--out", str(folder / "ds")])
    return (folder / "ds/class.html").as_uri()


@pytest.fixture
def report(chromium, address):
    with chromium.new_context(viewport={"width": 390, "height": 700}) as context:
        page = context.new_page()
        page.goto(address)
        yield page


def test_the_order_is_kept_by_back_and_by_the_link_of_a_report(report):
    report.get_by_role("button", name="Note /20").click()
    first = report.locator(".marks tbody a").first
    for come_back in (report.go_back, report.get_by_role("link", name="Bilan de la classe").click):
        expect(first).to_have_text(NAMES[39])
        first.click()
        expect(report.locator("h1")).to_have_text(NAMES[39])
        come_back()
    expect(first).to_have_text(NAMES[39])


def test_on_a_telephone_the_page_fits_and_the_headings_stay_in_view(report):
    assert report.evaluate("document.documentElement.scrollWidth") <= 390
    report.locator(".frozen").evaluate("box => { box.scrollIntoView(); box.scrollTop = 9999 }")
    expect(report.locator(".marks tbody tr").last).to_be_in_viewport()
    expect(report.get_by_role("button", name="Note /20")).to_be_in_viewport()


def test_printing_drops_nothing(report):
    report.evaluate("""document.querySelector("main").insertAdjacentHTML(
        "beforeend", "<details><summary>Paire</summary>Texte plié</details>")""")
    run = subprocess.run(["pdftotext", "-", "-"], input=report.pdf(), capture_output=True)
    printed = " ".join(run.stdout.decode().split())
    assert printed.count("Ouvrir Élève") == 20 and "Texte plié" in printed
