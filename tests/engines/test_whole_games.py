from tests.support.chromium import PHONE
from tests.support.engine_games import enter, is_over, move, rev, start_after_dark, start_dare


def history(browser):
    return browser.run("return [...document.querySelectorAll('#history li')].map((line) => line.textContent)")


def play_until_the_history_grows(browsers):
    """Returns the rev, the phone, and its history's last line: each device is told it in its own words."""
    phone = browsers[-1]
    before = history(phone)
    while history(phone) == before:
        move(browsers)
    assert not is_over(phone)
    return rev(phone), phone, history(phone)[-1]


def expect_to_be_back(browser, last_rev, phone, last_line):
    enter(browser)
    # Coming back to a shared phone covers its secret, which is a change of its own.
    assert rev(browser) >= last_rev
    browser.until(lambda: history(browser), "the history")
    if browser is phone:
        phone.until(lambda: last_line in history(phone), f"“{last_line}” in the history")


def play_through_a_reload_and_a_crash(browsers, server):
    moment = play_until_the_history_grows(browsers)
    for browser in browsers:
        browser.reload()
        expect_to_be_back(browser, *moment)

    moment = play_until_the_history_grows(browsers)
    server.kill()
    for browser in browsers:
        browser.find("#reconnecting")
    server.restart()
    for browser in browsers:
        browser.until(lambda page=browser: not page.all("#reconnecting"), "the page to come back by itself")
        expect_to_be_back(browser, *moment)

    while not is_over(browsers[0]):
        move(browsers)


def test_dare_on_a_tablet_and_a_phone(own_server, device):
    tablet, phone = device(still=False), device(PHONE)
    start_dare(tablet, phone, own_server.url)
    play_through_a_reload_and_a_crash([tablet, phone], own_server)
    for browser in (tablet, phone):
        assert "win" in browser.text(".headline")
    assert tablet.text(".place-1") == phone.text(".place-1") != ""


def test_after_dark_on_one_phone(own_server, device):
    phone = device(PHONE)
    start_after_dark(phone, own_server.url)
    play_through_a_reload_and_a_crash([phone], own_server)
    assert "win" in phone.text("[data-over]")


def test_truth_or_dare(device, own_server):
    phone = device(PHONE, still=False)
    phone.open(f"{own_server.url}/truth-or-dare/new")
    for nth, name in enumerate(["Ann", "Bo"]):
        phone.type("[name=player]", name, nth=nth)
    phone.press("Start the game")
    move([phone])
    phone.reload()
    while not is_over(phone):
        move([phone])
    assert "Ann" in phone.until(lambda: phone.text(".podium"), "the podium")
