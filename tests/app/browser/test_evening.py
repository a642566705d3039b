"""From an empty folder to the files that are handed back."""

import zipfile

import openpyxl
import pytest

from grader.course.store.folder import Store
from grader.services.course.folder import Course
from tests.app.browser.teacher import (
    card,
    download,
    expect,
    keys,
    notice,
    press,
    settled,
    step,
    type_in,
)
from tests.app.classroom import (
    EXPORT,
    MARKUP,
    NAMES,
    NEAR,
    PREUVE_Q,
    ROSTER,
    SAY,
    SEUIL_Q,
    order,
    rule,
    student,
    verdicts,
)
from tests.course.helpers import RIGHT, rows, write_files, write_zip

CORRECTED = """
# Question 1 : écrire une fonction qui renvoie le triple de x.
def triple(x):
    return 3 * x

print(triple(2))
"""


def test_a_paper_is_prepared_from_the_bank_and_from_ones_own_script(open_app, tmp_path):
    course = Course.open(tmp_path / "ECG1", SAY)
    write_files(tmp_path, {"liste.csv": ROSTER, "Mon corrigé.py": CORRECTED})
    page = open_app(course)
    page.get_by_label("Charger la liste").set_input_files(tmp_path / "liste.csv")
    expect(notice(page)).to_contain_text("La liste compte 11 élèves.")
    page.get_by_label("Nom du devoir").fill("TP n° 3")
    page.keyboard.press("Enter")

    page.get_by_role("searchbox").fill("EMPRUNT while")
    expect(page.locator("#bank tr:visible")).to_have_count(1)
    press(page.locator("#bank tr:visible"), "Ajouter")
    page.get_by_label("solde_anticipe", exact=True).uncheck()
    page.get_by_label("Points existence_duree_emprunt").fill("1,5")
    keys(page, "Enter")
    expect(page.get_by_text("9,5 points")).to_be_visible()
    page.get_by_label("Choisir le corrigé").set_input_files(tmp_path / "Mon corrigé.py")
    expect(page.locator("#pick-mon_sujet")).to_contain_text("triple")

    page.locator("form:has([value=statement])").get_by_role("button", name="Aperçu").click()
    expect(page.frame_locator("#preview iframe").locator("h1")).to_have_text("TP n° 3")
    press(page.locator("#preview"), "Fermer")
    for name in ("Sujet (PDF)", "Corrigé (PDF)"):
        assert download(page, page.get_by_text(name).click).path().read_bytes()[:4] == b"%PDF"
    saved = download(page, page.get_by_text("Fichiers à compléter").click)
    assert saved.suggested_filename == "tp-n-3-a-completer.zip"
    with zipfile.ZipFile(saved.path()) as archive:
        assert "mon_sujet.ipynb" in archive.namelist()
        assert b"solde_anticipe" not in archive.read("boucle_seuil.py")

    page.get_by_text("Site d’entraînement").click()
    for name, is_published in [("Site sans corrigé", False), ("Site avec les corrigés", True)]:
        saved = download(page, page.get_by_role("button", name=name).click)
        with zipfile.ZipFile(saved.path()) as archive:
            assert {"index.html", "mon_sujet/index.html"} <= set(archive.namelist())
            assert ("mon_sujet/correction.html" in archive.namelist()) == is_published


def test_a_zip_is_marked_with_progress_and_can_be_cancelled(open_app, empty, tmp_path):
    empty.create("TP")
    page, export = open_app(empty, "a/tp/drops"), write_zip(tmp_path, EXPORT)
    with Store(empty.folder / "tp").locked():  # as a `grader grade` would hold it
        page.get_by_label("Choisir des fichiers").set_input_files(export)
        expect(page.locator("#progress")).to_contain_text("une autre commande travaille")
        page.get_by_role("button", name="Interrompre").click()
        expect(notice(page)).to_contain_text("Interrompu")
    assert not empty.assignment("tp").book.assignment.submissions

    page.get_by_label("Choisir des fichiers").set_input_files(export)
    expect(notice(page)).to_contain_text("7 copies notées")
    expect(page.locator(".steps [aria-current]")).to_contain_text("À régler")


