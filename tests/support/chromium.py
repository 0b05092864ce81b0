"""Finding a browser, and opening pages that note every console error."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
TABLET = {"width": 1024, "height": 768}
TV = {"width": 1920, "height": 1080}

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def launch(playwright):
    """Chromium or Chrome: the one in DARESAY_CHROMIUM, on the PATH, Playwright's own, or the system's."""
    # The shell opens a page for a third of the work, since it draws no window around it.
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    )
    paths = [
        os.environ.get("DARESAY_CHROMIUM"),
        *map(shutil.which, names),
        playwright.chromium.executable_path,
    ]
    if found := next((path for path in paths if path and Path(path).exists()), None):
        return playwright.chromium.launch(executable_path=found, args=QUIET)
    try:
        return playwright.chromium.launch(channel="chrome", args=QUIET)
    except Error:
        return None


def new_page(browser, size=PHONE, *, still=True, **settings):
    """A page in a browser of its own. `page.errors` collects what went wrong in it."""
    context = browser.new_context(
        viewport=size, reduced_motion="reduce" if still else "no-preference", **settings
    )
    page = context.new_page()
    page.set_default_timeout(15_000)
    page.errors = []
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    return page


if __name__ == "__main__":
    with sync_playwright() as playwright:
        raise SystemExit(launch(playwright) is None)
