import pytest
from playwright.sync_api import expect

from daresay import locales
from tests.support.pages import join, new_room, play_to_the_end, play_until, press, words_on


def spoken(language, sentence):
    return locales.language(language).translations.gettext(sentence)


def join_in(language, device, address, name):
    page = device(locale=language)
    page.goto(address)
    page.get_by_label(spoken(language, "Your name")).fill(name)
    press(page, spoken(language, "Join the game"))
    return page


@pytest.mark.parametrize(
    ("game", "options"),
    [("dare", {"target": 4}), ("truth-or-dare", {"turns": 2}), ("after-dark", {"pace": "quick"})],
)
def test_a_whole_game_on_three_devices_in_three_languages(device, server, game, options):
    host = device(locale="de-DE")
    address = new_room(
        host, server.url, ["Ann"], game=game, options=options | {"language": "de"}, start=False
    )
    pages = [host, join_in("es-MX", device, address, "Bo")]
    if game == "after-dark":  # it takes two people and no TV, so the third device is another of Ann's
        host.locator("[data-action^=let-in]").click()
        pages.append(device(locale="en-US"))
        pages[2].goto(f"{address}#token={host.token}")
    else:
        pages.append(join(device(locale="en-US"), address, "Cy"))
    for page in pages:
        expect(page.locator(".gathering bdi")).to_have_count(2 if game == "after-dark" else 3)
    play_until(pages, lambda: all(page.locator(".words").count() for page in pages))
    assert {page.locator(".words").get_attribute("lang") for page in pages} == {"de"}
    play_to_the_end(pages)
    for page, language in zip(pages, ("de", "es", "en"), strict=False):
        if not page.locator("[data-tool=rematch]").count():  # a guest has it in the menu
            press(page, spoken(language, "Menu"))
        expect(page.locator("[data-tool=rematch]")).to_have_text(spoken(language, "Play again"))


def test_the_switch_outranks_the_browser_on_every_page_and_keeps_a_seat(device, server):
    page = device(locale="es")
    page.goto(server.url)
    page.locator("[data-speak]").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.goto(f"{server.url}/dare/new")
    expect(page.locator("[name=language]")).to_have_value("de")
    new_room(page, server.url, ["Ann", "Bo"])
    press(page, spoken("de", "Menu"))
    page.locator("dialog [data-speak]").select_option("en")
    expect(page.get_by_role("button", name="Roll the die")).to_be_visible()


def test_a_first_load_holds_no_other_language(device, server):
    for language, other in (("de", "es"), ("es", "de"), ("en", "de")):
        page, responses = device(locale=language), []
        page.on("response", lambda response, all=responses: all.append(response))
        new_room(page, server.url, ["Ann", "Bo"])
        loaded = b"".join(response.body() for response in responses).decode(errors="ignore")
        for sentence in ("Your name", "Show the board", "Sound"):
            assert spoken(language, sentence) in words_on(page) + loaded
        assert not [s for s in ("Join the game", "Show the board") if spoken(other, s) in loaded]


def test_the_voice_follows_the_card_and_not_the_page(device, server):
    page = device(locale="de")
    page.add_init_script("""
        window.said = [];
        window.SpeechSynthesisUtterance = class {};
        speechSynthesis.getVoices = () =>
            ["en-GB", "de-DE", "es_MX"].map((lang) => ({ lang, localService: true }));
        speechSynthesis.speak = (words) => words.volume === 0 || said.push(words.voice.lang);
    """)
    new_room(page, server.url, ["Ann", "Bo"], options={"language": "es"})
    play_until([page], lambda: page.evaluate("said.length"))
    assert page.evaluate("said") == ["es_MX"]
