from playwright.sync_api import expect

from tests.support.pages import join, new_room, play_until, press


def test_set_up_and_the_lobby_mark_a_child_and_someone_who_does_not_read(device, server):
    page, phone = device(), device()
    page.goto(f"{server.url}/dare/new")
    for number, name in enumerate(["Mum", "Tot"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_label("Child").nth(1).check()
    page.get_by_label("Doesn’t read").nth(1).check()
    page.reload()
    press(page, "Start the game")
    press(page, "Menu")
    for name, on in (("Mum", 0), ("Tot", 2)):
        page.locator(".gathering button", has_text=name).click()
        expect(page.get_by_role("group", name=f"Say what suits {name}").locator(":checked")).to_have_count(on)
        page.keyboard.press("Escape")
    join(phone, new_room(page, server.url, [], start=False), "Kid")
    phone.locator(".gathering button", has_text="Kid").click()
    phone.get_by_label("Child").click()
    page.locator(".gathering button", has_text="Kid").click()
    expect(page.get_by_label("Child")).to_be_checked()


def test_stop_clears_the_screen_while_the_server_is_down_and_counts_once_it_is_back(device, own_server):
    page = device()
    new_room(page, own_server.url, ["Ann", "Bo"], game="after-dark")
    play_until([page], lambda: page.locator(".card .words").count())
    own_server.kill()
    banner, stop = page.locator("#reconnecting"), page.locator("[data-tool=stop]")
    expect(banner).to_be_visible()
    assert banner.bounding_box()["y"] >= stop.bounding_box()["y"] + stop.bounding_box()["height"]
    stop.click()
    expect(page.get_by_role("heading", name="Stopped")).to_be_visible()
    expect(page.locator(".card")).to_be_hidden()
    own_server.restart()
    expect(page.locator("[data-over]")).to_contain_text("You stopped")
    page.errors.clear()  # of the connections that failed


def test_a_couple_who_both_ask_start_again_from_home_with_their_pin_and_one_tap_each(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game="after-dark", pin="2468")
    play_until([page], lambda: page.get_by_text("Star it").count())
    press(page, "Menu")
    press(page, "Change Ann’s limits")
    page.get_by_label("Kissing").check()
    page.locator("[data-tool='change-limits@0']").click()
    for button in ("Star it", "Stop"):
        press(page, button)
    for name in ("Ann", "Bo"):
        press(page, "Remember us, or seal a few lines")
        press(page, f"{name}: remember us")
    expect(page.locator("[data-over]")).to_contain_text("You starred")
    expect(page.locator("[data-over]")).to_contain_text("Remembered behind your PIN")
    page.goto(server.url)
    press(page, "Private game")
    page.get_by_label("PIN, 4 to 8 digits").fill("2468")
    press(page, "Open the game")
    press(page, "Same as last time")
    expect(page.get_by_text("I’m Ann")).to_be_visible()
    for button in ("I’m Ann", "same as last time", "I’m Bo", "same as last time"):
        press(page, button)
    expect(page.locator(".wheel")).to_be_visible()
