from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.pages import new_room, press


def test_a_device_keeps_its_text_size_from_page_to_page_with_its_buttons_in_sight(device, server):
    page = device(SMALL_PHONE)
    page.goto(server.url)
    expect(page.locator("html")).to_have_css("font-size", "16px")
    page.get_by_label("Size of the text").select_option("Largest")
    page.goto(f"{server.url}/dare/rules")
    expect(page.locator("html")).to_have_css("font-size", "19.2px")
    new_room(page, server.url, ["Ann", "Bo"])
    expect(page.locator("[data-action=roll]")).to_be_in_viewport(ratio=1)
    press(page, "Menu")
    size = page.get_by_role("dialog").get_by_label("Size of the text")
    expect(size).to_have_value("largest")
    size.select_option("Large")
    expect(page.locator("html")).to_have_css("font-size", "17.6px")
    expect(size).to_have_value("large")
