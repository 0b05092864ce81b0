"""Starting and playing games with the driver in engines.py."""

from tests.support.pages import FORWARD

PIN = "2468"
_PIN_FIELD = "input[name=pin]"
_ROOM = "#inside[data-rev]"
# The Enter key, as WebDriver spells it.
_ENTER = "\ue007"


def start_dare(host, guest, url):
    """A short game for Ann and Bo, each on their own device."""
    host.open(f"{url}/dare/new")
    host.press("A TV can join later")
    host.type("[name=host]", "Ann")
    host.press("More options")
    host.type("[name=target]", "4")
    host.press("Show the QR code")
    host.find(_ROOM)
    guest.open(host.url)
    guest.type("#name", "Bo")
    guest.press("Join the game")
    guest.find(_ROOM)
    host.find("[data-action=start]")
    move([host, guest])


def start_after_dark(phone, url):
    """A quick game for Ann and Bo on one phone, with their limits and wardrobes set."""
    phone.open(f"{url}/after-dark/new")
    phone.type("[name=player]", "Ann")
    phone.type("[name=player]", "Bo", nth=1)
    phone.press("Quick")
    phone.type(_PIN_FIELD, PIN)
    phone.press("Start the game")
    phone.find(_ROOM)
    for _ in range(2):
        while not phone.all("[name=wearing]"):
            move([phone])
        # With one garment each, the game lasts about eight spins.
        for _ in phone.all("[name=wearing]")[1:]:
            phone.click("label:has([name=wearing]:checked)")
        move([phone])


def enter(browser):
    """Wait for the room, giving its PIN if it is locked."""
    browser.find(f"{_ROOM}, {_PIN_FIELD}")
    if browser.all(_PIN_FIELD):
        browser.type(_PIN_FIELD, PIN + _ENTER)
    browser.find(_ROOM)


def rev(browser):
    return int(browser.run("return arguments[0].dataset.rev", browser.find(_ROOM)))


def is_over(browser):
    return bool(browser.all("#inside[data-scene=over]"))


def move(browsers):
    """Click the first action on any page, and wait until every page has the result."""
    before = max(map(rev, browsers))
    mover, *_ = browsers[0].until(lambda: [each for each in browsers if each.all("[data-action]")], "a move")
    mover.run(f"({FORWARD})()")
    mover.click("[data-action]")
    if mover.all("[data-confirm]"):
        mover.run(f"({FORWARD})()")
        mover.click("[data-confirm]")
    mover.until(lambda: all(rev(each) > before for each in browsers), "the move to reach every page")
