"""Statements on a narrow screen, and on paper."""

import io

import pytest
from pypdf import PdfReader

from grader.exercise.bank import BUILT_IN
from tests.site.browser.student import expect
from tests.support import SEUIL, write_exercise

SUM = " + ".join(f"u_{{n+{k}}}" for k in range(12))
WIDE = f"""
Soit ${SUM}$, puis $${SUM} = 0.$$

| `identifiant` | `client` | `quantite` | `montant` | `livraison` | `remarque` |
|---|---|---|---|---|---|
| `INTEGER` | `INTEGER` | `INTEGER` | `REAL` | `TEXT` | `TEXT` |
"""
TOO_WIDE = """() => [...document.querySelectorAll(":is(main, article) *")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1 && getComputedStyle(node).overflowX === "auto")
  .map((node) => [node.className.split(" ")[0], getComputedStyle(node).backgroundAttachment.includes("local")])"""


@pytest.fixture
def wide(bank, grader, site_root, host):
    write_exercise(bank, "seuil", statement=SEUIL["statement"].replace("\n        ", "\n") + WIDE)
    words = "--bank", bank, "--out", site_root / "wide"
    assert grader("site", *words, "--runtime", BUILT_IN / "runtime").status == 0
    assert grader("sheet", "seuil", *words, "--format", "html").status == 0


def test_at_390_pixels_what_is_too_wide_scrolls_with_a_shadow_and_no_word_is_cut(page, wide):
    page.set_viewport_size({"width": 390, "height": 780})
    for address in ("wide/seuil/", "wide/seuil.html"):
        page.goto(address)
        expect(page.locator("td code").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        scrolling = page.evaluate(TOO_WIDE)
        assert {name for name, _ in scrolling} >= {"long", "display", "table"}
        assert all(has_shadow for _, has_shadow in scrolling)
        heights = page.locator(":is(th, td) code:visible").evaluate_all(
            "(all) => all.map((code) => code.getBoundingClientRect().height)"
        )
        assert max(heights) < 1.5 * min(heights) < 40


def test_no_heading_is_left_alone_at_the_foot_of_a_page(page, grader, site_root):
    """Even in a browser that ignores `break-after`, as Firefox does."""
    assert grader("sheet", "n_reines", "--format", "html", "--out", site_root).status == 0
    page.goto("n_reines.html")
    page.add_style_tag(content="* { break-after: auto !important }")
    page.evaluate(
        "document.body.replaceChildren(document.createElement('div'), ...[...document.querySelectorAll('h3, h3 + p')].slice(0, 2))"
    )
    pages = set()
    for height in range(225, 256, 3):
        page.evaluate(f"document.body.firstChild.style.height = '{height}mm'")
        texts = [
            each.extract_text()
            for each in PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        ]
        heading = next(index for index, text in enumerate(texts) if "Partie I" in text)
        assert "Deux reines" in texts[heading]
        pages.add(heading)
    assert pages == {0, 1}
