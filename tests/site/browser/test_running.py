"""The Run button, and the libraries that it needs."""

import hashlib
import io
import zipfile

from tests.site.browser.student import code, expect, press, upload, visit, write

INTEGERS = """import numpy as np
import numpy.linalg as al
print(np.prod(np.arange(1, 15)), np.prod(range(1, 15)), (2 ** np.arange(41))[-1], end=" ")
print(al.matrix_power([[3]], 30)[0, 0], np.bincount(np.array([1, 1, 2])))
np.arange(2)[1].astype(int) * 2**30 * 4
"""


def test_printing_typing_and_stopping(page):
    visit(page, "public/n_reines/")
    output = page.locator("#output")
    write(page, "print('<b>é</b>', 2 * int(input('n ? ')))")
    press(page, "Exécuter")
    page.keyboard.type("21\n")
    expect(output).to_have_text("n ? 21\n<b>é</b> 42")

    write(page, "while True:\n try:\n  n = int(input())\n  break\n except:\n  pass\nprint(n + 1)")
    press(page, "Exécuter")
    page.keyboard.type("abc\n")
    expect(output).to_have_text("abc")
    expect(output.locator("input")).to_be_focused()
    expect(page.locator("#code")).to_have_attribute("aria-busy", "false")
    page.keyboard.type("4\n")
    expect(output).to_have_text("abc\n4\n5")

    press(page, "Exécuter")
    write(page, "print('avant')\nif 1 < 2\n    print('oui')")
    expect(output).to_have_text("Le code a changé : relancez le programme.")
    press(page, "Exécuter")
    expect(output.locator(".error")).to_contain_text("Ligne 2 : if 1 < 2")
    expect(output.locator("pre")).to_have_count(0)

    write(page, "print('parti')\nwhile True:\n    k = 0\n    while k < 50:\n        k += 1")
    page.get_by_role("button", name="Exécuter").click()
    expect(output).to_contain_text("Ligne 2 : while True:")
    press(page, "Arrêter")
    expect(output).to_contain_text("Ligne 2 : while True:Arrêté à votre demande")

    write(page, INTEGERS)
    press(page, "Exécuter")
    expect(output.locator("pre")).to_have_text(f"87178291200 87178291200 {2**40} {3**30} [0 2 1]")
    expect(output.locator(".note")).to_contain_text("overflow")

    upload(page, "photo.py", b"\x89PNG\r\n")
    expect(page.get_by_role("alert")).to_contain_text("c'est une image")
    upload(page, "copie.txt", "print('été')\r\n".encode("cp1252"))
    assert code(page) == "print('été')\n"


def wheel(name, text):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(f"{name}.py", text)
        archive.writestr(f"{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
    return content.getvalue()


def test_a_dependency_that_fails_to_download_is_tried_again(page):
    """With an invented pandas, since the real one has no wheel for Pyodide on PyPI."""
    wheels = {"pandas": wheel("pandas", "from dates import N"), "dates": wheel("dates", "N = 42")}
    down = {"dates"}

    def lock(route):
        content = route.fetch().json()
        for name, data in wheels.items():
            content["packages"][name] = content["packages"]["numpy"] | {
                "name": name,
                "file_name": f"{name}-1-py3-none-any.whl",
                "sha256": hashlib.sha256(data).hexdigest(),
                "depends": ["dates"] if name == "pandas" else [],
                "imports": [name],
            }
        route.fulfill(json=content)

    def serve(route):
        name = route.request.url.rpartition("/")[2].partition("-")[0]
        return route.abort() if name in down else route.fulfill(body=wheels[name])

    page.context.route("**/pyodide-lock.json", lock)
    page.context.route("**/*-none-any.whl", serve)
    visit(page, "public/n_reines/")
    write(page, "import pandas\nprint(pandas.N)")
    press(page, "Exécuter")
    expect(page.locator("#output")).to_contain_text("pandas n'a pas pu être chargée")
    down.clear()
    press(page, "Exécuter")
    expect(page.locator("#output")).to_have_text("42")
