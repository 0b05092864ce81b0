from playwright.sync_api import expect

from tests.screens.scenes import LONG_NAMES
from tests.support.chromium import TV
from tests.support.pages import join, new_room, play_to_the_end, play_until, press


def test_on_one_phone_from_the_home_page_to_the_podium(device, server):
    page = device()
    page.goto(server.url)
    page.locator(".tile .main").first.click()
    page.get_by_label("Player 1").click()
    page.keyboard.type("Ann\nBo\nCy\n\n")
    press(page, "Truth")
    expect(page.locator(".card.truth .words")).to_be_visible()
    play_to_the_end([page])
    expect(page.locator(".podium .place-1")).to_be_visible()


def test_with_a_tv_and_phones_a_guests_card_and_a_secret_ballot(device, server):
    tv = device({"width": 1280, "height": 720}, still=False)
    address = new_room(tv, server.url, [], game="truth-or-dare", start=False, options={"turns": 2})
    phones = []
    for name in ("Ann", "Bo", "Cy"):
        phones.append(join(device(), address, name))
        expect(tv.locator(".gathering bdi").last).to_have_text(name)
    press(phones[2], "Write a card")
    phones[2].get_by_label("Your card").fill("Why <i>that</i> hat?")
    press(phones[2], "OK")
    expect(phones[0].locator("#asks p")).to_contain_text("Why <i>that</i> hat?")
    press(phones[0], "Allow it")
    expect(phones[0].get_by_role("dialog")).to_contain_text("Why <i>that</i> hat?")
    press(phones[0], "OK")
    expect(phones[0].get_by_text("Veto it")).to_have_count(0)
    pages = [*phones, tv]
    play_until(
        pages,
        lambda: phones[0].locator(".card.most_likely, .card.would_you_rather, .card.never_have_i").count(),
    )
    expect(tv.locator(".strip .thinking")).to_have_count(3)
    play_until(pages, lambda: phones[0].locator(".totals").count())
    expect(tv.locator(".totals li").first).to_be_visible()
    label, count = (phones[0].locator(f".totals {part}").first.text_content() for part in ("bdi", "b"))
    expect(phones[0].get_by_role("log")).to_contain_text(f"{label}: {count}")
    play_to_the_end(pages)


def test_forty_names_are_all_on_a_small_tv_and_large_enough_to_read(device, server):
    tv, names = device({"width": 1280, "height": 720}), [f"Guest {n}" for n in range(40)]
    new_room(tv, server.url, names, game="truth-or-dare", start=False)
    expect(tv.locator(".lobby bdi")).to_have_count(40)
    for name in tv.locator(".lobby bdi").all():
        expect(name).to_be_in_viewport(ratio=0.99)
    assert tv.locator(".lobby bdi").last.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 16
    press(tv, "Start the game")
    expect(tv.locator(".strip [aria-current]")).to_be_in_viewport(ratio=0.99)
    expect(tv.locator(".strip li")).to_have_count(40)
    expect(tv.locator(".strip li").last).to_be_in_viewport(ratio=0.99)
    assert tv.locator(".strip bdi").last.bounding_box()["width"] > 40
    assert tv.locator(".strip").bounding_box()["height"] < 110
    press(tv, "Menu")
    press(tv, "End the game")
    press(tv.get_by_role("dialog", name="Are you sure?"), "End the game")
    expect(tv.locator(".podium bdi:not(.unseen)").nth(39)).to_be_in_viewport(ratio=0.99)


def test_the_spinner_shows_the_whole_of_a_long_name_on_a_tall_phone(device, server):
    page = device()
    new_room(page, server.url, LONG_NAMES[:2], game="truth-or-dare")
    name = page.locator(".wheel > :not(.dim) text").bounding_box()
    assert name["x"] > page.locator(".spinner").bounding_box()["x"]


def test_a_tv_lets_latecomers_in_and_says_why_its_card_has_changed(device, server):
    host, tv = device(), device(TV)
    address = new_room(host, server.url, ["Ann", "Bo"], game="truth-or-dare")
    tv.goto(address)
    press(tv, "Use this screen as the TV")
    expect(tv.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_text("Join at")).to_contain_text(str(server.port))
    host.locator("[data-action='choose:truth']").click()
    press(host, "Throw out this card")
    expect(tv.locator(".notice")).to_have_text("The table threw out a card.")
    press(host, "Undo")
    expect(host.get_by_role("dialog")).to_contain_text("stays out")
    press(host.get_by_role("dialog"), "Undo")
    expect(tv.locator(".notice")).to_contain_text("took back a move")
    press(host, "Menu")
    host.get_by_text("More for this room").click()
    press(host, "Hide the room’s code")
    expect(tv.get_by_role("img", name="QR code")).to_have_count(0)
