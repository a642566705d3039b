"""Work that the first release saved in a browser."""

import json
from pathlib import Path

from grader.cli import main
from grader.exercise.bank import BUILT_IN
from tests.site.browser.student import code, expect, press, verdict, visit

RELEASED = Path(__file__).parents[2] / "release" / "format_1"


def test_saved_code_verdicts_and_a_mock_exam_open_whole(page, site_root):
    words = ["site", "--bank", RELEASED / "banque", "--exam", RELEASED / "devoir.toml"]
    words += ["--self-study", "--runtime", BUILT_IN / "runtime", "--out", site_root / "released"]
    assert main(list(map(str, words))) == 0
    saved = json.loads((RELEASED / "site-storage.json").read_bytes())
    page.goto("released/")
    page.evaluate("(saved) => Object.assign(localStorage, saved)", saved)

    visit(page, "released/seuil/")
    assert code(page) == json.loads(saved["grader:/released/seuil:complete"])
    expect(verdict(page, "seuil")).to_contain_text("le seuil est atteint")
    expect(page.locator("#stale")).to_be_hidden()
    press(page, "Vérifier")
    expect(verdict(page, "seuil")).to_contain_text("le seuil est atteint")

    page.goto("released/exam-devoir/")
    expect(page.locator("#total")).to_contain_text("4 / 20 points")
    assert code(page) == json.loads(saved["grader:/released/exam-devoir:seuil"])
