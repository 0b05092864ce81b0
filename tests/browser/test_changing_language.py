"""The globe reloads the page, and loses nothing but what is private."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import new_room, play_until, press

KEPT = "JSON.stringify([localStorage, sessionStorage, history.state, name, document.cookie, location.href])"


def switch_to_german(page):
    page.locator("[data-speak]:visible").last.select_option("de")
    page.wait_for_selector("html[lang=de]")
    page.wait_for_load_state()


def test_the_name_at_the_door_and_a_card_that_is_being_written(device, server):
    page = device()
    room = new_room(device(), server.url, ["Ann"], start=False)
    page.goto(room)
    page.get_by_label("Your name").fill("Quil")
    switch_to_german(page)
    expect(page.locator("#name")).to_have_value("Quil")

    page = device()
    page.goto(f"{room}/write")
    page.get_by_label("Your card").fill("Hop")
    page.locator("[name=writer]").fill("Bo")
    press(page, "Send it in")
    page.get_by_label("Dare", exact=True).check()
    page.get_by_label("Your card").fill("Moonwalk")
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    switch_to_german(page)
    expect(page.locator("[name=text]")).to_have_value("Moonwalk")
    expect(page.locator("[name=writer]")).to_have_value("Bo")
    expect(page.locator("[value=dare]")).to_be_checked()
    assert "POST" not in sent


@pytest.mark.parametrize("chosen", ["en", "es"])
def test_set_up_whose_cards_follow_the_page_unless_others_were_chosen(device, server, chosen):
    page = device()
    page.goto(f"{server.url}/dare/new")
    press(page, "Add a player")
    page.get_by_label("Player 3").fill("Cy")
    page.get_by_label("Child").last.check()
    page.get_by_label("Language of the cards").select_option(chosen)
    page.get_by_text("More options").click()
    switch_to_german(page)
    expect(page.locator("[name=player]").nth(2)).to_have_value("Cy")
    expect(page.locator("[name=child]").nth(2)).to_be_checked()
    expect(page.locator("[name=language]")).to_have_value("de" if chosen == "en" else "es")
    expect(page.locator("[name=target]")).to_be_visible()


def left_behind(page):
    """What stays in the history entry if the next page never comes."""
    page.route(
        page.url, lambda route: route.fulfill(status=502, content_type="text/html", body="Bad gateway")
    )
    page.locator("[data-speak]:visible").last.select_option("de")
    page.get_by_text("Bad gateway").wait_for()
    page.errors[:] = [error for error in page.errors if "502" not in error]
    return page.evaluate("JSON.stringify([...history.state.carried.fields])") + page.evaluate(KEPT)


def test_a_private_set_up_carries_all_but_its_pin_and_leaves_nothing_typed_behind(device, server):
    page = device()
    page.goto(f"{server.url}/after-dark/new")
    page.get_by_label("Quick").check()
    typed = {"player": "Quillon", "penalty": "Cook dinner", "pin": "24682468"}
    for name, words in typed.items():
        page.locator(f"[name={name}]").first.fill(words)
    switch_to_german(page)
    expect(page.locator("[value=quick]")).to_be_checked()
    for name, words in (typed | {"pin": ""}).items():
        expect(page.locator(f"[name={name}]").first).to_have_value(words)
    assert not any(words in page.evaluate(KEPT) for words in typed.values())
    page.locator("[name=pin]").fill(typed["pin"])
    kept = left_behind(page)
    assert "quick" in kept
    assert not any(words in kept for words in typed.values())


def test_the_globe_waits_while_limits_are_half_ticked(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game="after-dark", pin="2468")
    play_until([page], lambda: page.locator("[data-step=limits]").count())
    page.get_by_label("Kissing", exact=True).check()
    press(page, "Menu")
    expect(page.locator("dialog [data-speak]")).to_be_disabled()
    expect(page.locator("dialog [data-sizes]")).to_be_enabled()
    assert "kissing" not in page.evaluate(KEPT)
    press(page, "Close")
    page.get_by_label("Kissing", exact=True).uncheck()
    press(page, "Menu")
    assert "kissing" not in left_behind(page)


@pytest.mark.parametrize("source", ["list", "file"])
def test_the_importer(device, server, tmp_path, source):
    page, cards = device(), "Dare: Hop on one leg\nDare: Hum a tune"
    page.goto(f"{server.url}/dare/decks")
    press(page, "Paste or upload")
    if source == "list":
        page.locator("#pasted").fill(cards)
    else:
        (tmp_path / "ours.txt").write_text(cards)
        page.locator("#file").set_input_files(tmp_path / "ours.txt")
    page.locator("#asks select").first.select_option("party")
    page.locator("#import-name").fill("Mine")
    expect(page.locator("#import-button")).to_have_text("Import 2 cards")
    page.locator("#entries button").last.click()
    page.locator("#entries [name=text]").fill("Hum two tunes")
    switch_to_german(page)
    expect(page.locator("#import-button")).to_contain_text("2 Karten")
    expect(page.locator("#import-name")).to_have_value("Mine")
    expect(page.locator("#columns th span")).to_have_text(["Spalte 1", "Spalte 2"])
    expect(page.locator("#columns td").last).to_have_text("Dare")
    expect(page.locator("#entries [name=text]")).to_have_value("Hum two tunes")
    expect(page.locator("#pasted")).to_have_value(cards if source == "list" else "")


def test_the_editor(device, server):
    page = device()
    page.goto(f"{server.url}/dare/decks")
    press(page, "Write cards")
    page.locator("#editor-name").fill("Mine")
    page.locator("#rows [name=text]").fill("Hop")
    page.locator("#rows [name=kind]").select_option("dare")
    switch_to_german(page)
    expect(page.locator("#editor-name")).to_have_value("Mine")
    expect(page.locator("#rows [name=text]")).to_be_visible()
    expect(page.locator("#rows [name=text]")).to_have_value("Hop")
    expect(page.locator("#rows [name=kind]")).to_have_value("dare")
