"""A tap means what the player saw. Each page's clock stands still, so that "too soon" is certain."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.moments import make_moments
from tests.support.pages import join, new_room, play_until, press, rev
from tests.support.server import Server

READING = 900
INPUTS = ["finger", "mouse", "key"]


@pytest.fixture
def phone(device):
    def open_one():
        page = device(has_touch=True)
        page.clock.install()
        return page

    return open_one


@pytest.fixture
def phones_at(phone, tmp_path):
    """Every player's phone at a saved moment, the host's first."""
    pages = []
    with ExitStack() as stack:

        def open_all(moment, names=("Ann", "Bo", "Cy")):
            with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop
                room = thread.submit(make_moments, tmp_path, names=names, only=[moment]).result()[moment]
            server = stack.enter_context(Server(tmp_path))
            for token in room["tokens"][: len(names)]:
                pages.append(phone())
                pages[-1].goto(f"{server.url}/r/{room['code']}#token={token}")
                pages[-1].wait_for_selector("#inside[data-rev]")
            stop_the_clocks(*pages)
            return pages

        yield open_all
        for page in pages:
            page.goto("about:blank")


def stop_the_clocks(*pages):
    for page in pages:
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1.5)
        page.clock.run_for(READING)


def having(pages, selector):
    return [page for page in pages if page.locator(selector).count()]


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, selector, by="finger"):
    """As a person does, who does not wait for a control to be ready."""
    if by == "key":
        page.locator(selector).first.press("Enter")
    else:
        (page.touchscreen.tap if by == "finger" else page.mouse.click)(*middle(page, selector))


def play(page, selector, *watchers, by="finger"):
    """A tap that must count."""
    after = rev(page) + 1
    tap(page, selector, by)
    for each in (page, *watchers):
        each.wait_for_selector(f"[data-rev='{after}']")


def saved_rev(page):
    page.reload()
    return rev(page)


THROW_OUT = "[data-tool=throw-out]"


@pytest.mark.parametrize("by", INPUTS)
def test_two_phones_that_throw_out_a_card_together_throw_out_one(phones_at, by):
    first, second = having(phones_at("dare/daring"), THROW_OUT)
    play(first, THROW_OUT, second)
    second.clock.run_for(300)
    tap(second, THROW_OUT, by)
    expect(second.locator(THROW_OUT)).to_be_disabled()
    second.clock.run_for(READING)
    assert rev(second) == rev(first)
    play(second, THROW_OUT, by=by)


@pytest.mark.parametrize("by", INPUTS)
def test_one_phone_that_throws_out_twice_throws_out_one(phones_at, by):
    page = having(phones_at("dare/daring"), THROW_OUT)[0]
    before = rev(page)
    play(page, THROW_OUT, by=by)
    page.clock.run_for(500)
    tap(page, THROW_OUT, by)
    assert saved_rev(page) == before + 1


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_press_that_began_too_soon_does_not_count_when_it_ends(phones_at, by):
    first, second = having(phones_at("dare/daring"), THROW_OUT)
    play(first, THROW_OUT, second)
    before = rev(second)
    second.mouse.move(*middle(second, THROW_OUT))
    second.locator(THROW_OUT).focus()
    second.mouse.down() if by == "mouse" else second.keyboard.down("Space")
    second.clock.run_for(READING)
    expect(second.locator(THROW_OUT)).to_be_focused()
    second.mouse.up() if by == "mouse" else second.keyboard.up("Space")
    assert saved_rev(second) == before


def test_an_open_vote_is_not_held_back_by_other_votes_but_undo_is(phones_at):
    pages = phones_at("dare/daring", names=("Ann", "Bo", "Cy", "Dee"))
    play(having(pages, "[data-action=attempt]")[0], "[data-action=attempt]", *pages)
    stop_the_clocks(*pages)
    *_, second, first = having(pages, "[data-action='vote:true']")
    play(first, "[data-action='vote:true']", *pages)
    assert pages[0].locator("[data-tool=undo]").is_disabled()
    play(second, "[data-action='vote:false']")


def test_a_late_tap_does_not_wipe_the_end_screen(phones_at):
    host, guest, _ = phones_at("dare/daring")
    press(host, "Menu")
    host.clock.run_for(READING)
    press(host, "End the game")
    host.clock.run_for(READING)
    play(host, "[data-confirm]", guest, by="key")
    ended = rev(host)
    for offer in ("rematch", "end-night"):
        host.clock.run_for(READING)
        tap(host, f"[data-tool={offer}]")
    host.clock.run_for(2 * READING)
    assert saved_rev(host) == ended
    play(host, "[data-tool=rematch]")


def test_a_confirmation_and_the_menu_wait_after_a_new_decision(phones_at):
    host, *guests = phones_at("dare/daring")
    press(host, "Menu")
    host.clock.run_for(READING)
    press(host, "End the game")
    play(having(guests, THROW_OUT)[0], THROW_OUT, host)
    assert host.locator("[data-tool=call-off]").is_disabled()
    tap(host, "[data-confirm]")
    host.clock.run_for(READING)
    play(host, "[data-confirm]")


def test_a_confirmation_closes_when_its_move_has_gone(phones_at):
    pages = phones_at("after-dark/short", names=("Ann", "Bo"))
    [poor] = having(pages, "[data-action=lose]")
    [partner] = [page for page in pages if page is not poor]
    tap(poor, "[data-action=lose]")
    expect(poor.locator("[data-confirm]")).to_be_visible()
    play(partner, "[data-tool=stop]", poor)
    expect(poor.locator("[data-confirm]")).to_have_count(0)


def test_stop_is_never_held_back_and_never_moves(phones_at):
    pages = phones_at("after-dark/truth", names=("Ann", "Bo"))
    place = middle(pages[1], "[data-tool=stop]")
    expect(pages[1].locator("[data-tool=ask-undo]")).to_be_visible()
    play(pages[0], "[data-tool=ask-undo]", pages[1])
    expect(pages[1].locator("[data-tool=ask-undo]")).to_have_count(0)
    assert middle(pages[1], "[data-tool=stop]") == place
    play(pages[1], "[data-tool=stop]")


def test_a_knock_that_slides_into_the_place_of_another_is_not_answered_by_mistake(phone, server):
    host = phone()
    room = new_room(host, server.url, ["Ann", "Bo"])
    stop_the_clocks(host)
    guests = [join(phone(), room, name) for name in ("Cy", "Dee")]
    asks = host.locator("#asks button")
    expect(asks).to_have_count(4)
    assert [ask.is_disabled() for ask in asks.all()] == [True] * 4
    host.clock.run_for(READING)
    play(host, "#asks button", by="mouse")
    tap(host, "#asks button", "mouse")
    assert saved_rev(host) == rev(guests[0])
    expect(guests[1].get_by_text("You have knocked")).to_be_visible()


def test_the_die_on_the_board_waits_as_its_button_does(phones_at):
    pages = phones_at("dare/taking-on", names=("Ann", "Bo"))
    [mover] = having(pages, "[data-action=take-on]")
    [next_up] = [page for page in pages if page is not mover]
    play(mover, "[data-action=take-on]", next_up)
    tap(next_up, ".die")
    next_up.clock.run_for(READING)
    assert rev(next_up) == rev(mover)
    play(next_up, ".die")


def again(page, place, by):
    """The second half of a double tap, which is aimed at nothing."""
    if by == "key":
        page.keyboard.press("Enter")
    else:
        (page.touchscreen.tap if by == "finger" else page.mouse.click)(*place)


@pytest.mark.parametrize("by", INPUTS)
@pytest.mark.parametrize(
    ("moment", "first", "second"),
    [("choosing", "choose:truth", "done"), ("either-or", "answer:0", "guess:0")],
)
def test_the_button_that_a_tap_brings_up_in_its_place_waits_600_ms(phones_at, moment, first, second, by):
    first, second = f"[data-action='{first}']", f"[data-action='{second}']"
    page = having(phones_at(f"truth-or-dare/{moment}"), first)[0]
    place = middle(page, first)
    play(page, first, by=by)
    before = rev(page)
    page.clock.run_for(590)
    expect(page.locator(second)).to_be_disabled()
    again(page, place, by)
    page.clock.run_for(50)
    play(page, second, by=by)
    assert saved_rev(page) == before + 1


@pytest.mark.parametrize("by", INPUTS)
def test_a_double_tap_neither_works_a_sheet_nor_goes_through_it(phones_at, by):
    pages = phones_at("after-dark/short", names=("Ann", "Bo"))
    [page] = having(pages, "[data-action=lose]")
    before = rev(page)
    for opener in ("[aria-label=Menu]", "[data-action=lose]"):
        for control, sheets in ((opener, 1), ("dialog header button", 0)):
            place = middle(page, control)
            tap(page, control, by)
            page.clock.run_for(590)
            again(page, place, by)
            assert page.locator("dialog").count() == sheets
            page.clock.run_for(READING)
    assert rev(page) == before


def test_whoever_moves_the_focus_need_not_wait(phones_at):
    [page] = having(phones_at("after-dark/short", names=("Ann", "Bo")), "[data-action=lose]")
    tap(page, "[data-action=lose]", "key")
    page.keyboard.press("Tab")
    play(page, "[data-confirm]", by="key")


def test_stop_counts_straight_after_ones_own_key(phones_at):
    [page] = having(phones_at("after-dark/truth", names=("Ann", "Bo")), "[data-action=tell-truth]")
    play(page, "[data-action=tell-truth]", by="key")
    play(page, "[data-tool=stop]", by="key")


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_double_tap_does_not_land_on_the_next_decision(phone, server, by):
    page = phone()
    new_room(page, server.url, ["Ann", "Bo"])
    stop_the_clocks(page)
    before, place = rev(page), middle(page, "[data-action=roll]")
    play(page, "[data-action=roll]", by=by)
    if by == "finger":
        page.touchscreen.tap(place[0] - 40, place[1])
    else:
        page.mouse.move(place[0] - 40, place[1])
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
    assert saved_rev(page) == before + 1


@pytest.mark.parametrize("by", INPUTS)
def test_a_double_tap_on_undo_takes_back_one_move(phone, server, by):
    page = phone()
    new_room(page, server.url, ["Ann", "Bo"])
    play_until([page], lambda: rev(page) > 6)
    stop_the_clocks(page)
    before = rev(page)
    play(page, "[data-tool=undo]", by=by)
    page.keyboard.press("Enter")
    page.clock.run_for(500)
    tap(page, "[data-tool=undo]", by)
    assert saved_rev(page) == before + 1
