import contextlib
from urllib.parse import urlsplit

import pytest

from grader.app.server import serving
from tests.support import PATIENCE


@pytest.fixture
def open_app(chromium):
    """A tab on a course. It must meet no script error, and ask no other host anything."""
    errors, asked = [], []
    with contextlib.ExitStack() as stack:

        def open(course, path="", width=1280):
            link = stack.enter_context(serving(course)).link
            context = chromium.new_context(
                base_url=link,
                viewport={"width": width, "height": 800},
                permissions=["clipboard-read", "clipboard-write"],
            )
            stack.callback(context.close)
            context.set_default_timeout(PATIENCE)
            context.on("request", lambda request: asked.append(urlsplit(request.url)))
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.accept()))
            page = context.new_page()
            page.goto(link + path)
            return page

        yield open
    assert errors == []
    assert {url.hostname for url in asked if url.scheme.startswith("http")} == {"127.0.0.1"}
