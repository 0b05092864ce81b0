"""The rounds in which every phone writes or guesses, and the picture at the end of the night."""

import struct

from playwright.sync_api import expect

from tests.browser.test_a_party import start, tap
from tests.support.chromium import PHONE, TV
from tests.support.pages import join, new_room, play_to_the_end, play_until, press, skip_the_wait, words_on

ANSWERS = {"Ann": "<b>Bees</b>", "Bo": "Cheese", "Cy": "The moon"}


def test_all_play_from_its_tile_to_a_keepsake(device, server):
    tv = device(TV)
    tv.goto(server.url)
    press(tv, "All Play")
    tv.get_by_label("phones").first.check()
    tv.locator("#set-up button.main").click()
    tv.wait_for_selector("#inside:not([hidden])")
    phones = []
    for name in (*ANSWERS, "Dee"):
        expect(tv.locator(".company")).to_contain_text("“Who said it?” is left out")
        phones.append(join(device(PHONE), tv.url, name))
        expect(tv.locator(".gathering bdi")).to_have_count(len(phones))
    expect(tv.locator(".company")).not_to_contain_text("is left out")
    host, everyone = phones[0], [*phones, tv]
    start(host, everyone, "truth-or-dare")

    play_until(everyone, host.locator("[data-action=write]").count)
    for phone, answer in zip(phones, ANSWERS.values(), strict=False):
        phone.locator("#actions").get_by_role("textbox").fill(answer)
    host.reload()
    expect(host.locator("#actions").get_by_role("textbox")).to_have_value(ANSWERS["Ann"])
    for phone in phones[:3]:
        skip_the_wait(phone)
        phone.locator("[data-action=write]").click()
        expect(phone.locator("[data-action=pass]")).to_have_count(0)
    assert not any(answer in words_on(tv) for answer in ANSWERS.values())
    tap(phones[3], "I pass")
    for page in everyone:
        expect(page.locator("[data-action=pass]")).to_have_count(0)
    for phone in phones:
        expect(phone.locator("[data-action^=guess]").first).to_be_attached()
    assert sum(answer in words_on(tv) for answer in ANSWERS.values()) == 1
    play_until(everyone, tv.locator(".writers").count)
    for answer in ANSWERS.values():
        expect(tv.locator(".card")).to_contain_text(answer)
    expect(host.get_by_role("log")).to_contain_text("Cheese: Bo")
    told = host.get_by_role("log").text_content()
    assert told.count("Guessed right") == tv.locator(".writers small").count()

    play_to_the_end(everyone)
    tap(host, "End the night")
    tap(phones[1], "A picture of the night")
    with phones[1].expect_download() as saved:
        press(phones[1], "Save the picture")
    picture = saved.value.path().read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert (picture[:4], width) == (b"\x89PNG", 1080)
    assert 800 < height < 2500


def test_an_unsent_answer_is_not_there_for_the_next_person_on_that_phone(device, server):
    host, options = device(), {"table_rounds": "only"}
    address = new_room(host, server.url, ["Eve"], game="truth-or-dare", options=options, start=False)
    phones = [host, *(join(device(), address, name) for name in (*ANSWERS, "Dee"))]
    expect(host.locator(".gathering bdi")).to_have_count(5)
    start(host, phones, "truth-or-dare")
    play_until(phones, host.locator("[data-action=write]").count)
    phone, box = phones[1], phones[1].locator("#actions").get_by_role("textbox")
    box.fill("For nobody else")
    tap(phone, "Menu")
    tap(phone, "Leave")
    skip_the_wait(phone)
    phone.locator("[data-confirm]").click()
    press(phone, "Join again")
    phone.get_by_label("Your name").fill("Flo")
    press(phone, "Join the game")
    expect(box).to_have_value("")
