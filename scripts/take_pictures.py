"""Screenshots of real games, and the icon in the sizes that phones want."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import PHONE, TV, launch, new_page
from tests.support.moments import make_moments
from tests.support.server import Server

PICTURES = Path("docs/pictures")
ICONS = Path("src/daresay/web/icons")
SHOTS = {"tv": "dare/rolling", "phone": "dare/asking", "after-dark": "after-dark/chosen"}


def open_as(browser, server, room, token, size):
    page = new_page(browser, size)
    page.goto(f"{server.url}/r/{room['code']}#token={token}")
    page.locator("#prompt").click()
    return page


def main():
    with tempfile.TemporaryDirectory() as folder:
        rooms = make_moments(Path(folder), names=("Ada", "Bo", "Cleo", "Dev", "Emi"), only=SHOTS.values())
        with Server(folder) as server, sync_playwright() as playwright:
            browser = launch(playwright)
            for name, moment in SHOTS.items():
                room = rooms[moment]
                shown = room["tokens"][-1] if name == "tv" else room["acts"]
                for token in set(room["tokens"]) - {shown}:
                    open_as(browser, server, room, token, PHONE)
                page = open_as(browser, server, room, shown, TV if name == "tv" else PHONE)
                page.screenshot(path=PICTURES / f"{name}.png")
            for size in (192, 512):
                page = new_page(browser, {"width": size, "height": size})
                page.goto((ICONS / "icon.svg").absolute().as_uri())
                page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
