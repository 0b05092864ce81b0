"""The trials that need a real browser."""

import gzip
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch, new_page
from tests.support.pages import move, new_room
from tests.support.pocket import StaticHost, phones
from tests.support.server import run

TAPS = 100
# The browser reports no interaction that is quicker than this.
QUICKEST_REPORTED = 16

_WATCH_TAPS = f"""() => {{
    window.taps = {{}};
    new PerformanceObserver((list) => {{
        for (const {{ interactionId: id, duration }} of list.getEntries())
            if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
    }}).observe({{ type: "event", durationThreshold: {QUICKEST_REPORTED} }});
}}"""
_WATCH_MOVES = """() => {
    window.moves = [];
    let tapped;
    addEventListener("click", (event) => tapped = event.timeStamp, true);
    new MutationObserver(() => moves.push(new Event("now").timeStamp - tapped))
        .observe(document.getElementById("inside"), { attributeFilter: ["data-rev"] });
}"""


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def first_load(server):
    """Every byte, headers too, that a new phone fetches from scanning the code to seeing the board."""
    with sync_playwright() as playwright:
        page = new_page(launch(playwright))
        room = page.request.post(
            f"{server.url}/api/rooms", data={"game": "dare", "players": ["Ann", "Bo"], "start": True}
        ).json()
        fetched = []
        page.on("requestfinished", lambda request: fetched.append(request))
        page.goto(f"{server.url}/r/{room['code']}#token={room['token']}")
        page.wait_for_selector("[data-action]")
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in fetched]
        return {"kib": sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1024}


def tap_to_paint(server):
    """By the browser's own Event Timing, on a phone that shows the whole stage with all its animations."""
    with sync_playwright() as playwright:
        page, random = new_page(launch(playwright), still=False), Random(0)
        new_room(page, server.url, ["Ann", "Bo", "Cy", "Dee"], options={"target": 30})
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(_WATCH_TAPS)
        for _ in range(TAPS):
            move([page], random)
        page.wait_for_timeout(500)
        times = list(page.evaluate("taps").values())
    return {"ms": p95(times + [QUICKEST_REPORTED] * (TAPS - len(times)))}


def pocket():
    """A warm start is a newly started browser that has the files, and no server."""
    with tempfile.TemporaryDirectory() as scratch, phones("chromium", Path(scratch) / "profile") as switch_on:
        site = Path(scratch) / "site"
        run("pocket", site / "daresay").check_returncode()
        size = sum(len(gzip.compress(file.read_bytes())) for file in site.rglob("*") if file.is_file())
        host, phone = StaticHost(site), switch_on()
        phone.home(host.url)
        phone.context.close()
        host.stop()
        phone = switch_on()
        begun = time.perf_counter()
        phone.open(host.url)
        phone.tap(".tile .main")
        phone.fill("[name=player]", "Ann", "Bo")
        phone.tap(".go button")
        phone.move()
        phone.sees(".words")
        seconds = time.perf_counter() - begun
        phone.begin(host.url, "dare")
        phone.run(_WATCH_MOVES)
        phone.play_until("[data-over]")
        return {"mb": size / 1e6, "seconds": seconds, "ms": p95(phone.run("moves"))}
