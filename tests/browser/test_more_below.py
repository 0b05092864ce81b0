"""On a small phone, what is out of sight is hinted at, and the button that ends a form is in reach."""

from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.pages import join, new_room, press


def test_a_long_sheet_keeps_its_button_in_sight_and_points_down_until_its_end(device, server):
    host = device(SMALL_PHONE)
    address = new_room(
        host, server.url, ["Ann", "Cy", "Maximiliane Wolkenstein"], game="truth-or-dare", start=False
    )
    guest = join(device(SMALL_PHONE), address, "Bo")
    press(guest, "Write a card")
    guest.get_by_label("Your card").fill("Tell a joke backwards, and bow. " * 6)
    press(guest, "OK")
    expect(guest.get_by_text("Your card has been sent in.")).to_be_visible()
    press(host, "Allow it")
    sheet = host.get_by_role("dialog")
    expect(sheet.get_by_role("button", name="OK")).to_be_in_viewport(ratio=1)
    expect(sheet.locator("[data-more]")).to_be_visible()
    sheet.evaluate("sheet => sheet.scrollTo(0, sheet.scrollHeight)")
    expect(sheet.locator("[data-more]")).to_have_count(0)
