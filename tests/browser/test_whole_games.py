from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE, TABLET, TV
from tests.support.pages import join, play_to_the_end, play_until, press, rev

NAMES = ["<b>Ann</b>", "李 🎉", "محمد"]
WATCH_THE_WHEEL = """() => {
    window.stopped = new Promise((resolve) => new MutationObserver(() => {
        const stamp = document.querySelector(".stamp");
        if (!stamp) return;
        const box = document.querySelector(".wheel .rim").getBoundingClientRect();
        const top = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height * 0.12);
        // The penalty is stamped too, before the wheel shows.
        const slice = top.map((each) => each.closest(".slice")).find(Boolean);
        if (slice) resolve([stamp.textContent, slice.textContent]);
    }).observe(document.getElementById("stage"), { childList: true }));
}"""


def test_dare_on_one_screen_from_the_home_page_to_a_rematch(device, server):
    page = device(TABLET)
    page.goto(server.url)
    press(page, "Play Dare!")
    press(page, "Add a player")
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Short")
    expect(page.locator("#estimate")).to_contain_text("minutes for 3 players")
    press(page, "Start the game")
    expect(page.locator(".strip bdi")).to_have_text(NAMES)
    play_to_the_end([page])
    expect(page.locator("[data-over]")).to_contain_text("The night so far")
    press(page, "Chips over the game")
    expect(page.locator(".chart polyline")).to_have_count(3)
    press(page, "Close")
    press(page, "Play again")
    press(page, "Start the game")
    expect(page.locator("[data-action=roll]")).to_be_visible()
    room = page.url

    page.goto(f"{server.url}/dare/new")
    expect(page.get_by_label("Player 3")).to_have_value(NAMES[2])
    expect(page.get_by_role("button", name="Short")).to_have_attribute("aria-pressed", "true")
    page.evaluate("sessionStorage.clear()")
    page.goto(server.url)
    press(page, "Dare! with <b>Ann</b>")
    expect(page.locator("[data-action=roll]")).to_be_visible()
    assert page.url == room


def test_dare_on_three_phones_and_a_tv(device, server):
    tv = device(TV, still=False)
    tv.goto(f"{server.url}/dare/new")
    tv.get_by_label("TV and phones").check()
    press(tv, "Show the QR code")
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    phones = [join(device(SMALL_PHONE), tv.url, name) for name in NAMES[:2]]
    phones.append(device())
    phones[2].goto(server.url)
    phones[2].get_by_label("room code").fill(tv.locator(".lobby .code").inner_text().lower())
    press(phones[2], "Join")
    phones[2].get_by_label("Your name").fill(NAMES[2])
    press(phones[2], "Join the game")
    expect(tv.locator(".gathering bdi")).to_have_count(3)
    press(phones[1], "Change your pawn")
    phones[1].get_by_label("lime").check()
    press(phones[1], "That’s me")
    expect(tv.locator(".gathering circle[fill='#c6f04d']")).to_be_visible()
    for words in ("Change the options", "Short: 6 chips", "Save"):
        press(tv, words)
    for page in (tv, *phones):
        expect(page.locator(".lobby")).to_contain_text("6 chips to win")
    play_to_the_end([tv, *phones])


def start_after_dark(page, server, names):
    page.goto(server.url)
    press(page, "Play After Dark")
    if len(names) == 1:
        page.get_by_label("Two phones").check()
        page.get_by_label("Your name").fill(names[0])
    else:
        for number, name in enumerate(names, 1):
            page.get_by_label(f"Player {number}").fill(name)
    page.get_by_label("Quick").check()
    page.get_by_label("Choose a PIN").fill("2468")
    page.get_by_label("penalty").fill("Dishes <all> week")
    page.get_by_label("penalty").press("Enter")
    page.wait_for_selector("#inside:not([hidden])")


def test_after_dark_on_one_phone_and_then_erased(device, server):
    phone = device()
    start_after_dark(phone, server, ["Quillon", "Zephyrine"])
    expect(phone.get_by_text("Pass the phone")).to_be_visible()
    for name in ("Quillon", "Zephyrine"):
        for words in (f"I’m {name}", "I am 18 or over"):
            press(phone, words)
        expect(phone.get_by_label("Kissing", exact=True)).not_to_be_checked()
        phone.get_by_label("Kissing", exact=True).check()
        press(phone, "Keep these limits")
        phone.get_by_role("checkbox", name="Jacket").uncheck()
        for words in ("That’s what I have on", "I agree"):
            press(phone, words)
    press(phone, "Trade a garment")
    press(phone, "Trade Zephyrine’s underwear")
    expect(phone.locator(".tokens")).to_have_text(["1", "3"])
    play_to_the_end([phone])
    expect(phone.locator("[data-over]")).to_contain_text("Dishes <all> week")
    press(phone, "Menu")
    press(phone, "Erase this game")
    phone.locator("[data-confirm]").click()
    expect(phone.get_by_text("This game has been erased.")).to_be_visible()
    assert "Quillon" not in phone.content() + phone.title() + phone.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )


def test_after_dark_on_two_phones_with_a_wheel_that_stops_on_the_result(device, server):
    first = device(still=False)
    start_after_dark(first, server, ["Ann"])
    second = join(device(SMALL_PHONE), first.url, "Bo")
    expect(second.get_by_text("You have knocked")).to_be_visible()
    press(first, "Let Bo join")
    expect(first.locator("[data-action=start]")).to_be_visible()
    phones = [first, second]
    first.evaluate(WATCH_THE_WHEEL)
    play_until(phones, lambda: "spun" in second.locator("#history").text_content())
    result, under_the_pointer = first.evaluate("stopped")
    assert under_the_pointer == result
    expect(second.locator("#history")).to_contain_text(f"spun {result}.")
    first.emulate_media(reduced_motion="reduce")
    play_to_the_end(phones)
    assert rev(first) == rev(second)
