import os
import shutil
from pathlib import Path

import psutil
from playwright.sync_api import expect

import daresay
from tests.support.pages import join, new_room, play_until, press, rev
from tests.support.server import Server


def forgive_the_outage(page):
    page.errors[:] = [error for error in page.errors if "WebSocket" not in error and "net::ERR_" not in error]


def test_after_a_reload_a_second_tab_or_a_restart_the_same_card_shows(device, own_server):
    page = device()
    room = new_room(page, own_server.url, ["Ann", "Bo"])
    play_until([page], lambda: page.locator(".card").count())
    card = page.locator(".card .words").inner_text()
    page.reload()
    expect(page.locator(".card .words")).to_have_text(card)
    tab = page.context.new_page()
    tab.goto(room)
    expect(tab.locator(".card .words")).to_have_text(card)

    own_server.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.locator("[data-action]").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Still reconnecting")
    own_server.restart()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    before = rev(page)
    page.locator("[data-action]").first.click()
    tab.wait_for_selector(f"[data-rev='{before + 1}']")
    forgive_the_outage(page)


def test_a_phone_that_wakes_with_a_dead_socket_is_current_within_two_seconds_by_its_own_clock(device, server):
    host, phone = device(), device()
    room = new_room(host, server.url, ["Ann", "Bo"])
    sockets = []
    phone.route_web_socket("**/socket", lambda near: sockets.append((near, near.connect_to_server())))
    phone.clock.install()
    phone.goto(room)
    press(phone, "Use this screen as the TV")
    expect(phone.locator(".board")).to_be_visible()
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)
    for end in sockets[-1]:
        end.on_message(lambda _: None)
    host.reload()
    play_until([host], lambda: host.locator(".card").count())
    assert rev(phone) < rev(host)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.clock.run_for(1000)
    expect(phone.locator(".card .words")).to_have_text(host.locator(".card .words").inner_text())


def test_a_server_that_hangs_is_noticed_without_a_tap_even_if_the_clock_is_set_back(device, own_server):
    page = device()
    page.clock.install()
    new_room(page, own_server.url, ["Ann", "Bo"])
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 - 3600)
    process = psutil.Process(own_server.process.pid)
    process.suspend()
    page.clock.run_for(15_000)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    process.resume()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    forgive_the_outage(page)


def test_no_socket_is_tried_while_the_server_is_down(device, own_server):
    page, sockets = device(), []
    new_room(page, own_server.url, ["Ann", "Bo"])
    page.on("websocket", lambda socket: sockets.append(socket))
    own_server.kill()
    for _ in range(4):
        page.wait_for_event("requestfailed")
    assert sockets == []
    expect(page.get_by_text("blocking WebSockets")).to_be_hidden()
    own_server.restart()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert len(sockets) == 1
    forgive_the_outage(page)


def test_a_quiet_page_pings_after_twelve_seconds_and_a_tap_finds_a_dead_socket_sooner(device, server):
    page, sent = device(), []
    page.route_web_socket("**/socket", lambda near: pass_on(near, near.connect_to_server()))

    def pass_on(near, far):
        # After the ping and hello that open it, the socket is dead.
        near.on_message(
            lambda message: sent.append(message) if "act" in message or greeted else far.send(message)
        )

    greeted = False
    page.clock.install(time=0)
    page.clock.pause_at(1)
    new_room(page, server.url, ["Ann", "Bo"])
    greeted = True
    page.clock.run_for(11_900)
    assert sent == []
    page.clock.run_for(200)
    page.evaluate("0")
    assert sent == ['{"type":"ping"}']

    greeted = False
    page.reload()
    press(page, "Roll the die")
    page.route("**/api/ping", lambda _: None)
    page.clock.run_for(2600)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()


def test_after_an_upgrade_an_open_page_reloads_itself(device, tmp_path):
    copy = shutil.copytree(Path(daresay.__file__).parent, tmp_path / "release/daresay")
    with Server(tmp_path / "data", environment=os.environ | {"PYTHONPATH": str(copy.parent)}) as server:
        page = device()
        new_room(page, server.url, ["Ann", "Bo"])
        with (copy / "web/css/room.css").open("a") as styles:
            styles.write("#prompt { color: rgb(1, 2, 3) }")
        server.restart()
        expect(page.locator("#prompt")).to_have_css("color", "rgb(1, 2, 3)")
        expect(page.locator("[data-action=roll]")).to_be_visible()
        page.goto("about:blank")
    forgive_the_outage(page)


def test_a_new_phone_asks_for_its_seat_and_the_old_one_is_told(device, server):
    host = device()
    room = new_room(host, server.url, ["Ann"], start=False)
    old = join(device(), room, "Bo")
    press(host, "Start the game")
    new = join(device(), room, "bo ")
    expect(new.get_by_role("alert")).to_contain_text("already a player called bo")
    new.errors.clear()
    press(new, "give me my seat back")
    press(host, "Move bo to a new device")
    expect(new.locator(".strip .own bdi")).to_have_text("Bo")
    expect(old.get_by_text("no longer has a seat")).to_be_visible()


def test_an_update_keeps_a_half_typed_name(device, server):
    host = device()
    room = new_room(host, server.url, ["Ann"], start=False)
    press(host, "Add a player")
    host.get_by_label("player on this screen").fill("Gra")
    join(device(), room, "Bo")
    expect(host.locator(".gathering bdi")).to_have_count(2)
    host.keyboard.type("n\n")
    expect(host.locator(".lobby .gathering bdi")).to_have_text(["Ann", "Bo", "Gran"])


def test_a_private_dare_is_covered_again_when_a_shared_phone_is_reopened(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game="after-dark")
    play_until([page], lambda: page.locator("[data-action=announce]").count())
    dare = page.locator(".words").inner_text()
    press(page, "Hide it again")
    expect(page.locator("body")).not_to_contain_text(dare)
    press(page, "I’m ")
    expect(page.locator(".words")).to_have_text(dare)
    page.reload()
    expect(page.get_by_text("Private until it is announced")).to_be_visible()


def test_a_phone_that_became_a_tv_by_mistake_can_still_join(device, server):
    host, phone = device(), device()
    phone.goto(new_room(host, server.url, ["Ann"], start=False))
    for words in ("Use this screen as the TV", "Menu", "Join as a player"):
        press(phone, words)
    phone.get_by_label("Your name").fill("Bo")
    press(phone, "Join the game")
    expect(host.locator(".lobby .gathering bdi")).to_have_text(["Ann", "Bo"])
