import pytest

from tests.support.pocket import PIN, REV, phones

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
        phone.begin(host.url, "truth-or-dare", "[name=turns][value='1']")
        phone.play_until("[data-over]")
        phone.begin(host.url, "dare", target="3")
        phone.play_until("[data-over]")

        phone.begin(host.url, "after-dark", "[name=pace][value=quick]", "[name=length][value=short]")
        phone.play_until(".card .words")
        address, rev = phone.run("location.href"), phone.run(REV)
        phone.kill()
        phone, asked = switch_on(), []
        if engine == "chromium":
            phone.context.on("request", lambda request: asked.append(request.url))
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
        assert [url for url in [*loaded, *asked] if not url.startswith(host.url)] == []
