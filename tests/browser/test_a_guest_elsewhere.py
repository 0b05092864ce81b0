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
        assert bo.request.get(server.edge + links.get_attribute("href")).ok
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
