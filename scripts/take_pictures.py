"""Screenshots of real games, and the icon in the sizes that phones want."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import PHONE, TV, launch, new_page
from tests.support.moments import MOMENTS, Moment, make_moments
from tests.support.server import Server

PICTURES = Path("docs/pictures")
ICONS = Path("src/daresay/web/icons")
ADDRESS = "http://192.168.1.20:8642"  # only shown, as a home network's would be


def is_well_under_way(game):
    players = game.get("players", ())
    spread = len({player["square"] for player in players if player["square"] > 12}) == len(players)
    return game["phase"] == "rolling" and spread and any(player["activity"] for player in players)


SHOTS = {
    "tv": Moment("dare", is_well_under_way, {"chips": 2}),
    "phone": MOMENTS["dare/asking"],
    "after-dark": MOMENTS["after-dark/chosen"],
}


def open_as(browser, server, room, token, size):
    page = new_page(browser, size)
    page.goto(f"{server.url}/r/{room['code']}#token={token}")
    page.locator("#prompt").click()
    return page


def main():
    with tempfile.TemporaryDirectory() as folder:
        rooms = make_moments(Path(folder), names=("Ada", "Bo", "Cleo", "Dev", "Emi"), only=SHOTS)
        with Server(folder, "--public-url", ADDRESS) as server, sync_playwright() as playwright:
            browser = launch(playwright)
            for name, room in rooms.items():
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