def test_a_file_is_not_lost_if_the_page_is_read_again_while_it_is_chosen(open_app, course):
    page = open_app(course, "a/tp/drops")
    chooser = page.get_by_label("Choisir des fichiers").element_handle()
    page.evaluate("import(document.body.dataset.home + 'static/refresh.js').then(m => m.refresh())")
    choose = """(input, text) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([text], "KLEIN Maël.py"));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
        return input.isConnected;
    }"""
    assert chooser.evaluate(choose, RIGHT) is False
    expect(notice(page)).to_contain_text("1 copie notée")


def test_a_late_copy_is_dropped_on_the_page(open_app, course):
    page = open_app(course, "a/tp/drops")
    page.get_by_label("Élèves").select_option("KLEIN Maël")
    files = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'tp.py')); return d }",
        RIGHT,
    )
    page.locator("main").dispatch_event("drop", {"dataTransfer": files})
    expect(notice(page)).to_contain_text("1 copie notée")
    assert verdicts(course, "KLEIN", "BOREL") == ["10", "6,67"]


@pytest.mark.parametrize(("answer", "mark"), [("Annuler", "10"), ("Confirmer", "6,67")])
def test_copies_of_another_assignment_are_asked_about(open_app, course, tmp_path, answer, mark):
    other = {path.replace("_assign", "0_assign"): NEAR for path in EXPORT if path.endswith(".py")}
    page = open_app(course, "a/tp/drops")
    page.get_by_label("Choisir des fichiers").set_input_files(write_zip(tmp_path, other))
    expect(page.locator("#question")).to_contain_text("un autre dépôt Moodle")
    press(page.locator("#question"), answer)
    if answer == "Confirmer":
        expect(notice(page)).to_contain_text("copies notées")
    assert verdicts(course, "ABADIE") == [mark]


def test_each_thing_to_settle_has_its_action(open_app, course):
    page = open_app(course, "a/tp/")
    expect(page.locator(".item")).to_have_count(6)
    expect(page.locator("main")).not_to_contain_text("chat.png")

    misspelt = card(page, "À qui est la copie « Lina Isnart »")
    expect(misspelt.get_by_label("ISNARD Lina")).to_be_checked()
    misspelt.get_by_text("Voir la copie").click()
    expect(misspelt).to_contain_text("def seuil")
    press(misspelt, "Valider")
    card(page, "binôme.").get_by_label("HENRY Paul").check()
    press(card(page, "Éva Gaudin"), "Valider")
    press(
        card(page, "quelle version").locator(".columns > div", has_text="v1.py"),
        "Retenir cette version",
    )

    expect(card(page, "JOUVENEL")).to_contain_text("<script>alert(1)</script>")
    expect(card(page, "FAURE").locator("iframe[src^='blob:']")).to_be_visible()
    for name, mark in (("FAURE", "12,5"), ("JOUVENEL", "0")):
        card(page, name).get_by_label("Points").fill(mark)
        keys(page, "Enter")
    press(card(page, "n’a pas de copie"), "Absence excusée")

    expect(page.get_by_text("Il ne reste rien à régler")).to_be_visible()
    names = "ISNARD", "HENRY", "ESTÈVE", "FAURE", "JOUVENEL", "KLEIN"
    assert verdicts(course, *names) == ["10", "10", "10", "12,5", "0", "EXC"]
    keys(page, "Control+z")
    expect(card(page, "n’a pas de copie")).to_be_visible()


@pytest.mark.parametrize("is_app_slow", [False, True])
def test_written_answers_are_ruled_from_the_keyboard(open_app, course, is_app_slow):
    page = open_app(course, "a/tp/review")
    held = []
    if is_app_slow:  # the first ruling is saved only once the second has been typed
        page.route("**/rule", lambda route: held.append(route), times=1)
    piles = page.locator("form.pile")
    expect(piles).to_have_count(3)
    expect(piles.first).to_contain_text("La suite est croissante et non majorée.")
    expect(card(page, "DIALLO")).to_contain_text(MARKUP)

    type_in(page, "t", "x", "ArrowDown", "x", "c", "pas de preuve", "Shift+Tab", "0,5", "Enter")
    if is_app_slow:
        held[0].continue_()
    expect(page.locator("[data-waiting]")).to_have_count(0)
    expect(page.get_by_role("link", name="Voir les notes")).to_be_focused()
    assert verdicts(course, "ABADIE", "BOREL", "DIALLO") == ["20", "16,67", "9,17"]
    assert student(course, "DIALLO").rulings[PREUVE_Q].comment == "pas de preuve"


