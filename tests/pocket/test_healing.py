from playwright.sync_api import expect

from tests.support import launchers
from tests.support.pocket import EMPTY_CACHES, REV

WATCH_PROGRESS = """
    window.shares = new Set();
    new MutationObserver(([{ target }]) => shares.add(target.value))
        .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
LOSE = """async (ending) => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) if (key.url.endsWith(ending)) await cache.delete(key);
    }
}"""
DELETE_DATABASES = """indexedDB.databases().then((all) => Promise.all(all.map(
    ({ name }) => new Promise((done) => indexedDB.deleteDatabase(name).onsuccess = () => done(0)),
)))"""


def test_it_goes_on_after_a_stopped_worker_and_fetches_again_whatever_is_lost(host, site, chromium):
    phone = chromium()
    page = phone.page
    page.add_init_script(WATCH_PROGRESS)
    host.slow, host.stalls = "app.zip", True
    page.goto(host.url)
    (wasm,) = site.rglob("*.wasm")
    phone.until(f"caches.match('/{wasm.relative_to(site).as_posix()}').then(Boolean)")
    phone.until("shares.size > 10")
    phone.stop_worker()
    host.slow = None
    phone.sees("#pocket-tools")
    assert phone.run("Math.max(...shares)") == 1
    assert sum(path.endswith(".wasm") for path in host.asked) == 1
    page.locator("[data-speak]").select_option("es")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert page.evaluate("fetch('blog/new').then(({ status }) => status)") == 404
    assert "/daresay/blog/new" in host.asked
    phone.begin(host.url, "dare")

    # With no network, a picture is not missed, and the browser's own cache may still have a script.
    host.is_down = True
    page.evaluate(LOSE, "room.js")
    phone.open(page.url)
    phone.move()
    phone.empty_http_cache()
    page.evaluate(LOSE, ".png")
    phone.open(page.url)
    phone.move()

    # A game that is open goes on, and saves itself whole again, until the browser stops the worker.
    phone.awaited(EMPTY_CACHES)
    phone.awaited(DELETE_DATABASES)
    phone.move()
    rev = phone.run(REV)
    phone.stop_worker()
    phone.tap_if_there("[data-action]")  # or the page has found out for itself
    expect(page.locator("#stuck")).to_be_visible()
    page.goto(host.url)
    expect(page.locator("#stuck")).to_contain_text("No se")
    host.is_down = False  # of which the browser says nothing
    phone.tap("#saved a")
    assert phone.until(REV) == rev
    expect(page.locator("html")).to_have_attribute("lang", "es")

    host.is_down = True
    phone.empty_http_cache()
    phone.open(page.url)
    phone.until(REV)
    phone.stop_worker()
    phone.move()


def test_firefox_finishes_a_download_that_outlasts_its_limit_for_a_worker(host, tmp_path):
    limits = {f"dom.serviceWorkers.{limit}_timeout": 4000 for limit in ("idle", "idle_extended")}
    host.slow = "app.zip"
    with launchers.firefox(tmp_path, tmp_path / "log", still=True, **limits) as firefox:
        firefox.navigate(host.url)
        firefox.timeout.implicit = 60
        firefox.find_element("css selector", "#installed:not([hidden]), #try-again:not([hidden])")
        assert firefox.execute_script("return Boolean(navigator.serviceWorker.controller)")
    assert sum(path.endswith("app.zip") for path in host.asked) == 1
