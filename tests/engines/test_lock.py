"""A private game stays private, whoever picks the device up."""

from tests.support.chromium import PHONE
from tests.support.engine_games import PIN, enter, move, start_after_dark


def uncover_a_dare(phone):
    while not phone.all("[data-action=announce]"):
        if phone.all("[data-tool=rematch]"):
            phone.click("[data-tool=rematch]")
            phone.find("[data-action]")
        move([phone])
    return phone.text(".card .words")


def test_once_the_lock_shows_a_reload_does_not_open_it(device, own_server):
    phone = device(PHONE)
    start_after_dark(phone, own_server.url)
    phone.open(f"{own_server.url}/after-dark/rules")
    phone.back()
    phone.find("#lock [name=pin]")
    phone.reload()
    phone.find("#lock [name=pin]")
    assert not phone.all("[data-action]")


def test_leaving_locks_it_and_neither_back_nor_the_home_page_shows_anything(device, own_server):
    phone = device(PHONE)
    start_after_dark(phone, own_server.url)
    dare = uncover_a_dare(phone)
    for come_back in (phone.back, lambda: phone.press("Private game")):
        phone.click("[aria-label=Menu]")
        phone.press("Home")
        phone.find(".saved")
        phone.until(lambda: phone.run("return sessionStorage.length") == 0, "the tab to forget the game")
        come_back()
        phone.find("#lock [name=pin]")
        page = phone.run("return document.documentElement.textContent")
        assert not any(words in page for words in (dare, "Ann", "Round Counter 1"))
        phone.type("#lock [name=pin]", PIN[::-1])
        phone.press("Open the game")
        phone.find("#lock .problem", "That is not the PIN.")
        enter(phone)
        phone.find("[data-action^=uncover]")
        assert dare not in phone.text("body")
