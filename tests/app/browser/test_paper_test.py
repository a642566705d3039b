"""A test on paper: its questions, and the grid."""

from tests.app.browser.teacher import download, expect, keys, notice, press, settled, step
from tests.app.classroom import paper_test, verdicts


def cell(page, name, label):
    return page.get_by_label(f"{name}, {label}")


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    keys(page, "Control+v")


def test_it_is_set_then_filled_from_the_keyboard(open_app, empty):
    page = open_app(empty)
    page.get_by_label("Nom du devoir").fill("DS")
    page.get_by_label("Sur table").check()
    page.get_by_role("button", name="Créer le devoir").click()
    page.get_by_label("Numéro").click()
    keys(page, "1", "Tab", "4", "Tab", "suites", "Tab", "2.a", "Tab", "6", "Enter")
    expect(page.get_by_role("heading", name="Le sujet 10 points")).to_be_visible()

    step(page, "Saisie")
    cell(page, "ABADIE Léa", "1").focus()
    keys(
        page,
        "3,5",
        "Enter",
        "6",
        "Enter",
        "abs",
        "Enter",
        "-",
        "Enter",
        "1.5",
        "Enter",
        "2",
        "Enter",
    )
    expect(page.locator("#grid output").first).to_have_text("19")
    names = "ABADIE", "BOREL", "CHAUVET", "DIALLO"
    assert verdicts(empty, *names, id="ds") == ["19", "ABS", "3", "4"]
    press(page, "Compter 0 dans les cases vides")
    expect(cell(page, "DIALLO Hugo", "2.a")).to_have_value("0")

    step(page, "Rendre")
    assert download(page, page.get_by_text("À imprimer").click).path().stat().st_size > 1000


def test_a_refused_cell_stays_in_sight_and_changes_no_mark(open_app, empty):
    page = open_app(empty, f"a/{paper_test(empty)}/grid")
    cell(page, "ABADIE Léa", "1").focus()
    keys(page, "45", "Enter", "6", "Enter")
    expect(notice(page)).to_contain_text("ABADIE Léa, question 1 : 45 dépasse le barème")
    expect(cell(page, "ABADIE Léa", "1")).to_have_attribute("aria-invalid", "true")
    assert verdicts(empty, "ABADIE", id="ds") == ["12"]

    cell(page, "ABADIE Léa", "1").fill("4")
    keys(page, "ArrowDown")
    expect(page.locator("#grid output").first).to_have_text("20")
    keys(page, "Control+z")
    expect(cell(page, "ABADIE Léa", "1")).to_have_value("")


def test_a_block_is_pasted_with_or_without_names(open_app, empty):
    page = open_app(empty, f"a/{paper_test(empty)}/grid")
    cell(page, "BOREL Noé", "1").focus()
    paste(page, "1\t2\r\n3\t4,5\r\n")
    expect(cell(page, "CHAUVET Inès", "2.a")).to_have_value("4,5")
    paste(page, "Élève\tQ2.a\tQ1\tTotal\nMaël Klein\t6\t4\t10\nLéa Abadie\tABS\t\t\n")
    expect(notice(page)).to_contain_text("3 cases collées, pour 2 élèves")
    settled(page)
    assert verdicts(empty, "BOREL", "CHAUVET", "KLEIN", id="ds") == ["6", "15", "20"]


def test_the_bank_is_narrowed_by_notion_programme_and_year(open_app, empty):
    page = open_app(empty)
    page.get_by_label("Nom du devoir").fill("DM")
    page.get_by_role("button", name="Créer le devoir").click()
    rows = page.locator("#bank tr:visible")
    page.wait_for_url("**/paper")
    page.get_by_role("searchbox").fill("having")
    expect(rows).to_contain_text(["Les oiseaux"])
    page.get_by_role("searchbox").fill("SQL")
    page.get_by_label("Programme").select_option("tronc commun")
    expect(rows).to_contain_text(["torréfacteur", "Les oiseaux"])
    expect(rows).to_have_count(2)
    page.get_by_label("Année").select_option("1")
    expect(page.locator("[data-nothing]")).to_be_visible()
