"""What a person is in the middle of outlasts other people's moves, in three engines and on a TV of 2022."""

import asyncio
from contextlib import ExitStack

import pytest
from aiohttp import ClientSession

from tests.support.chromium import SMALL_PHONE
from tests.support.engines import ENGINES, launch
from tests.support.moments import make_moments
from tests.support.old_tv import old_tv
from tests.support.server import Server
from tests.support.wire import Device, Party

BOX = "#actions input"
SHEETS = "[...document.querySelectorAll('dialog[open]')]"


class Page:
    """The little that these tests need of either driver. Keys are real input."""

    def __init__(self, browser):
        self.browser = browser

    def value(self, expression):
        return self.browser.run(f"return {expression}")

    def until(self, expression):
        self.browser.until(lambda: self.value(f"Boolean({expression})"), expression)

    def type(self, letters):
        self.value("document.activeElement").send_keys(letters.replace("\n", "\ue007"))

    def focus(self, css):
        self.until(f"document.querySelector({css!r}) && !document.querySelector('[data-early]')")
        self.value(f"document.querySelector({css!r}).focus()")
        self.until("!document.activeElement.hasAttribute('aria-disabled')")

    def press(self, css):
        self.focus(css)
        self.type("\n")

    def has_focus(self, css):
        return self.value(f"document.activeElement.matches({css!r})")

    def has_drawn(self, rev):
        self.until(f"document.querySelector(\"[data-rev='{rev}'] #dock:not([data-early])\")")


class TvPage(Page):
    def value(self, expression):
        return self.browser.run(expression)

    def until(self, expression):
        self.browser.until(f"Boolean({expression})")

    def type(self, letters):
        for letter in letters:
            self.browser.key({"\n": "Return", " ": "Space"}.get(letter, letter.upper()))


@pytest.fixture(scope="module", params=[*ENGINES, "chromium-87"])
def page(request, tmp_path_factory):
    folder, is_modern = tmp_path_factory.mktemp("browser"), request.param in ENGINES
    with launch(request.param, folder, SMALL_PHONE, still=False) if is_modern else old_tv() as browser:
        yield Page(browser) if is_modern else TvPage(browser)
        assert browser.errors == []


class Table:
    """A saved moment, with every player's phone on a socket of its own."""

    def __init__(self, page, party, wait):
        self.page, self.party, self.wait = page, party, wait

    def having(self, id):
        return [phone for phone in self.party.devices if id in phone.actions + phone.tools]

    def show(self, phone):
        self.page.browser.open(f"{self.party.url}/r/{self.party.code}#token={phone.token}")
        self.page.has_drawn(phone.state["rev"])

    def play(self, phone, id):
        self.wait(phone.act(id))
        self.page.has_drawn(phone.state["rev"])


@pytest.fixture
def table_at(page, tmp_path):
    async def connect(url, room):
        party = Party(ClientSession(), url, room["code"])
        party.devices = [await Device(party, token).connect() for token in room["tokens"][:-1]]
        return party

    with ExitStack() as stack:

        def seat(moment):
            room = make_moments(tmp_path, only=[moment])[moment]
            server, wait = stack.enter_context(Server(tmp_path)), stack.enter_context(asyncio.Runner()).run
            party = wait(connect(server.url, room))
            stack.callback(wait, party.http.close())
            stack.callback(page.browser.open, "about:blank")
            return Table(page, party, wait)

        yield seat


def test_text_being_typed_its_caret_and_its_focus(page, table_at):
    table = table_at("dare/plotting")
    table.show(table.having("propose")[-1])
    page.focus(BOX)
    page.type("hum a tune")
    page.value("document.activeElement.setSelectionRange(4, 4)")
    table.play(table.party.devices[0], "last-round")  # the dock waits while the stage announces it
    assert page.has_focus(BOX)
    assert page.value("[document.activeElement.value, document.activeElement.selectionStart]") == [
        "hum a tune",
        4,
    ]


def test_open_sheets_their_scrolling_and_what_is_typed_and_ticked_in_them(page, table_at):
    table = table_at("truth-or-dare/truth")
    (mover,) = table.having("done")
    table.show(next(phone for phone in table.party.devices if phone is not mover))
    page.press("[aria-label=Menu]")
    page.press("dialog [data-opens^=write-card]")
    page.focus("[name=kind][value=dare]")
    page.type(" ")
    page.focus("[name=text]")
    page.type("sing")
    page.value(f"{SHEETS}[0].scrollTop = 40")
    scrolled = f"{SHEETS}.map((sheet) => Math.round(sheet.scrollTop))"
    _, front = page.value(scrolled)
    table.play(mover, "done")
    assert page.value(scrolled) == [40, front]
    assert page.has_focus("[name=text]")
    assert page.value("[...new FormData(document.activeElement.form).values()]") == ["sing", "dare", ""]
    told = page.value("document.querySelector('.lines li:last-child').textContent")
    assert told == page.value("document.querySelector('#history li:last-child').textContent") != ""


def test_the_focus_stays_on_its_control_and_in_the_dock_after_a_vote(page, table_at):
    table = table_at("dare/daring")
    table.wait(table.having("attempt")[0].act("attempt"))
    first, second, own = table.having("vote:true")
    table.show(own)
    page.focus("[data-action='vote:false']")
    table.play(first, "vote:true")
    assert page.has_focus("[data-action='vote:false']")
    page.press("[data-action='vote:false']")
    page.has_drawn(first.state["rev"] + 1)
    assert page.has_focus("#dock, #dock *")
    page.focus("[aria-label=Menu]")
    table.wait(table.party.catch_up(first.state["rev"] + 1))
    table.play(second, "vote:true")
    assert page.has_focus("[aria-label=Menu]")
