"""What a couple's evening leaves in a browser: in its storage, and in the hidden parts of its pages."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import join, new_room, play_until, press, skip_the_wait

PRIVATE = {"game": "after-dark", "pin": "2468"}
TRACES = ("Quillon", "Zephyrine", "Xylophone", "Quince")


def stored(page):
    return page.evaluate(
        """async () => [...Object.keys(localStorage), ...Object.keys(sessionStorage),
            ...(await indexedDB.databases()).map(({ name }) => name)]"""
    )


def held(page):
    typed = page.evaluate("[...document.querySelectorAll('input, textarea')].map(({ value }) => value)")
    return [trace for trace in TRACES if trace in page.content() + "".join(typed)]


def test_two_evenings_store_nothing_and_an_erase_empties_both_pages(device, server):
    ann, bo = pages = device(), device()
    ann.goto(f"{server.url}/after-dark/new")
    ann.get_by_text("Two phones").click()
    ann.get_by_label("Your name").fill("Quillon")
    ann.get_by_label("Choose a PIN").fill("2468")
    press(ann, "Show the QR code")
    ann.wait_for_selector("#inside:not([hidden])")
    join(bo, ann.url, "Zephyrine")
    press(ann, "Let Zephyrine join")
    bo.wait_for_selector("#inside:not([hidden])")
    play_until(pages, lambda: ann.get_by_text("Draw another").count())
    for button in ("Draw another", "Never deal that last card again", "Stop", "Seal a few lines"):
        press(ann, button)
    ann.get_by_label("Zephyrine reads this").fill("Quince jam,\nand you.")
    assert stored(ann) == []
    ann.locator("[data-tool='seal@0']").click()
    press(bo, "Change the options for next time")
    bo.get_by_label("A penalty for the loser").fill("Xylophone lessons")
    bo.get_by_label("Keep clothes on").check()
    press(bo, "Save")
    expect(ann.locator("[data-tool=rematch]")).to_contain_text("Clothes stay on")
    for page in pages:
        expect(page.locator("[data-over]")).to_be_visible()
        skip_the_wait(page)
        press(page, "Play again")
    expect(bo.locator(".sealed")).to_have_text("Quince jam,\nand you.")
    play_until(pages, lambda: ann.locator("[data-phase=choosing]").count())
    expect(ann.locator(".wheel")).to_contain_text("Forfeit")
    assert [stored(page) for page in pages] == [[], []]
    for button in ("Stop", "Menu", "Erase this game"):
        press(ann, button)
    ann.locator("[data-confirm]").click()
    for page in pages:
        expect(page.get_by_text("This game has been erased.")).to_be_visible()
        assert (stored(page), held(page)) == ([], [])


@pytest.mark.parametrize("comes_back_to", ["home", "room"])
def test_a_stop_that_never_arrived_is_kept_for_as_long_as_its_game_is(device, own_server, comes_back_to):
    page = device()
    address = new_room(page, own_server.url, ["Quillon", "Zephyrine"], **PRIVATE)
    own_server.kill()
    press(page, "Stop")
    page.goto("about:blank")
    own_server.restart()
    page.goto(own_server.url)
    expect(page.locator("#saved")).not_to_contain_text("×")
    assert len(stored(page)) == 1
    page.goto("about:blank")
    page.request.post(f"{address}/forget", form={"word": "erase"})
    page.goto(address if comes_back_to == "room" else own_server.url)
    assert stored(page) == []
    page.errors.clear()  # of the connections that failed


def test_adult_cards_are_struck_out_unlisted_and_brought_back_with_one_button(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/cards?adult=yes")
    with page.expect_response("**/api/struck"):
        page.get_by_label("Strike out").first.check()
    page.reload()
    expect(page.locator(".found :checked")).to_have_count(0)
    press(page, "Bring them all back")
    expect(page.get_by_text("They are all back.")).to_be_visible()
