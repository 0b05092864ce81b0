import gzip
import os
import shutil
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.storage.format import HERE, thaw
from tests.support.needs import need
from tests.support.pages import press
from tests.support.pocket import PIN, REV, StaticHost, phones
from tests.support.server import run

SHORT = {
    "truth-or-dare": "[name=turns][value='1']",
    "dare": "[data-sets][value='6']",
    "after-dark": "[value=quick]",
}
EVERYTHING_STORED = """(async () => {
    const answer = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
    const parts = [JSON.stringify([localStorage, sessionStorage, document.cookie])];
    for (const { name } of await indexedDB.databases()) {
        const database = await answer(indexedDB.open(name));
        parts.push(name, ...await answer(database.transaction("blocks").objectStore("blocks").getAll()));
        database.close();
    }
    for (const name of await caches.keys())
        parts.push(...(await (await caches.open(name)).keys()).map((key) => key.url));
    return new Blob(parts).text();
})()"""


def build(folder, *options, environment=os.environ):
    need(shutil.which("npm"), "npm")
    result = run("pocket", folder / "daresay", *options, environment=environment)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(site):
    running = StaticHost(site)
    yield running
    running.stop()


@pytest.fixture
def chromium(tmp_path):
    with phones("chromium", tmp_path / "profile") as switch_on:
        yield switch_on


def test_it_is_at_most_ten_megabytes_compressed(site):
    assert (
        sum(len(gzip.compress(file.read_bytes())) for file in site.rglob("*") if file.is_file()) <= 10_000_000
    )


@pytest.mark.parametrize("engine", ["chromium", "webkit"])
def test_with_the_server_gone_each_game_is_played_whole_resumed_after_a_kill_and_erased(
    host, site, tmp_path, engine
):
    with phones(engine, tmp_path / "profile") as switch_on:
        phone = switch_on()
        phone.home(host.url)
        host.stop()
        assert [path for path in host.asked if not (site / path.lstrip("/")).exists()] == []
        phone.home(host.url)
        for game in ("truth-or-dare", "dare"):
            phone.begin(host.url, game, SHORT[game])
            phone.play_until("[data-over]")

        phone.begin(host.url, "after-dark", SHORT["after-dark"])
        phone.play_until(".card .words")
        address, rev = phone.run("location.href"), phone.run(REV)
        phone.kill()
        phone = switch_on()
        phone.home(host.url)
        phone.tap(f"a[href$='{address[-5:]}']")
        phone.fill("#unlock [name=pin]", "1111")
        phone.tap("#unlock button")
        phone.until("document.querySelector('#unlock [role=alert]').textContent")
        phone.fill("#unlock [name=pin]", PIN)
        phone.tap("#unlock button")
        assert phone.until(REV) > rev
        phone.play_until("[data-over]")

        assert address[-5:] in phone.awaited(EVERYTHING_STORED)
        before = phone.awaited(EVERYTHING_STORED).count("Zephyrine")
        phone.tap("[aria-label=Menu]")
        phone.tap("[data-tool=erase]")
        phone.tap("[data-confirm]")
        phone.until("document.body.innerText.includes('has been erased')")
        stored = phone.awaited(EVERYTHING_STORED)
        assert [trace for trace in (address[-5:], 'after-dark"', "under-top") if trace in stored] == []
        assert stored.count("Zephyrine") < before  # the other two games have her too
        loaded = phone.run(
            "performance.getEntries().map((entry) => entry.name).filter((name) => name.includes('//'))"
        )
        assert [
            url for url in [*loaded, *getattr(phone, "requests", [])] if not url.startswith(host.url)
        ] == []


