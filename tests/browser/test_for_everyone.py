import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE, TV
from tests.support.moments import MOMENTS, make_moments
from tests.support.pages import new_room, play_until, press, rev, skip_the_wait
from tests.support.server import Server

# Preloading would add inline styles, which the pages forbid.
WCAG_AA = {"preload": False, "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
PAGES = ["", "dare/new", "dare/rules", "dare/decks", "dare/print", "dare/box?size=small"]
PAGES += ["after-dark/new", "after-dark/rules", "after-dark/decks"]
PAGES += ["truth-or-dare/new", "truth-or-dare/rules", "truth-or-dare/decks", "dare/cards"]

TOO_SMALL = """() => [...document.querySelectorAll("a, button, summary, input, select")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.closest("label") ?? control)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moments")
    rooms = make_moments(folder)

    def address(moment, *, tv=False):
        room = rooms[moment]
        return f"{server.url}/r/{room['code']}#token={room['tokens'][-1] if tv else room['acts']}"

    with Server(folder) as server:
        yield address


def check(page):
    results = Axe().run(page, options=WCAG_AA)
    assert not results.violations_count, results.generate_report()
    assert page.evaluate(TOO_SMALL) == []
    assert not page.evaluate(SIDEWAYS)


def check_with_double_text(page):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not page.evaluate(SIDEWAYS)
    for control in page.locator("[data-action]").all()[:4]:
        control.click(trial=True)


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_phase_on_a_small_phone_and_a_big_screen(saved, device, moment):
    phone, big = device(SMALL_PHONE), device(TV)
    for page in (phone, big):
        page.goto(saved(moment, tv=page is big and not moment.startswith("after-dark")))
        expect(page.locator("#inside")).to_be_visible()
        check(page)
    # The limits are confirmed only after scrolling past them all.
    for control in phone.locator("[data-action]:not([data-action^=set-limits])").all()[:4]:
        expect(control).to_be_in_viewport(ratio=1)
    assert phone.evaluate(
        "[...document.querySelectorAll('.words')].every((w) => w.scrollHeight <= w.clientHeight + 2)"
    )
    check_with_double_text(phone)


@pytest.mark.parametrize("moment", ["dare/asking", "after-dark/truth"])
def test_the_menu(saved, device, moment):
    page = device(SMALL_PHONE)
    page.goto(saved(moment))
    press(page, "Menu")
    check(page)


@pytest.mark.parametrize("path", PAGES)
def test_every_page(device, server, path):
    page = device(TV if "box" in path else SMALL_PHONE)
    page.goto(f"{server.url}/{path}")
    for summary in page.locator("summary:visible").all():
        summary.click()
    check(page)
    check_with_double_text(page)


def test_the_door(device, server):
    page = device(SMALL_PHONE)
    page.goto(new_room(device(), server.url, ["Ann", "Bo"]))
    expect(page.get_by_label("Your name")).to_be_focused()
    check(page)


@pytest.mark.parametrize(("game", "options"), [("dare", {"target": 3}), ("after-dark", {"pace": "quick"})])
def test_a_whole_game_by_keyboard_alone_with_turns_and_results_announced(device, server, game, options):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game=game, options=options)
    while not page.locator("[data-over]").count():
        before = rev(page)
        skip_the_wait(page)
        expect(page.locator("#actions :focus")).to_have_count(1)
        page.keyboard.press("Enter")
        if page.locator("dialog").count():
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        page.wait_for_selector(f"[data-rev='{before + 1}']")
        expect(page.get_by_role("log")).to_contain_text(page.locator("#prompt").text_content())
    expect(page.get_by_role("log")).to_contain_text("won the game" if game == "dare" else "The game is over")


@pytest.mark.parametrize("still", [True, False])
def test_nothing_moves_for_those_who_ask_for_stillness_and_a_touch_skips_the_show(device, server, still):
    page = device(still=still)
    new_room(page, server.url, ["Ann", "Bo"])
    moving = "document.getAnimations().some((animation) => animation.effect.getComputedTiming().duration > 0)"
    before = rev(page)
    play_until([page], lambda: rev(page) > before)
    assert page.evaluate(moving) != still
    page.locator("#stage").dispatch_event("pointerdown")
    expect(page.locator("[data-action]").first).to_be_visible()