def test_a_pile_has_exceptions_and_comments_that_change_everywhere(open_app, course):
    page = open_app(course, "a/tp/review/seuil/seuil")
    pile = card(page, "BOREL")
    expect(pile.locator(".marked")).to_contain_text("while u <= a:")
    expect(pile.locator(".mend")).to_contain_text("while u < a:")
    pile.get_by_label("DIALLO").uncheck()
    pile.get_by_label("Points").fill("1,75")
    pile.get_by_label("Commentaire").fill("Inégalité large.")
    press(pile, "Enregistrer")
    assert verdicts(course, "BOREL", "CHAUVET", "DIALLO") == ["8,75", "8,75", "6,67"]
    expect(pile.get_by_label("DIALLO")).not_to_be_checked()

    right = card(page, "Voir les").last
    right.get_by_label("Points").focus()
    right.get_by_role("button", name="Inégalité large.").click()
    expect(right.get_by_label("Points")).to_have_value("1,75")
    keys(page, "Enter")
    page.get_by_text("Modifier les commentaires").click()
    page.get_by_label("Commentaire").fill("Il faut une inégalité stricte.")
    press(page, "Changer partout")
    comments = {student(course, name).rulings[SEUIL_Q].comment for name in ("BOREL", "ABADIE")}
    assert comments == {"Il faut une inégalité stricte."}


def test_names_can_be_hidden(open_app, course):
    page = open_app(course, "a/tp/review")
    page.get_by_label("Masquer les noms").check()
    pile = card(page, "onerror")
    expect(pile).to_contain_text("Copie ")
    pile.get_by_role("button", name="voir").click()
    expect(pile).to_contain_text("def seuil")
    shown = page.locator("main").inner_text().casefold()
    assert not [name for name in NAMES for word in name.casefold().split() if word in shown.split()]


def test_a_second_tab_overwrites_nothing_and_keeps_what_was_typed(open_app, course):
    page = open_app(course, "a/tp/review")
    rule(course, ["BOREL"], PREUVE_Q, "0,5")
    keys(page, "c", "bien", "Shift+Tab", "2", "Enter")
    expect(notice(page)).to_contain_text("a changé depuis l'affichage")
    assert verdicts(course, "BOREL", "ABADIE") == ["9,17", "10"]
    expect(card(page, "BOREL").get_by_label("Commentaire")).to_have_value("bien")


def test_a_decision_for_the_class_is_previewed_applied_and_undone(open_app, course):
    page = open_app(course, "a/tp/marks")
    page.get_by_text("Retirer une question").click()
    page.locator("#order-drop select").select_option("seuil/preuve")
    expect(page.locator("#spread-preview")).to_contain_text("Avant")
    assert verdicts(course, "ABADIE") == ["10"]
    press(page.locator("#order-drop"), "Appliquer")

    page.get_by_text("Ajuster les notes").click()
    page.get_by_label("Méthode").select_option("best")
    page.get_by_label("Valeur").fill("18")
    keys(page, "Enter")
    page.get_by_text("Arrondir", exact=True).click()
    page.get_by_label("Par pas de").select_option("1")
    press(page.locator("#order-round"), "Appliquer")
    expect(page.locator(".marks tr", has_text="BOREL").locator("td").nth(1)).to_have_text("12")

    press(page.locator(".history tr", has_text="ajustées"), "Annuler")
    assert verdicts(course, "ABADIE", "BOREL") == ["20", "13"]
    press(page.locator(".history tr", has_text="ajustées"), "Rétablir")
    page.get_by_role("link", name="BOREL").click()
    page.get_by_label("Retard").fill("50 %")
    keys(page, "Tab")
    expect(page.locator(".mark")).to_have_text("6 / 20")


