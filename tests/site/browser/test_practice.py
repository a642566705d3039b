"""A student practises in Chromium."""

from grader.exercise.bank import BUILT_IN, Bank
from tests.site.browser.student import (
    code,
    download,
    expect,
    press,
    verdict,
    visit,
    wait,
    write,
)
from tests.support import QUEENS, edited

CONDITION = "abs(solution[i] - solution[j]) == j - i"


def test_a_wrong_answer_an_endless_loop_the_right_answer_and_a_reload(page, grader, tmp_path):
    page.goto("public/")
    page.get_by_role("link", name="Le problème des n reines").click()
    expect(page.locator("#check")).to_be_enabled()
    keys, first = page.keyboard, verdict(page, "verifier_diagonales")

    # By keyboard alone: the first stop of Tab leads to the first blank.
    keys.press("Tab")
    keys.press("Enter")
    keys.type("range(i + 1, n)")
    keys.press("F2")
    keys.type("solution[j] - solution[i] == j - i")
    keys.press("Control+Enter")
    expect(first).to_contain_text("à revoir")
    expect(first).to_contain_text("Appel   : verifier_diagonales([1, 0])")
    expect(first.locator("td mark")).to_have_text(["Q", "Q"])
    expect(page.locator(".cm-faulty")).to_contain_text(["if solution[j] - solution[i]"])
    keys.press("Escape")
    keys.press("Tab")
    expect(page.get_by_role("radio", name="Résultats")).to_be_focused()

    write(page, edited(QUEENS, "    n = len(solution)\n", "    while True:\n        pass\n"))
    expect(page.locator("#stale")).to_be_visible()
    press(page, "Vérifier")
    expect(first).to_contain_text("une boucle ne se termine pas")

    write(page, edited(QUEENS, "abs(solution[i] - colonne)", "solution[i] - colonne"))
    page.set_viewport_size({"width": 1024, "height": 490})
    keys.press("Control+Enter")
    named = verdict(page, "est_securisee").get_by_text("le signe n'est pas pris en compte")
    expect(named).to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_role("button", name="Voir la ligne 28").click()
    expect(page.locator(".cm-faulty")).to_contain_text(["if solution[i] - colonne =="])

    write(page, QUEENS)
    press(page, "Vérifier")
    expect(page.locator("#summary")).to_contain_text("6 sur 10 · non vérifiables ici : 4")

    page.reload()
    expect(page.locator(".cm-content")).to_contain_text(CONDITION)
    expect(first).to_contain_text("réussie")
    page.get_by_role("radio", name="À écrire").check()
    assert CONDITION not in code(page)
    page.get_by_role("radio", name="À compléter").check()
    write(page, "x = 1")
    page.get_by_role("radio", name="À écrire").check()
    page.get_by_role("radio", name="À compléter").check()
    page.get_by_role("textbox", name="Éditeur").press("Control+z")
    saved = download(page)
    saved.save_as(tmp_path / saved.suggested_filename)
    assert grader("grade", tmp_path / "n_reines.py", "--json").json["copies"][0]["score"] == 20

    page.get_by_role("link", name="Exercices").click()
    card = page.locator("[data-slug=n_reines]")
    expect(card).to_contain_text("6 sur 10 · non vérifiables ici : 4")
    expect(card).not_to_contain_text("Terminé")
    assert any(url.endswith("pyodide.asm.wasm") for url in page.requested)  # workers are watched


def test_what_the_step_counter_misses_costs_one_question_and_never_the_page(page):
    visit(page, "public/n_reines/")
    start, last = "    echiquiers = []\n", verdict(page, "resoudre_n_reines")
    write(page, edited(QUEENS, start, "    u = 3\n    while True:\n        u = u * u\n"))
    press(page, "Vérifier")
    expect(last).to_contain_text("un nombre devient gigantesque")

    write(page, edited(QUEENS, start, "    sum(iter(int, 1))\n"))
    page.get_by_role("button", name="Vérifier").click()
    page.get_by_text("Indication").first.click()
    expect(page.locator(".hint[open]")).to_be_visible()
    wait(page)
    expect(last).to_contain_text("Python ne répondait plus")
    expect(verdict(page, "placer")).to_contain_text("réussie")


