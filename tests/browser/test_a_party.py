"""One room, from game to game."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE, TV
from tests.support.pages import join, new_room, play_to_the_end, press, skip_the_wait

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Fay")


def tap(page, name):
    expect(page.get_by_role("button", name=name).first).to_be_visible()
    skip_the_wait(page)
    press(page, name)


def start(host, everyone, game):
    tap(host, "Start the game")
    for page in everyone:
        expect(page.locator(f"[data-theme={game}] [data-scene=game]")).to_be_visible()


def test_a_tv_and_six_phones_play_three_games_to_a_champion_and_no_guest_touches_the_lobby(device, server):
    tv = device(TV)
    address = new_room(tv, server.url, [], game="truth-or-dare", options={"turns": 1}, start=False)
    phones = []
    for name in NAMES:
        phones.append(join(device(PHONE), address, name))
        expect(tv.locator(".gathering bdi")).to_have_count(len(phones))
    host, everyone = phones[0], [*phones, tv]
    tv.evaluate("window.neverReloaded = true")

    start(host, everyone, "truth-or-dare")
    play_to_the_end(everyone)
    expect(tv.locator(".standings li")).to_have_count(6)
    expect(host.get_by_role("heading", name="What next?")).to_be_visible()
    expect(phones[1].locator("#next")).to_have_text("Ann picks what comes next.")

    tap(host, "Dare!")
    tap(host, "Change the options")
    host.get_by_text("More options and decks").click()
    host.get_by_label("Chip target").fill("1")
    press(host, "Save")
    expect(tv.locator(".company")).to_contain_text("1 chip to win")
    start(host, everyone, "dare")
    tap(host, "Menu")
    tap(host, "Call the last round")
    skip_the_wait(host)
    host.locator("[data-confirm]").click()
    for page in everyone:
        expect(page.locator("#history")).to_contain_text("called the last round")
    play_to_the_end(everyone)

    tap(host, "Truth or Dare")
    expect(tv.locator(".company")).to_contain_text("1 turn each")
    start(host, everyone, "truth-or-dare")
    play_to_the_end(everyone)
    tap(host, "End the night")
    expect(tv.locator(".headline")).to_contain_text("the night!")
    expect(tv.locator(".champions .pawn")).to_have_count(tv.locator(".standings .leader").count())
    assert tv.evaluate("neverReloaded")


def test_the_lobby_has_every_option_of_set_up_and_keeps_what_another_game_left_out(device, server):
    host = device()
    new_room(host, server.url, ["Ann"], options={"without": ["sport"], "passes": 5}, start=False)
    tap(host, "Truth or Dare")
    expect(host.locator(".company")).to_contain_text("3 turns each")
    tap(host, "Change the options")
    host.get_by_label("Party").check()
    press(host, "With colleagues")
    press(host, "Save")
    expect(host.get_by_role("dialog")).to_have_count(0)
    tap(host, "Dare!")
    expect(host.locator(".company")).to_contain_text("12 chips to win · Party cards · Left out: Any touching")
    tap(host, "Change the options")
    expect(host.get_by_role("button", name="With colleagues")).to_have_attribute("aria-pressed", "true")
    expect(host.get_by_label("Pass cards")).to_have_value("5")
    expect(host.get_by_label("Sport and games")).to_be_checked()
    expect(host.get_by_label("Built-in cards")).to_be_checked()


def test_a_hidden_code_is_nowhere_on_the_tv_and_a_tv_can_be_removed(device, server):
    host, tv = device(), device(TV)
    address = new_room(host, server.url, ["Ann"], start=False)
    tv.goto(address)
    press(tv, "Use this screen as the TV")
    code = tv.get_by_text(address[-5:], exact=True).locator("visible=true")
    expect(code).to_have_count(2)
    tap(host, "Menu")
    host.get_by_text("More for this room").click()
    tap(host, "Hide the room’s code")
    expect(code).to_have_count(0)
    press(tv, "Menu")
    expect(tv.get_by_role("img", name="QR code")).to_have_count(0)
    tap(host, "Menu")
    host.get_by_text("More for this room").click()
    tap(host, "Remove the TV")
    skip_the_wait(host)
    host.locator("[data-confirm]").click()
    expect(tv.get_by_role("link", name="Join again")).to_be_visible()


def test_a_half_written_card_outlasts_a_change_of_game(device, server):
    host = device()
    guest = join(device(), new_room(host, server.url, ["Ann"], start=False), "Bo")
    press(guest, "Write a dare")
    guest.get_by_label("Your card").fill("Moonwalk\nbackwards")
    press(host, "Truth or Dare")
    expect(guest.get_by_role("dialog").get_by_label("Truth", exact=True)).to_be_visible()
    expect(guest.get_by_label("Your card")).to_have_value("Moonwalk\nbackwards")
    skip_the_wait(guest)
    press(guest, "OK")
    expect(host.locator("body")).to_contain_text("Moonwalk backwards")
