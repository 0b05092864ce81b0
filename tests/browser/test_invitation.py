import io
import re
import sys

import segno
from playwright.sync_api import expect

from tests.support.pages import new_room, press
from tests.support.server import Server

# The server listens on 127.0.0.1 alone, but gives out the addresses in a file. Nothing connects to them.
WITH_ADDRESSES_FROM = """
import pathlib, sys
from daresay.cli import main
from daresay.server.address import Address
file = pathlib.Path(sys.argv.pop(1))
Address.for_phones = lambda *_: file.read_text().split()
main()
"""


def check_invitation(page, address):
    link = f"{address}/r/{page.url.rpartition('/')[2]}"
    expect(page.get_by_label("Link to this room")).to_have_value(link)
    expect(page.locator(".invitation b")).to_have_text(address.removeprefix("http://"))
    expected = io.BytesIO()
    segno.make(link, micro=False).save(expected, kind="svg")
    shown = page.request.get(page.get_by_role("img", name="QR code").evaluate("image => image.src")).body()
    assert re.findall(rb' d="([^"]+)"', shown)[-1] == re.findall(rb' d="([^"]+)"', expected.getvalue())[-1]


def test_the_host_can_pick_another_address_and_the_lobby_follows_a_change(device, tmp_path):
    addresses = tmp_path / "addresses"
    addresses.write_text("http://192.0.2.1:1 http://192.0.2.2:1")
    server = Server(tmp_path / "data")
    server.words[:3] = [sys.executable, "-c", WITH_ADDRESSES_FROM, addresses]
    with server:
        page = device()
        page.clock.install()
        new_room(page, server.url, ["Ann"], start=False)
        check_invitation(page, "http://192.0.2.1:1")
        page.get_by_text("Phones can’t connect?").click()
        expect(page.get_by_text("firewall")).to_be_visible()
        expect(page.get_by_text("guest network")).to_be_visible()
        page.get_by_label("192.0.2.2").check()
        press(page, "Close")
        check_invitation(page, "http://192.0.2.2:1")
        addresses.write_text("http://192.0.2.3:1")
        page.clock.run_for(5000)
        check_invitation(page, "http://192.0.2.3:1")
        page.goto("about:blank")


def test_the_link_is_copied_without_the_clipboard_api(device, server):
    page = device()
    page.add_init_script("delete Navigator.prototype.clipboard")
    room = new_room(page, server.url, ["Ann"], start=False)
    expect(page.get_by_text("Only this computer can reach")).to_be_visible()
    press(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    press(page, "Add a player")
    page.get_by_label("player on this screen").press("ControlOrMeta+v")
    expect(page.get_by_label("player on this screen")).to_have_value(room)
