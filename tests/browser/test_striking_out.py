from playwright.sync_api import expect

from daresay.decks import builtin
from tests.support.pages import new_room, play_until, press


def test_a_built_in_card_is_found_struck_out_and_brought_back(device, server):
    page, card = device(), next(card for card in builtin("dare") if card.kind == "double_dare")
    page.goto(f"{server.url}/dare/cards")
    page.get_by_label("Search").fill(card.text[:60].upper())
    press(page, "Show cards")
    for struck in (True, False):
        with page.expect_response("**/api/struck"):
            page.get_by_label("Strike out").set_checked(struck)
        page.goto(f"{server.url}/dare/cards?struck=on")
        expect(page.locator(".found p")).to_have_text([card.text] * struck)


def test_adult_cards_are_behind_their_confirmation(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/cards?q=kiss")
    expect(page.locator(".found li")).to_have_count(0)
    press(page, "I am 18 or over")
    expect(page.locator(".found li")).to_have_count(50)


def test_a_card_thrown_out_in_play_is_offered_for_striking_out(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"])
    play_until([page], lambda: page.locator("[data-action=attempt]").count())
    press(page, "Throw out this card")
    press(page, "Never deal that last card again")
    expect(page.get_by_text("Never deal that last card again")).to_have_count(0)
    page.goto(f"{server.url}/dare/cards?struck=on")
    expect(page.locator(".found p")).to_have_count(1)