def test_sql_shows_its_rows_and_starting_again_clears_its_verdicts(page):
    solution = Bank((BUILT_IN,)).load("sql_selection").solution
    visit(page, "public/sql_selection/")
    write(page, edited(solution, "WHERE stock < ventes", "WHERE zut < ventes"))
    press(page, "Exécuter")
    expect(page.locator("#output table").first.locator("td")).to_have_text(
        ["La Dette et le Temps", "18.5"]
    )
    expect(page.locator("#output .error")).to_contain_text("Ligne 10 : WHERE zut")
    expect(page.locator("#output")).to_contain_text("Le Hasard en poche")

    write(page, solution)
    press(page, "Vérifier")
    expect(page.locator("#summary")).to_contain_text("5 sur 5")
    catalogue = page.context.new_page()
    catalogue.goto("public/")
    card = catalogue.locator("[data-slug=sql_selection]")
    expect(card).to_contain_text("Terminé")

    page.get_by_text("Fichier", exact=True).click()
    press(page, "Revenir au code de départ")
    expect(page.locator("#summary h2, #verdicts > *, article .badge:visible")).to_have_count(0)
    catalogue.reload()
    expect(card).to_contain_text("Commencé")


def test_a_library_that_does_not_load_gives_a_plain_message_and_can_be_tried_again(page):
    page.context.route("**/numpy-*.whl", lambda route: route.abort())
    visit(page, "public/n_reines/")
    write(
        page,
        edited(QUEENS, CONDITION, f"np.{CONDITION}", "from iter", "import numpy as np\nfrom iter"),
    )
    press(page, "Vérifier")
    first = verdict(page, "verifier_diagonales")
    expect(first).to_contain_text("numpy n'a pas pu être chargée")
    expect(page.locator("#verdicts [data-state=failed]")).to_have_count(0)
    expect(verdict(page, "placer")).to_contain_text("réussie")

    page.context.unroute("**/numpy-*.whl")
    press(page, "Vérifier")
    expect(first).to_contain_text("réussie")


def test_without_python_the_statement_and_the_editor_still_work(page):
    page.context.route("**/runtime/pyodide/*", lambda route: route.abort())
    page.goto("public/n_reines/")
    expect(page.get_by_text("Aux échecs").first).to_be_visible()
    expect(page.locator("#state")).to_have_text("Python est indisponible")
    write(page, "x = 1")
    press(page, "Vérifier")
    expect(page.locator("#summary")).to_contain_text("Python n’a pas pu être chargé")

    other = page.context.new_page()
    other.goto("public/n_reines/")
    write(other, "x = 2")
    expect(page.locator(".cm-content")).to_have_text("x = 2")


def test_on_a_phone_the_catalogue_filters_and_nothing_overflows(page):
    page.set_viewport_size({"width": 360, "height": 720})
    fits = "document.documentElement.scrollWidth <= innerWidth"
    page.goto("self-study/")
    page.get_by_label("Thème").select_option("sql")
    expect(page.locator("[data-slug]:visible")).to_have_count(1)
    page.get_by_label("Thème").select_option("")
    page.get_by_role("searchbox").fill("While")
    expect(page.locator("[data-slug]:visible")).to_have_attribute("data-slug", "temps_attente")
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Programme").select_option("tronc commun")
    page.get_by_label("Année").select_option("1")
    expect(page.locator("#no-match")).to_be_visible()
    page.get_by_label("Année").select_option("2")
    page.get_by_role("radio", name="Avancé").check()
    expect(page.locator("[data-slug]:visible")).to_have_count(1)
    assert page.evaluate(fits)

    page.get_by_role("link", name="n reines").click()
    expect(page.locator("#check")).to_be_enabled()
    expect(page.locator("#editor")).to_be_hidden()
    assert page.evaluate(fits)
    page.locator("article:visible [data-question=placer]").get_by_text("Aller au code").click()
    page.keyboard.type("ligne == n")
    assert page.evaluate(fits)
    assert "def placer(solution, ligne):\n        if ligne == n:" in code(page)
