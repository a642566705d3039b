"""`make bench-site`: times the site of n_reines in Chromium on a phone-sized page."""

import shutil
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from grader.cli import main
from grader.exercise.bank import BUILT_IN, Bank
from grader.publish.site.folder import server

RIGHT = Bank((BUILT_IN,)).load("n_reines").solution or ""
WRONG = RIGHT.replace("abs(solution[i] - colonne)", "solution[i] - colonne")
SLOWER = 4  # a phone, as Chromium's own tools slow the page down
STEPS = """async () => {
  const times = [];
  for (let step = 0; step < 1000; step++) {
    const start = performance.now();
    document.getElementById("step-next").click();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times.sort((a, b) => a - b);
}"""


def timed(page, button):
    start = time.perf_counter()
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_selector("#code[aria-busy=false]")
    return time.perf_counter() - start


def measure(page, address):
    start = time.perf_counter()
    page.goto(address)
    page.wait_for_selector("#state[data-state=ready]", state="attached")
    print(f"  Python ready       {time.perf_counter() - start:6.2f} s")
    page.get_by_role("radio", name="Code", exact=True).check()
    for name, source in (("right", RIGHT), ("wrong", WRONG)):
        page.get_by_role("textbox", name="Éditeur").press("Control+a")
        page.keyboard.insert_text(source)
        print(f"  a {name} copy       {median(timed(page, 'Vérifier') for _ in range(5)):6.2f} s")
    page.get_by_role("radio", name="Pas à pas").check()
    page.get_by_label("Appel à suivre").fill("backtracking_n_reines(6)")
    print(f"  3,000 steps taken  {timed(page, 'Suivre'):6.2f} s")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    times = page.evaluate(STEPS)
    print(f"  one step shown     {times[500]:6.1f} ms, and {times[990]:.1f} at the 99th centile")


def run():
    with tempfile.TemporaryDirectory() as host, server(Path(host), 0) as showing:
        threading.Thread(target=showing.serve_forever, daemon=True).start()
        for name, options in (("default", []), ("self-study", ["--self-study"])):
            words = ["--runtime", str(BUILT_IN / "runtime"), "--out", f"{host}/{name}", *options]
            main(["site", "n_reines", *words])
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 390, "height": 780})
                measure(page, f"http://127.0.0.1:{showing.server_port}/{name}/n_reines/")


if __name__ == "__main__":
    run()