def test_two_tabs_share_one_game_and_a_move_that_cannot_be_stored_is_not_made(host, chromium):
    phone = chromium()
    phone.home(host.url)
    phone.begin(host.url, "dare")
    other = phone.context.new_page()
    other.goto(phone.page.url)
    phone.move()
    expect(other.locator("#inside")).to_have_attribute("data-rev", str(phone.run(REV)))
    (worker,) = phone.context.service_workers
    worker.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () {
            IDBObjectStore.prototype.put = put;
            this.transaction.abort();
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    rev, words = phone.run(REV), phone.page.locator(".words").inner_text()
    phone.tap("[data-action]")
    expect(phone.page.locator(".toast")).to_contain_text("could not be saved")
    assert phone.run(REV) == rev
    phone.move()
    phone.tap("[data-tool=undo]")
    expect(other.locator(".words")).to_have_text(words)


def test_the_download_shows_its_progress_and_a_tap_outlasts_a_stopped_worker(host, chromium):
    phone = chromium()
    phone.page.add_init_script("""
        window.shares = new Set();
        new MutationObserver(([{ target }]) => shares.add(target.value))
            .observe(document, { subtree: true, attributeFilter: ["value"] });
    """)
    phone.home(host.url)
    assert phone.run("[shares.size > 10, Math.max(...shares)]") == [True, 1]
    phone.begin(host.url, "dare")
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    phone.move()


def test_decks_languages_and_files_all_work(host, chromium, tmp_path):
    phone = chromium(locale="de")
    page = phone.page
    phone.home(host.url)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#not-kept")).to_be_visible()
    page.locator("[data-speak]").select_option("en")
    press(page, "Play Dare!")
    expect(page.get_by_text("How are you playing?")).to_have_count(0)
    for name, text in (
        ("one.csv", "kind;text;level\ndare;Hüpf über die Brücke;kids"),
        ("two.yaml", 'kids:\n  dares: [{text: Hop, picture: "\\U0001F438"}]'),
    ):
        page.goto(f"{host.url}dare/decks")
        press(page, "Paste or upload")
        (tmp_path / name).write_text(text, encoding="cp1252")
        page.locator("#file").set_input_files(tmp_path / name)
        press(page, "Import 1 card")
        expect(page.get_by_role("heading", name=name[:3])).to_be_visible()
    with page.expect_download() as download:
        page.locator("article", has=page.get_by_role("heading", name="one")).get_by_role(
            "link", name="Download"
        ).last.click()
    assert "Hüpf über die Brücke" in download.value.path().read_text(encoding="utf-8")
    phone.begin(host.url, "dare")
    phone.begin(host.url, "after-dark")
    for step, button in (("private", "Save this game to a file"), ("rest", "Save games and decks")):
        press(page, "Menu") if step == "private" else phone.home(host.url)
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / step)
    assert b"after-dark" not in (tmp_path / "rest").read_bytes()

    page.evaluate(
        "indexedDB.databases().then((all) => all.map(({ name }) => indexedDB.deleteDatabase(name)))"
    )
    phone.context.close()
    phone = chromium()
    phone.home(host.url)
    (tmp_path / "junk").write_text("not a save " * 500)
    for file, news in (
        ("junk", "not saved by Daresay"),
        ("rest", "1. Decks: 2."),
        ("private", "1. Decks: 0."),
        ("rest", "are: 3"),
    ):
        phone.page.locator("#bring-back").set_input_files(tmp_path / file)
        expect(phone.page.locator("#pocket-news")).to_contain_text(news)
    press(phone.page, "Private game")
    expect(phone.page.get_by_role("heading", name="This game is locked")).to_be_visible()


def test_a_new_version_takes_over_between_games_and_only_whole(site, tmp_path, chromium):
    served = shutil.copytree(site, tmp_path / "served")
    host, phone = StaticHost(served), chromium()
    phone.home(host.url)
    phone.begin(host.url, "dare")
    phone.move()
    room, rev = phone.page.url, phone.run(REV)
    build(served, "--family")
    (app,) = served.rglob("app.zip")
    whole = app.read_bytes()
    app.write_bytes(whole[:1000])
    home = phone.context.new_page()
    home.goto(host.url)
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
    home.reload()
    expect(home.get_by_text("After Dark")).to_have_count(0, timeout=60_000)
    host.stop()
    home.goto(room)
    expect(home.locator("#inside")).to_have_attribute("data-rev", str(rev + 1), timeout=60_000)
    assert not [
        path for path in served.rglob("*") if "after-dark" in path.as_posix().replace(str(served), "")
    ]


def test_saves_of_an_older_format_are_migrated_in_the_browser(host, chromium, tmp_path):
    room = thaw(HERE / "format-1", tmp_path)["dare/asking"]
    phone = chromium()
    phone.home(host.url)
    phone.page.evaluate(
        """async (bytes) => {
            const [{ name }] = await indexedDB.databases();
            const opening = indexedDB.open(name);
            const database = await new Promise((done) => opening.onsuccess = () => done(opening.result));
            const change = database.transaction("blocks", "readwrite");
            change.objectStore("blocks").clear();
            const file = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
            for (let at = 0; at < file.length; at += 4096)
                change.objectStore("blocks").put(file.slice(at, at + 4096), at);
            await new Promise((done) => change.oncomplete = done);
        }""",
        b64encode((tmp_path / "daresay.sqlite3").read_bytes()).decode(),
    )
    phone.context.close()
    phone = chromium()
    phone.open(f"{host.url}r/{room['code']}#token={room['acts']}")
    phone.move()
    assert (
        phone.awaited("indexedDB.databases().then((all) => all.length)") > 10
    )  # each private game now has its own


def test_it_says_what_to_install_and_overwrites_nobodys_files(tmp_path):
    result = run("pocket", tmp_path / "site", environment=os.environ | {"PATH": ""})
    assert (result.returncode, "Install Node.js" in result.stderr) == (1, True)
    (tmp_path / "worker.js").write_text("mine")
    assert "already holds other files" in run("pocket", tmp_path).stderr


def test_a_download_with_another_hash_is_not_used(tmp_path):
    fake = tmp_path / "npm"
    fake.write_text("#!/bin/sh\necho something else > pyodide-$(echo $3 | cut -d@ -f2).tgz\n")
    fake.chmod(0o755)
    result = run(
        "pocket", tmp_path / "site", environment=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    )
    assert ("is not the file that was expected" in result.stderr, (tmp_path / "site").exists()) == (
        True,
        False,
    )
