"""What a teacher does in the app. Importing this skips a module outside `make test-browser`."""

from tests.site.browser.student import expect as expect


def settled(page):
    """Nothing is being saved, and no job runs."""
    expect(page.locator("body:not([aria-busy=true]) #progress[hidden]")).to_be_attached()


def step(page, name):
    page.get_by_role("navigation", name="Étapes").get_by_role("link", name=name).click()
    expect(page.locator(".steps [aria-current]")).to_contain_text(name)
    page.wait_for_load_state()


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()
    settled(getattr(within, "page", within))


def type_in(page, *typed):
    for key in typed:
        if key[0].isupper():
            page.keyboard.press(key)
        else:
            page.keyboard.type(key)


def keys(page, *typed):
    type_in(page, *typed)
    settled(page)


def card(page, text):
    return page.locator(".card").filter(has_text=text)


def download(page, gesture):
    with page.expect_download() as waited:
        gesture()
    return waited.value


def notice(page):
    return page.locator("#notice")
