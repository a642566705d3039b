"""« Un autre énoncé », on the self-study site."""

import re

from grader.exercise.bank import BUILT_IN
from tests.site.browser.student import expect, press, verdict, visit, write
from tests.variants.suite import suite_bank


def test_another_statement_has_other_numbers_and_is_marked_on_them(
    page, grader, site_root, tmp_path
):
    words = "--bank", suite_bank(tmp_path), "--runtime", BUILT_IN / "runtime", "--self-study"
    assert grader("site", *words, "--out", site_root / "varied").status == 0
    visit(page, "varied/suite/")
    page.get_by_role("link", name="Un autre énoncé").click()
    expect(page).to_have_url(re.compile("suite~"))
    expect(page.locator("#state")).to_have_text("Python est prêt")
    said = page.locator("#statement article p").first.text_content().replace("−", "-")
    start, ratio, step = re.search(r"=(\d+) et .*=(\d+)u.([-+]\d+)", said).groups()
    assert (start, ratio, step) != ("1", "2", "+1")
    answer = "def terme(n):\n    return {} if n == 0 else {} * terme(n - 1) {}\n"
    for values, status in (((1, 2, "+1"), "à revoir"), ((start, ratio, step), "réussie")):
        write(page, answer.format(*values))
        press(page, "Vérifier")
        expect(verdict(page, "terme")).to_contain_text(status)
