"""What a student does in the page. Importing this skips a module outside `make test-browser`."""

import os

import pytest

if not os.environ.get("GRADER_BROWSER"):
    reason = "the site in a browser needs Chromium and Node: run `make test-browser`"
    pytest.skip(reason, allow_module_level=True)

from playwright.sync_api import expect as expect


def visit(page, address):
    page.goto(address)
    expect(page.locator("#state")).to_have_text("Python est prêt")


def write(page, text):
    page.get_by_role("textbox", name="Éditeur").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def wait(page):
    expect(page.locator("#code")).to_have_attribute("aria-busy", "false")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    wait(page)


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})
    wait(page)


def download(page):
    page.get_by_text("Fichier", exact=True).click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Télécharger").click()
    return saved.value


def code(page):
    """All of it: the editor only draws the lines that are in view."""
    return download(page).path().read_text(encoding="utf-8")


def verdict(page, question):
    return page.locator(f"#verdicts [data-question={question}]")


def hand_in(page, name):
    page.get_by_role("button", name="Enregistrer ma copie").click()
    page.get_by_label("Nom et prénom").fill(name)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Enregistrer", exact=True).click()
    return saved.value
