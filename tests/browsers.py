"""Chromium, for the tests of the page and of the npm package."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SCREENS = {"phone": (390, 844), "desktop": (1280, 800)}
# The shell is Chromium without a window to build for each context, so it is much the quickest.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser(missing):
    with sync_playwright() as playwright:
        names = filter(None, (os.environ.get("CHROMIUM"), *BROWSERS))
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            missing("NO BROWSER: install Chromium, or name it in $CHROMIUM, to test the page")
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a context of its own. Any uncaught error in one fails the test."""
    contexts, errors = [], []

    def open_page(screen="phone", **options):
        width, height = SCREENS.get(screen, screen)
        viewport = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=viewport, has_touch=width < 600, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
