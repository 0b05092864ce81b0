import re

from playwright.sync_api import expect

from tests.support.chromium import TV
from tests.support.pages import join, new_room, press, skip_the_wait
from tests.support.sharing import SharingServer


def test_a_guest_follows_the_lobbys_link_and_the_host_is_told_when_the_tunnel_ends(device, tmp_path):
    with SharingServer(tmp_path) as server:
        tv, ann, bo = device(TV), device(), device(locale="en")
        join(ann, new_room(tv, server.url, [], start=False), "Ann")
        for page in (tv, ann):
            expect(page.locator(".lobby")).to_contain_text("Cloudflare, which offers this for testing only")
        expect(tv.get_by_role("textbox", name="Link for guests elsewhere")).to_be_visible()
        skip_the_wait(tv)
        press(tv, "QR code")
        tv.wait_for_function("() => document.querySelector('dialog img').naturalWidth")
        link = ann.get_by_role("textbox", name="Link for guests elsewhere").input_value()
        join(bo, server.local(link), "Bo")
        expect(bo.locator(".lobby")).to_contain_text("Ann")
        expect(bo.locator(".invitation, .elsewhere")).to_have_count(0)
        expect(ann.locator(".gathering li", has_text="Bo")).to_contain_text("elsewhere")
        press(ann, "Menu")
        copies = ann.get_by_role("dialog").get_by_role("button", name="Copy")
        expect(copies).to_have_text(["Copy for elsewhere", "Copy for home"])
        skip_the_wait(ann)
        ann.get_by_text("More for this room").click()
        press(ann, "Hide the room’s code")
        expect(tv.locator(".lobby .elsewhere")).to_have_count(0)
        expect(ann.locator(".lobby .elsewhere")).to_be_visible()
        expect(ann.locator("[data-action=start]")).to_be_visible()
        skip_the_wait(ann)
        press(ann, "Start the game")
        expect(ann.locator("#inside[data-scene=game]")).to_have_attribute("data-role", "controller")
        expect(bo.locator("#inside[data-scene=game]")).to_have_attribute("data-role", "stage")
        expect(bo.locator(".how-to")).to_be_visible()
        skip_the_wait(bo)
        press(bo, "Menu")
        links = bo.get_by_role("dialog").get_by_role("link")
        expect(links).to_have_text(["How to play"])
        with bo.expect_popup() as opened:
            links.click()
        opened.value.wait_for_load_state()
        with opened.value.expect_event("close"):
            opened.value.get_by_role("link", name="Back to the game").evaluate(
                "link => setTimeout(() => link.click())"
            )
        bo.goto("about:blank")

        server.kill_the_tunnel()
        news = ann.get_by_role("alert").filter(has_text="The tunnel has ended")
        expect(news).to_be_visible()
        expect(tv.get_by_text("The tunnel has ended")).to_have_count(0)
        skip_the_wait(ann)
        news.get_by_role("button", name="Close").click()
        expect(news).to_have_count(0)
        for page in (tv, ann):
            page.goto("about:blank")


def test_after_a_restart_the_host_is_told_who_needs_the_new_link(device, tmp_path):
    with SharingServer(tmp_path) as server:
        ann, bo = device(), device()
        new_room(ann, server.url, ["Ann"], game="truth-or-dare", start=False)
        link = ann.get_by_role("textbox", name="Link for guests elsewhere").input_value()
        join(bo, server.local(link), "Bo")
        expect(ann.locator("[data-action=start]")).to_be_visible()
        skip_the_wait(ann)
        press(ann, "Start the game")
        bo.goto("about:blank")
        server.restart()
        news = ann.get_by_role("alert").filter(has_text="Bo needs the new link")
        expect(news.get_by_role("button", name="Copy for elsewhere")).to_be_visible()
        assert news.locator("input").input_value().startswith(f"https://{server.tunnel['name']}/r/")
        ann.goto("about:blank")
        ann.errors[:] = [error for error in ann.errors if "ERR_CONNECTION" not in error]


def test_a_question_and_its_buttons_stay_clear_and_each_waiting_card_is_told_of_once(device, tmp_path):
    with SharingServer(tmp_path) as server:
        small, all_play = {"width": 360, "height": 640}, {"table_rounds": "only"}
        ann, bo, tv = device(small), device(small), device(TV)
        address = new_room(ann, server.url, ["Ann"], game="truth-or-dare", start=False, options=all_play)
        link = server.local(ann.get_by_role("textbox", name="Link for guests elsewhere").input_value())
        join(bo, link, "Bo")
        cy = join(device(), link, "Cy")
        expect(ann.locator(".gathering bdi")).to_have_count(3)
        tv.goto(address)
        press(tv, "Use this screen as the TV")
        expect(tv.locator(".lobby")).to_be_visible()
        skip_the_wait(ann)
        press(ann, "Start the game")
        for page in (tv, bo):
            expect(page.locator(".card footer")).to_contain_text("in secret, then guess")
            expect(page.locator(".how-to")).to_have_count(0)

        card = {"kind": "dare", "text": "Moo.", "writer": "Bo", "whom": "Ann"}
        assert ann.request.post(f"{address}/write", form=card).ok
        for page in (ann, bo):
            expect(page.get_by_role("alert").filter(has_text="is waiting")).to_be_visible()
            page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
        bo.reload()
        expect(bo.locator(".card")).to_be_visible()
        expect(bo.get_by_text("is waiting for another")).to_have_count(0)
        assert ann.request.post(f"{address}/write", form=card | {"text": "Baa."}).ok
        expect(bo.get_by_text("Cards waiting: 2")).to_be_visible()
        for told in ("Cards waiting: 2.", "on a phone.Drop"):
            expect(ann.locator("#notices")).to_contain_text(told)
            skip_the_wait(ann)
            press(ann, "Drop the waiting card")
            skip_the_wait(ann)
            ann.locator("[data-confirm]").click()
        expect(ann.get_by_text("is waiting for another")).to_have_count(0)
        for page in (ann, bo, cy, tv):
            page.goto("about:blank")


def test_the_finish_names_someone_with_no_points(device, server):
    page = device()
    new_room(page, server.url, ["Ann", "Bo"], game="truth-or-dare")
    for name in ("Truth", "Done"):
        page.locator("#stage").dispatch_event("pointerdown")
        skip_the_wait(page)
        press(page.locator("#actions"), name)
    press(page, "Menu")
    skip_the_wait(page)
    page.locator("dialog [data-tool=call-off]").click()
    skip_the_wait(page)
    page.locator("[data-confirm]").click()
    expect(page.locator(".finish")).to_contain_text(re.compile(r"Also played: (Ann|Bo) \(0\)"))
