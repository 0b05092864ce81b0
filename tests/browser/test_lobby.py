import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.pages import join, new_room, press

SCROLLS = """() => [document.documentElement, document.querySelector(".lobby")]
    .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


@pytest.fixture
def at_eight(device):
    page = device(SMALL_PHONE, timezone_id="UTC", locale="en-GB")
    page.clock.install(time=datetime(2030, 1, 1, 19, 59, tzinfo=UTC))
    return page


@pytest.mark.parametrize(("people", "locale"), [(2, "en"), (9, "de"), (40, "de")])
def test_the_hosts_lobby_fits_a_small_phone_and_reaches_everyone(device, server, people, locale):
    host = device(SMALL_PHONE, locale=locale)
    code = new_room(host, server.url, ["Ann"], options={"target": 2}, start=False)[-5:]
    for number in range(1, people):
        host.request.post(f"{server.url}/api/rooms/{code}/devices", data={"players": [f"Guest {number}"]})
    expect(host.locator(".gathering bdi")).to_have_count(people)
    expect(host.locator("#estimate:not([aria-busy]) b")).to_be_in_viewport(ratio=1)
    for part in (".invitation img", "[data-opens=set-options]", "[data-action=start]"):
        expect(host.locator(part)).to_be_in_viewport(ratio=1)
    assert not host.evaluate(SCROLLS)
    if people == 40:
        host.locator(".crowd").click()
        expect(host.locator("dialog .gathering bdi")).to_have_count(40)


def test_one_screen_has_no_host_and_keeps_its_invitation_behind_a_tap(device, server):
    page = device()
    address = new_room(page, server.url, ["Ann", "Bo"], start=False)
    expect(page.locator(".gathering small")).to_have_text(["", ""])
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    press(page, "Invite phones")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    guest = join(device(), address, "Cy")
    expect(guest.locator(".gathering small")).to_have_text(["host", "", ""])
    expect(guest.get_by_label("Child")).to_have_count(0)
    press(guest, "Say what suits you")
    guest.get_by_label("Child").click()
    expect(page.locator(".gathering small")).to_have_text(["host", "", "child"])


def minutes_past_eight(estimate):
    expect(estimate).to_contain_text("Ends around")
    usual, end = re.fullmatch(r"About (\d+) min.* Ends around 20:(\d\d) ", estimate.text_content()).groups()
    assert int(usual) == int(end)
    return int(end)


def test_set_up_says_beside_start_when_the_game_should_end(at_eight, server):
    at_eight.goto(f"{server.url}/truth-or-dare/new")
    estimate = at_eight.locator("#estimate")
    minutes = minutes_past_eight(estimate)
    expect(estimate).to_be_in_viewport(ratio=1)
    at_eight.clock.fast_forward("30:00")
    expect(estimate).to_contain_text(f"Ends around 20:{minutes + 30}")


def test_the_lobbys_estimate_follows_the_game_and_one_sheet_sets_options_and_time(at_eight, server):
    new_room(at_eight, server.url, ["Ann", "Bo"], start=False)
    estimate = at_eight.locator("#estimate")
    of_dare = minutes_past_eight(estimate)
    press(at_eight, "Truth or Dare")
    expect(at_eight.locator(".plan")).to_contain_text("turns each")
    assert minutes_past_eight(estimate) < of_dare
    press(at_eight, "Change the options")
    at_eight.get_by_label("Kids").check()
    at_eight.get_by_role("dialog").get_by_text("How long have you got?").click()
    at_eight.get_by_label("45 minutes").check()
    press(at_eight, "Save")
    expect(at_eight.get_by_role("dialog")).to_have_count(0)
    expect(at_eight.locator(".plan")).to_contain_text("Kids cards · Done by")
    expect(estimate).not_to_contain_text("Ends around")