def test_nothing_can_be_typed_before_the_script_that_saves_it_has_loaded(open_app, course):
    page, held = open_app(course, "a/tp/marks"), []
    page.route("**/requests.js", lambda route: held.append(route))
    page.get_by_role("link", name="BOREL").click()
    expect(page.locator(".mark")).to_be_attached()
    expect(page.get_by_label("Retard")).to_be_attached()
    expect(page.get_by_label("Retard")).to_be_hidden()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_label("Retard")).to_be_visible()


def test_everything_is_handed_back(open_app, course, tmp_path):
    order(course, "drop", "preuve")
    sheet = "Identifiant,Nom complet,Note,Note maximale\nParticipant2,Noé Borel,,100\n"
    write_files(tmp_path, {"feuille.csv": sheet})
    page = open_app(course, "a/tp/hand-back")

    def saved(name):
        return download(page, page.get_by_role("button", name=name).click).path()

    assert saved("À imprimer").read_bytes().startswith(b"%PDF")
    assert "noe-borel.pdf" in zipfile.ZipFile(saved("Un PDF par élève")).namelist()
    assert (
        "Noé Borel_2_assignsubmission_file/rapport.pdf"
        in zipfile.ZipFile(saved("feedback")).namelist()
    )
    with saved("Classeur Excel").open("rb") as file:
        assert openpyxl.load_workbook(file).active["B3"].value == 13.33
    chooser = page.get_by_label("Choisir le formulaire")
    filled = download(page, lambda: chooser.set_input_files(tmp_path / "feuille.csv"))
    assert rows(filled.path(), ",")[1][2] == "66,67"
    press(page, "Copier la colonne")
    column = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (column[:2], column[5], column[-1]) == (["20", "13,33"], "ILLISIBLE", "ABS")


def test_the_invented_class_can_be_tried_and_leaves_nothing(open_app, tmp_path):
    page = open_app(Course.open(tmp_path / "ECG1", SAY))
    page.get_by_text("Essayer avec une classe inventée").click()
    page.get_by_role("link", name="TP noté").click()
    expect(page.locator(".item")).to_have_count(5)
    step(page, "Relecture")
    expect(page.locator(".written").first).to_be_visible()
    page.get_by_role("link", name="L’année").click()
    page.locator("li", has_text="recul de").get_by_role("link", name="CARRÈRE").click()
    page.get_by_role("button", name="Aperçu").click()
    expect(page.frame_locator("#preview iframe").locator("h1")).to_contain_text("CARRÈRE Hugo")
    press(page.locator("#preview"), "Fermer")
    page.get_by_text("Revenir à ma classe").click()
    page.get_by_role("button", name="Quitter").click()
    expect(page.get_by_text("Vous pouvez fermer cet onglet")).to_be_visible()
    assert not (tmp_path / "ECG1").exists()


def test_every_screen_fits_a_phone(open_app, course):
    page = open_app(course, width=390)
    screens = [
        "paper",
        "drops",
        "settle",
        "review",
        "review/seuil/seuil",
        "marks",
        "history",
        "hand-back",
        "similar",
    ]
    paths = ["", "year", "year/student?name=BOREL Noé", *(f"a/tp/{name}" for name in screens)]
    paths += (f"a/tp/student?name={s.name}" for s in course.assignment("tp").book.students)
    for path in paths:
        assert page.goto(f"./{path}").ok
        settled(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, path


def test_the_cursor_leaves_a_pile_once_it_is_ruled(open_app, course):
    page = open_app(course, "a/tp/review")
    first = card(page, "BOREL")
    first.get_by_label("BOREL").uncheck()
    keys(page, "t")
    keys(page, "1", "Enter")
    keys(page, "0", "Enter")
    assert [student(course, name).rulings[PREUVE_Q].points for name in ("ABADIE", "BOREL")] == [
        2,
        1,
    ]

    page.goto("./a/tp/review/seuil/seuil")
    keys(page, "c", "à revoir", "Enter")
    expect(card(page, "BOREL").locator(":focus")).to_have_count(0)
