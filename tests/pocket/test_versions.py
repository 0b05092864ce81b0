import shutil

from playwright.sync_api import expect

from tests.support.pocket import EMPTY_CACHES, REV, StaticHost, build


def test_a_new_version_takes_over_between_games_and_only_whole_or_when_the_old_one_is_lost(
    site, tmp_path, chromium
):
    served = shutil.copytree(site, tmp_path / "served")
    host, phone = StaticHost(served), chromium()
    phone.home(host.url)
    phone.awaited("caches.open('daresay /other/ version 1')")
    phone.begin(host.url, "dare")
    phone.move()
    room, rev = phone.page.url, phone.run(REV)
    build(served, "--family")
    (app,) = served.rglob("app.zip")
    whole = app.read_bytes()
    app.write_bytes(whole[:1000])
    home = phone.context.new_page()
    home.goto(host.url)
    home.evaluate(
        "void navigator.serviceWorker.addEventListener('message', ({ data }) => window.told = data)"
    )
    outcome = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise((later) => setTimeout(later, 50));
        return Boolean(registration.waiting);
    }"""
    assert not home.evaluate(outcome)
    app.write_bytes(whole)
    assert home.evaluate(outcome)
    phone.move()
    expect(home.get_by_text("After Dark")).to_be_visible()

    phone.page.close()
    phone.page = home
    try:
        expect(home.get_by_text("After Dark")).to_have_count(0, timeout=20_000)
    except AssertionError:
        # A stray request woke the old worker. Chromium would stop it once idle, but not under a debugger.
        assert home.evaluate("told.takingOver")
        phone.stop_worker()
        expect(home.get_by_text("After Dark")).to_have_count(0)
    phone.sees("#pocket-tools")

    # As when a page of the old version was on its way.
    (script,) = site.rglob("room.js")
    with home.expect_navigation():
        home.evaluate(
            "(address) => void import(address).catch(() => 0)", f"/{script.relative_to(site).as_posix()}"
        )
    phone.sees("#pocket-tools")
    host.is_down = True
    home.goto(room)
    expect(home.locator("#inside")).to_have_attribute("data-rev", str(rev + 1))
    assert not [
        path for path in served.rglob("*") if "after-dark" in path.as_posix().replace(str(served), "")
    ]
    assert "daresay /other/ version 1" in home.evaluate("caches.keys()")

    shutil.rmtree(served / "daresay")
    shutil.copytree(site / "daresay", served / "daresay")
    host.is_down = False
    phone.awaited(EMPTY_CACHES)
    phone.empty_http_cache()
    home.goto(host.url)
    expect(home.get_by_text("After Dark")).to_be_visible()
    host.stop()
