"""A headless Chromium for the tests of pages."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import require_service


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    executable = require_service(next(filter(None, map(shutil.which, names)), None), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@contextmanager
def opened(browser, url, **options):
    """Fails if the page throws, or asks for anything that is not beside it."""
    trouble, home = [], url.rpartition("/")[0].partition("/inspector/")[0]
    with browser.new_context(**{"viewport": {"width": 1440, "height": 850}, **options}) as context:
        page = context.new_page()
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: request.url.startswith(home) or trouble.append(request.url))
        page.goto(url)
        yield page
    assert trouble == []
