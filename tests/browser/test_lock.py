import pytest
from playwright.sync_api import expect

from tests.support.pages import join, new_room, play_until, press

PRIVATE = {"game": "after-dark", "pin": "2468"}


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def unlock(page, pin="2468"):
    page.get_by_label("PIN, 4 to 8 digits").fill(pin)
    press(page, "Open the game")


def leave_and_come_back(page, server):
    address = page.url
    page.goto(server.url)
    page.goto(address)


@pytest.mark.parametrize("timers_run", [True, False], ids=["in the background", "asleep"])
def test_it_is_blank_while_hidden_covered_on_return_and_locked_after_two_minutes(device, server, timers_run):
    page = device()
    page.clock.install()
    new_room(page, server.url, ["Ann", "Bo"], **PRIVATE)
    press(page, "I’m Ann")
    expect(page.get_by_text("I am 18 or over")).to_be_visible()
    set_hidden(page, True)
    expect(page.locator("#inside")).to_be_hidden()
    page.clock.fast_forward("01:50")
    set_hidden(page, False)
    expect(page.get_by_text("I’m Ann")).to_be_visible()
    set_hidden(page, True)
    if timers_run:
        page.clock.fast_forward("02:01")
    else:
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 121)
    set_hidden(page, False)
    expect(page.get_by_role("heading", name="This game is locked")).to_be_visible()
    assert "Ann" not in page.content()
    page.reload()
    unlock(page)
    expect(page.get_by_text("I’m Ann")).to_be_visible()


def test_a_reload_keeps_it_open_and_the_tab_never_keeps_its_token(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], **PRIVATE)
    page.reload()
    expect(page.get_by_text("I’m Ann")).to_be_visible()
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0


def test_a_game_with_no_pin_asks_for_both_names_and_then_for_one(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game="after-dark")
    leave_and_come_back(page, server)
    page.get_by_label("One player’s name").fill("bo")
    page.get_by_label("The other’s name").fill("ann")
    press(page, "Open the game")
    expect(page.get_by_role("heading", name="Choose a PIN together")).to_be_visible()
    unlock(page, "1357")
    expect(page.get_by_text("I’m Ann")).to_be_visible()
    leave_and_come_back(page, server)
    unlock(page, "1357")
    expect(page.get_by_text("I’m Ann")).to_be_visible()
    page.errors[:] = [error for error in page.errors if "403" not in error]


def test_someone_who_has_forgotten_the_pin_is_let_in_by_their_partner_or_erases_the_game(device, server):
    ann, bo = device(), device()
    join(bo, new_room(ann, server.url, ["Ann"], start=False, **PRIVATE), "Bo")
    play_until([ann], lambda: ann.locator("[data-scene=game]").count())
    leave_and_come_back(bo, server)
    bo.get_by_text("Forgotten it?").click()
    press(bo, "Ask your partner to let you in")
    bo.get_by_label("Your name").fill("Bo")
    bo.keyboard.press("Enter")  # "That's me" leads
    press(ann, "Move Bo to a new device")
    expect(bo.get_by_text("I am 18 or over")).to_be_visible()
    press(bo, "Menu")
    press(bo, "Set a new PIN")
    bo.locator("dialog [name=pin]").fill("1357")
    press(bo, "OK")
    expect(ann.get_by_text("Your partner has set a new PIN")).to_be_visible()
    leave_and_come_back(bo, server)
    unlock(bo, "1357")
    expect(bo.get_by_text("I am 18 or over")).to_be_visible()
    leave_and_come_back(bo, server)
    bo.get_by_text("Forgotten it?").click()
    for word, will_do in (("", False), ("yes", False), ("Erase ", True)):
        bo.get_by_label("type “erase”").fill(word)
        assert bo.evaluate("document.querySelector('#lock details form').checkValidity()") == will_do
    press(bo, "Erase this game")
    expect(ann.get_by_text("This game has been erased.")).to_be_visible()


def test_a_new_device_opens_a_deserted_game_with_its_code_a_name_and_the_pin(device, server):
    old, new = device(), device()
    address = new_room(old, server.url, ["Ann", "Bo"], **PRIVATE)
    old.close()
    new.goto(address)
    new.get_by_label("Your name").fill("Bo")
    press(new, "give me my seat back")
    unlock(new)
    expect(new.get_by_text("I’m Ann")).to_be_visible()
