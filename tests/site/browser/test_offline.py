"""The site with its host switched off, and after the teacher has published again."""

import contextlib
import threading

import pytest

from grader.exercise.bank import BUILT_IN
from grader.publish.site.folder import server
from tests.site.browser.student import expect, press, verdict, visit, write
from tests.support import SEUIL, edited, write_exercise

KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => url);
}"""


@contextlib.contextmanager
def hosted(folder, port):
    with server(folder, port) as showing:
        threading.Thread(target=showing.serve_forever, args=(0.05,)).start()
        try:
            yield showing.server_port
        finally:
            showing.shutdown()


@pytest.mark.parametrize("page", ["allow"], indirect=True)
def test_one_visit_is_enough_and_a_new_publication_replaces_the_copy(page, grader, bank, tmp_path):
    out = tmp_path / "host" / "classe"
    words = "site", "--bank", bank, "--runtime", BUILT_IN / "runtime", "--out", out
    assert grader(*words, "--self-study").status == 0
    with hosted(out.parent, 0) as port:
        page.goto(site := f"http://127.0.0.1:{port}/classe/")
        expect(page.locator("#kept")).to_be_visible()
    assert f"{site}seuil/correction.html" in page.evaluate(KEPT)

    visit(page, f"{site}seuil/")
    write(page, "import numpy as np\n\ndef seuil(a):\n    return int(np.log2(a))\n")
    press(page, "Vérifier")
    expect(verdict(page, "seuil")).to_contain_text("réussie")

    write_exercise(bank, "seuil", statement=edited(SEUIL["statement"], "Suite et seuil", "Neuf"))
    assert grader(*words).status == 0
    with hosted(out.parent, port):
        page.goto(site)
        expect(page.locator("h3")).to_have_text("Neuf")
        for _ in range(600):
            if f"{site}seuil/correction.html" not in page.evaluate(KEPT):
                break
            page.wait_for_timeout(100)
    assert f"{site}seuil/correction.html" not in page.evaluate(KEPT)
    page.reload()
    expect(page.locator("h3")).to_have_text("Neuf")
    expect(page.locator("#plan-note, #plan li").first).to_be_attached()
