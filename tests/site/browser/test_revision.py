"""A student comes back day after day, and changes device."""

import json

from tests.site.browser.student import code, expect, press, verdict, visit, write
from tests.support import QUEENS, edited

DAY = 24 * 3600


def test_what_failed_then_what_is_due_then_what_was_only_completed(page):
    start = 1_800_000_000
    page.clock.install(time=start)
    page.goto("public/")
    expect(page.locator("#plan-note")).to_contain_text("Commencez par un exercice")
    visit(page, "public/n_reines/")
    mine = code(page).replace("____", "range(i + 1, n)", 1)
    mine = mine.replace("____", "abs(solution[i] - solution[j]) == j - i", 1)
    for fill in (
        "permutations(range(n))",
        "not verifier_diagonales(p)",
        "solutions.append(list(p))",
    ):
        mine = mine.replace("____", fill, 1)
    write(page, mine)
    press(page, "Vérifier")
    catalogue = page.context.new_page()
    catalogue.goto("public/")
    tasks = catalogue.locator("#plan li")
    expect(tasks).to_contain_text(["À corriger", "À écrire en entier"])
    expect(tasks).to_contain_text(["question 2", "question 1"])
    expect(catalogue.locator("#skills li", has_text="tests et conditions")).to_contain_text("1 sur")
    catalogue.get_by_role("button", name="listes", exact=True).click()
    expect(catalogue.locator("[data-slug]:visible")).to_have_count(1)

    # Checking the same answer again, days later, is not revising it.
    page.clock.set_system_time(start + 10 * DAY)
    write(page, mine := edited(mine, "not verifier", "verifier"))
    press(page, "Vérifier")
    catalogue.reload()
    expect(tasks).to_contain_text(["À rafraîchir", "À écrire en entier"])
    expect(tasks).to_contain_text(["question 1", "question 2"])

    # Question 2 is to be written afresh, and can call the student's own question 1.
    visit(page, "public/" + tasks.last.get_by_role("link").get_attribute("href"))
    expect(page.get_by_role("textbox", name="Éditeur")).to_be_focused()
    page.keyboard.insert_text(
        "return [p for p in permutations(range(n)) if verifier_diagonales(p)]"
    )
    assert "abs(solution[i]" in code(page) and "solutions.append(list(p))" not in code(page)
    press(page, "Vérifier")
    expect(page.locator("#revising")).to_contain_text("La question 2 est réussie")
    expect(page.locator("#verdicts > *")).to_have_count(1)
    page.get_by_role("link", name="Retour aux révisions").click()
    expect(page.locator("#plan li")).to_contain_text(["Terminé", "À rafraîchir"])
    page.get_by_role("link", name="Le problème des n reines", exact=True).click()
    assert code(page) == mine

    # Pasted code has none of the headings.
    expect(page.locator("#state")).to_have_text("Python est prêt")
    write(page, QUEENS)
    press(page, "Vérifier")
    page.goto("public/n_reines/?again=placer&level=complete")
    fresh = code(page)
    assert "solution[i] == colonne" in fresh and "solutions.append(solution[:])" not in fresh


def open_progress(page, content):
    page.set_input_files("#file", {"name": "p.json", "mimeType": "text/plain", "buffer": content})


def test_progress_goes_to_another_device_and_overwrites_nothing_unasked(page):
    visit(page, "public/n_reines/")
    write(page, wrong := edited(QUEENS, "== j - i", "== j"))
    press(page, "Vérifier")
    page.goto("public/")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Enregistrer ma progression").click()
    content = saved.value.path().read_bytes()

    page.goto("self-study/")  # a site that has stored nothing, as on another device
    key = "grader:/self-study/n_reines:complete"
    page.evaluate("(key) => localStorage[key] = JSON.stringify('le mien')", key)
    altered = json.loads(content)
    altered["entries"]["n_reines:reviews"] = [{"at": "hier"}]
    for bad in (b"", b"[]", content[:-9], json.dumps(altered).encode()):
        page.reload()
        open_progress(page, bad)
        expect(page.get_by_role("alert")).to_contain_text("Rien n’a été changé")
    for choice, kept in (("Garder", "le mien"), ("Prendre", wrong)):
        page.reload()
        open_progress(page, b"\xef\xbb\xbf" + content)
        expect(page.locator("#conflicts")).to_have_text("Le problème des n reines")
        page.get_by_role("button", name=choice).click()
        expect(page.locator("#plan li").first).to_contain_text("À corriger")
        expect(page.get_by_role("alert")).to_contain_text("a été ajoutée")
        assert json.loads(page.evaluate("(key) => localStorage[key]", key)) == kept
    page.goto("self-study/n_reines/")
    expect(verdict(page, "verifier_diagonales")).to_contain_text("à revoir")
    expect(page.locator("#stale")).to_be_visible()  # it was made by other checks
