from base64 import b64encode

from playwright.sync_api import expect

from tests.storage.format import HERE, thaw
from tests.support.pages import press
from tests.support.pocket import REV

STORE_FILE = """async ([path, bytes]) => {
    const opening = indexedDB.open(`daresay /daresay/ file /data/${path}`);
    opening.onupgradeneeded = () => {
        const blocks = opening.result.createObjectStore("blocks");
        const file = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
        for (let at = 0; at < file.length; at += 4096) blocks.put(file.slice(at, at + 4096), at);
    };
    await new Promise((done) => opening.onsuccess = done);
    opening.result.close();
}"""
FAIL_WRITES = """([name, times]) => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
        if (!--times) IDBObjectStore.prototype.put = put;
        this.transaction.abort();
        throw new DOMException("", name);
    };
}"""
FAIL_READS = """([name, part]) => {
    self.getAll ??= IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function () {
        if (this.transaction.db.name.includes(part)) throw new DOMException("", name);
        return getAll.call(this);
    };
}"""
# So that no toast goes before it is read, and no tap is sent again because its answer was slow.
NO_HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (then, delay) => wait(then, delay > 2000 ? 60_000 : delay);
}"""
DATABASES = "indexedDB.databases().then((all) => all.map(({ name }) => name).join())"


def test_two_tabs_share_one_game_and_a_move_that_cannot_be_stored_is_not_made(host, chromium):
    phone = chromium()
    phone.home(host.url)
    phone.page.add_init_script(NO_HURRY)
    phone.begin(host.url, "dare")
    other = phone.context.new_page()
    other.goto(phone.page.url)
    phone.move()
    expect(other.locator("#inside")).to_have_attribute("data-rev", str(phone.run(REV)))
    (worker,) = phone.context.service_workers
    rev = phone.run(REV)
    for error, times, advice in (
        ("QuotaExceededError", 1, "no space"),
        ("UnknownError", 2, "storage failed"),
    ):
        worker.evaluate(FAIL_WRITES, [error, times])
        phone.tap("[data-action]")
        expect(phone.page.locator(".toast")).to_contain_text(f"could not be saved ({error})")
        expect(phone.page.locator(".toast")).to_contain_text(advice)
        assert phone.run(REV) == rev
    worker.evaluate(FAIL_WRITES, ["InvalidStateError", 1])  # a closed connection is opened again
    phone.move()
    phone.tap("[data-tool=undo]")
    expect(other.locator("#inside")).to_have_attribute("data-rev", str(rev + 2))
    expect(other.locator("#history")).to_contain_text("took back a move")


def test_older_saves_are_migrated_and_those_that_cannot_be_read_can_be_erased(host, chromium, tmp_path):
    room = thaw(HERE / "format-1", tmp_path)["dare/asking"]
    saves = (tmp_path / "daresay.sqlite3").read_bytes()
    phone = chromium()
    page = phone.page
    phone.open(f"{host.url}404.html")
    for path, body in (("daresay", saves), ("private/BBBBB", b"junk" * 1024), ("private/CCCCC", saves)):
        page.evaluate(STORE_FILE, [f"{path}.sqlite3", b64encode(body).decode()])
    with phone.context.expect_event("serviceworker") as started:
        phone.awaited("navigator.serviceWorker.register('worker.js', { type: 'module' }).then(() => 0)")
    phone.until("navigator.serviceWorker.controller && 1")

    started.value.evaluate(FAIL_READS, ["UnknownError", "daresay.sqlite3"])
    page.goto(f"{host.url}dare/new")
    expect(page.locator("#pocket-problem")).to_contain_text("saved games (UnknownError)")
    started.value.evaluate(FAIL_READS, ["NotReadableError", "CCCCC"])
    phone.home(host.url)
    for code in ("BBBBB", "CCCCC"):
        assert code in phone.awaited(DATABASES)
        phone.open(f"{host.url}r/{code}")
        press(page, "Erase it")
        phone.sees("#pocket-tools")
        assert code not in phone.awaited(DATABASES)

    phone.open(f"{host.url}r/{room['code']}#token={room['acts']}")
    phone.move()
    assert phone.awaited(DATABASES).count("/private/") > 10  # each private game now has its own

    phone.open(f"{host.url}404.html")
    phone.stop_worker()
    phone.awaited(
        "new Promise((done) => indexedDB.deleteDatabase('daresay /daresay/ file /data/daresay.sqlite3')"
        ".onsuccess = () => done(0))"
    )
    page.evaluate(STORE_FILE, ["daresay.sqlite3", b64encode(b"junk" * 1024).decode()])
    phone.open(host.url)
    phone.tap("#damaged:not([hidden]) button")
    expect(page.locator("#pocket-news")).to_contain_text("set aside")
    assert phone.awaited(DATABASES).count("/private/") > 10
    assert "damaged-001" in phone.awaited(DATABASES)
