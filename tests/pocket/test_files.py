import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.storage.format import HERE, thaw
from tests.support.pages import press
from tests.support.pocket import REV

# Its sheet opens only for a second tap, as when the file took too long after the first.
HOME_SCREEN_APP = """
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
        window.asked = !window.asked;
        if (asked) throw new DOMException("", "NotAllowedError");
        window.shared = [file.name, file.type, await file.text()];
    };
"""
REMOVE_EVERYTHING = """async () => {
    const page = async (at) => new DOMParser().parseFromString(await (await fetch(at)).text(), "text/html");
    for (const { dataset } of (await page("?saved")).querySelectorAll("[data-code]"))
        await fetch(`r/${dataset.code}/forget`, { method: "POST", body: "word=erase" });
    for (const { dataset } of [...(await page("dare/decks")).querySelectorAll("[data-deck]")].slice(1))
        await fetch(`api/dare/decks/${dataset.deck}`, { method: "DELETE" });
}"""


def test_decks_languages_and_files_all_work(host, chromium, tmp_path):
    phone = chromium(locale="de")
    page = phone.page
    phone.home(host.url)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#not-kept")).to_be_visible()
    page.locator("[data-speak]").select_option("en")
    press(page, "Play Dare!")
    phone.sees("[name=player]")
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
    room = page.url
    phone.begin(host.url, "after-dark")
    for step, button in (("private", "Save this game to a file"), ("rest", "Save games and decks")):
        press(page, "Menu") if step == "private" else phone.home(host.url)
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / step)
    assert b"after-dark" not in (tmp_path / "rest").read_bytes()

    page.add_init_script(HOME_SCREEN_APP)

    def shared(button):
        button.click()
        press(page, "Save the file")
        return phone.until("window.shared")

    phone.open(f"{host.url}dare/decks")
    name, kind, text = shared(page.locator("article", has_text="one").get_by_role("link").last)
    assert (name, kind, "Hüpf über die Brücke" in text) == ("one.csv", "text/csv", True)
    phone.run("""shared = null; document.querySelector("main").innerHTML =
        '<a href="data:image/png;base64,aGk=" download="daresay.png">A picture</a>'""")
    assert shared(page.get_by_text("A picture")) == ["daresay.png", "image/png", "hi"]
    phone.open(room)
    phone.move()
    rev = phone.run(REV)
    phone.home(host.url)
    assert re.fullmatch(r"daresay-pocket-[\d-]{10}\.sqlite3", shared(page.locator("#save-all"))[0])
    later = page.evaluate("fetch('api/saved', { method: 'POST' }).then((saved) => saved.bytes())")
    (tmp_path / "later").write_bytes(bytes(later))

    page.evaluate(REMOVE_EVERYTHING)
    (tmp_path / "junk").write_text("not a save " * 500)
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(100 * 1024 * 1024 + 1)
    thaw(HERE / "format-2", tmp_path)
    with closing(sqlite3.connect(tmp_path / "daresay.sqlite3")) as servers_own:
        servers_own.execute("PRAGMA journal_mode = WAL")
    for file, news in (
        ("junk", "not saved by Daresay"),
        ("daresay.sqlite3", "a backup from a computer"),
        ("huge", "larger than the limit of 100 MB"),
        ("rest", "Brought back: 1 game and 2 decks."),
        ("private", "Brought back: 1 game."),
        ("rest", "as in the file: 1 game and 2 decks."),
        ("later", "Last played in the file"),
    ):
        page.locator("#bring-back").set_input_files(tmp_path / file)
        expect(page.locator("#pocket-news")).to_contain_text(news)
    press(page, "Replace this device’s copy")
    expect(page.locator("#pocket-news")).to_contain_text("has been replaced")
    press(page, "Private game")
    expect(page.get_by_role("heading", name="This game is locked")).to_be_visible()
    phone.open(room)
    assert phone.until(REV) == rev
