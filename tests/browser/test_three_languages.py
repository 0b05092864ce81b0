import pytest
from playwright.sync_api import expect

from daresay import locales
from tests.browser.test_for_everyone import PAGES
from tests.support.chromium import SMALL_PHONE, TV
from tests.support.moments import MOMENTS, make_moments
from tests.support.pages import join, new_room, play_to_the_end, play_until, press, words_on
from tests.support.server import Server

# Our own words that spill out of their box, are cut off by it, or are broken with no hyphen.
CLIPPED = """() => {
    const found = [];
    const exempt = ".unseen, .wordless, .stop small, svg, select, bdi, .strip, .now, .task, .reminder";
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const [text, owner] = [texts.currentNode, texts.currentNode.parentElement];
        if (!owner.checkVisibility({ visibilityProperty: true }) || owner.closest(exempt)) continue;
        const box = (owner.closest(".button, .choice, li, .card") ?? document.body).getBoundingClientRect();
        for (const word of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const pieces = [...range.getClientRects()];
            const isBroken = pieces.length > 1 && getComputedStyle(owner).hyphens !== "auto";
            const right = Math.min(box.right, innerWidth);
            const spills = pieces.some((at) => at.left < box.left - 1 || at.right > right + 1);
            if (isBroken || spills) found.push(word[0]);
        }
    }
    for (const card of document.querySelectorAll(".words"))
        if (card.scrollHeight > card.clientHeight + 2) found.push(card.textContent);
    return found;
}"""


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


@pytest.fixture(scope="module")
def in_german(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moments")
    rooms = make_moments(folder, language="de")
    with Server(folder) as server:
        yield server.url, rooms


@pytest.mark.parametrize("moment", MOMENTS)
def test_no_german_is_clipped_in_any_phase_on_a_small_phone(in_german, device, moment):
    url, room = in_german[0], in_german[1][moment]
    page = device(SMALL_PHONE, locale="de")
    page.goto(f"{url}/r/{room['code']}#token={room['acts']}")
    page.wait_for_selector("#inside[data-rev]")
    page.evaluate("document.fonts.ready")
    assert page.evaluate(CLIPPED) == []
    for control in page.locator("[data-action]:not([data-action^=set-limits])").all()[:4]:
        expect(control).to_be_in_viewport(ratio=1)
    if not moment.startswith("after-dark"):
        device(TV).goto(f"{url}/r/{room['code']}#token={room['tokens'][-1]}")
        expect(page.locator("#inside")).to_have_attribute("data-role", "controller")
        assert page.evaluate(CLIPPED) == []


def test_nor_on_any_page(device, server):
    page, clipped = device(SMALL_PHONE, locale="de"), {}
    for path in (path for path in PAGES if "box" not in path):
        page.goto(f"{server.url}/{path}")
        page.evaluate(
            "for (const each of document.querySelectorAll('details')) each.open = true; document.fonts.ready"
        )
        expect(page.locator("[data-speak]")).to_be_visible()
        if found := page.evaluate(CLIPPED):
            clipped[path] = found
    assert clipped == {}
