"""A mock exam, from its cover to its mark."""

import re

from grader.intake.reading import read_copy
from grader.locating.written import Prompt, written_answer
from tests.site.browser.student import code, expect, hand_in, press, verdict, write
from tests.support import QUEENS


def test_no_feedback_until_the_time_is_up_then_the_mark_of_the_paper(page):
    page.clock.install()
    page.goto("self-study/")
    page.get_by_role("link", name="Devoir blanc").click()
    statement = page.get_by_text("Aux échecs")
    expect(statement).to_be_hidden()
    page.get_by_role("button", name="Commencer").click()
    expect(statement).to_be_visible()

    write(page, QUEENS.split("resultats = []")[0] + "nb_permutations = 64\n")
    page.keyboard.press("Control+Enter")
    press(page, "Exécuter")
    expect(page.locator("#verdicts > *")).to_have_count(0)
    for control in ("#check", ".hint", "[href='correction.html']"):
        expect(page.locator(control).first).to_be_hidden()

    page.clock.fast_forward("10:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))
    page.clock.fast_forward("20:00")
    expect(page.locator("#total")).to_contain_text("12 / 20 points")
    expect(verdict(page, "est_securisee")).to_contain_text("12 / 12")
    expect(verdict(page, "nb_permutations").locator("b")).to_have_text("3.a")
    handed_in = code(page)
    write(page, "trop tard")
    assert code(page) == handed_in

    page.get_by_role("button", name="Recommencer").click()
    page.get_by_role("button", name="Commencer").click()
    assert "nb_permutations = ____" in code(page)
    page.get_by_role("button", name="Rendre la copie").click()
    expect(page.locator("#total")).to_contain_text("0 / 20 points")


def test_a_new_sitting_owes_nothing_to_the_last_and_its_copy_is_what_the_teacher_marks(
    page, grader, site_root, tmp_path
):
    held = []
    page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.clock.install()
    page.goto("self-study/exam-blanc/")
    expect(page.get_by_text("pointillés")).to_be_hidden()
    page.get_by_role("button", name="Commencer").click()
    write(page, "ancienne = 'copie'")
    page.clock.fast_forward("31:00")
    expect(page.locator("#total")).to_contain_text("correction en cours")
    page.get_by_role("button", name="Recommencer").click()
    page.get_by_role("button", name="Commencer").click()
    page.get_by_role("textbox", name="Éditeur").press("Control+z")
    assert "ancienne" not in code(page)
    page.context.unroute("**/pyodide.asm.wasm")  # which lets Python load
    expect(page.locator("#state")).to_have_text("Python est prêt")
    expect(page.locator("#verdicts > *")).to_have_count(0)

    write(page, QUEENS)
    answer = page.get_by_role("textbox", name="Votre réponse")
    answer.fill("La liste change ensuite.\n2) Elle finit vide.")
    page.get_by_role("radio", name="Exercice 2").check()
    write(page, "x")
    page.keyboard.press("Backspace")
    page.get_by_role("radio", name="Exercice 1").check()
    page.get_by_role("button", name="Rendre la copie").click()
    expect(page.locator("#total")).to_contain_text("14 / 20 points")

    for keys in ("Control+z", "Control+Shift+z", "Backspace", "Tab", "Enter"):
        page.get_by_role("textbox", name="Éditeur").press(keys)
    expect(answer).not_to_be_editable()
    page.clock.set_system_time(0)
    page.reload()
    expect(page.locator("#total")).to_contain_text("14 / 20 points")
    assert code(page) == QUEENS

    saved = hand_in(page, "  Zoé d'Arc / Dupont ")
    assert saved.suggested_filename == "Zoé d'Arc Dupont.py"
    saved.save_as(path := tmp_path / "copies" / saved.suggested_filename)
    out = tmp_path / "notes"
    done = grader("grade", path.parent, "--exam", site_root / "blanc.toml", "--out", out, "--json")
    assert [(s["name"], s["mark"]) for s in done.json["students"]] == [("Zoé d'Arc Dupont", 14)]
    copy = read_copy("", "", path.read_bytes())
    assert written_answer(copy, Prompt("2.a", 1)) == answer.input_value()


def test_an_exam_cannot_be_started_before_its_script_is_there(page):
    page.context.route("**/static/exam.js", lambda route: None)
    page.goto("public/exam-blanc/", wait_until="commit")
    start = page.get_by_role("button", name="Commencer")
    expect(start).to_be_disabled()
    page.context.unroute("**/static/exam.js")
    start.click()
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_sitting_makes_only_the_moves_that_its_phase_allows(page):
    page.goto("public/")
    moves = page.evaluate("""async () => {
      const { Sitting } = await import("./static/sitting.js");
      const paths = { before: [], during: ["start"], after: ["start", "close"] };
      const found = {};
      for (const [from, path] of Object.entries(paths)) {
        for (const move of ["start", "close", "restart"]) {
          const sitting = new Sitting({ key: `exam-${from}-${move}`, minutes: 5 });
          for (const earlier of path) sitting.move(earlier, () => {});
          let copy = "kept";
          sitting.move(move, () => (copy = "erased"));
          found[`${from} ${move}`] = `${sitting.phase} ${copy}`;
        }
      }
      return found;
    }""")
    allowed = {
        "before start": "during erased",
        "during close": "after kept",
        "after restart": "before erased",
    }
    assert len(moves) == 9
    assert moves == {move: allowed.get(move, f"{move.split()[0]} kept") for move in moves}
