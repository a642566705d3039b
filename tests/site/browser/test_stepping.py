"""A student follows their code step by step, on a phone."""

from tests.site.browser.student import expect, press, visit, write
from tests.support import QUEENS, edited

QUEEN_COUNTS = """() => {
  const counts = [];
  for (let step = 0; step < document.getElementById("step-slider").max; step++) {
    document.getElementById("step-next").click();
    const count = document.querySelector("#step-state .picture")?.textContent.split("♛").length - 1;
    if (count >= 0 && count !== counts.at(-1)) counts.push(count);
  }
  return counts;
}"""


def test_from_a_failed_check_from_a_call_and_from_a_run(page):
    page.set_viewport_size({"width": 390, "height": 780})
    visit(page, "public/n_reines/")
    page.get_by_role("radio", name="Code", exact=True).check()
    says = page.locator("#step-says")
    write(page, edited(QUEENS, "solution[:]", "solution"))
    press(page, "Vérifier")
    press(page, "Suivre cet appel pas à pas")
    expect(page.get_by_label("Appel à suivre")).to_have_value("backtracking_n_reines(1)")
    expect(says).to_have_text("Appel de backtracking_n_reines.")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".cm-step")).to_have_text("solutions = []")
    page.locator("#step-slider").fill("16")
    expect(page.locator(".frame b")).to_have_text(["placer", "placer", "backtracking_n_reines"])
    # The list that was stored is the one that goes on changing.
    expect(page.locator(".frame[open] .tag")).to_have_text(["1", "1"])
    page.get_by_role("button", name="Étape précédente").click()
    expect(page.locator(".cm-step")).to_have_text("solutions.append(solution)")
    expect(page.locator(".cm-step")).to_be_in_viewport()

    page.get_by_label("Appel à suivre").fill("backtracking_n_reines(3)")
    press(page, "Suivre")
    assert page.evaluate(QUEEN_COUNTS) == [0, 1, 2, 1, 0, 1, 0, 1, 2, 1, 0]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    write(
        page, "import random\nu = random.random()\nprint(u)\nfor k in range(int(input())):\n u = k"
    )
    expect(page.locator("#step-note")).to_contain_text("Le code a changé")
    press(page, "Exécuter")
    page.keyboard.type("2\n")
    expect(page.locator("#step-run")).to_be_visible()
    drawn = page.locator("#output pre").text_content().split()[0]
    press(page, "Suivre cette exécution pas à pas")
    page.get_by_role("button", name="Dernière étape").click()
    expect(page.locator(".stack pre")).to_have_text(f"{drawn}\n2")
    page.get_by_role("radio", name="Tableau").check()
    expect(page.locator("#steps tr").last).to_have_text("tour 211")

    write(page, "u = 0\nwhile True:\n    u = u + 1")
    press(page, "Suivre")
    page.get_by_role("button", name="Dernière étape").click()
    expect(says).to_contain_text("le programme continuait")
