import pytest
from playwright.sync_api import expect

from tests.browser.test_a_party import tap
from tests.support.chromium import SMALL_PHONE, TV
from tests.support.moments import make_moments
from tests.support.pages import join, new_room, play_until, press, skip_the_wait
from tests.support.server import Server


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moments")
    rooms = make_moments(
        folder,
        only=[
            "dare/rolling",
            "truth-or-dare/picking",
            "dare/asking",
            "dare/judging",
            "dare/plotting",
            "dare/forking",
        ],
    )

    def open_all(device, moment, **settings):
        """Four phones, and then the TV."""
        room = rooms[moment]
        pages = [*(device(SMALL_PHONE) for _ in range(4)), device(TV, **settings)]
        for page, token in zip(pages, room["tokens"], strict=True):
            page.goto(f"{server.url}/r/{room['code']}#token={token}")
        for page in pages[:4]:
            expect(page.locator("#inside")).to_have_attribute("data-role", "controller")
        return pages

    with Server(folder) as server:
        yield open_all


def having(pages, css):
    return [page for page in pages if page.locator(css).count()]


def test_a_phone_shows_its_player_and_the_board_on_a_tap_and_the_stage_once_the_tv_has_gone(saved, device):
    *phones, tv = saved(device, "dare/asking", still=False)
    caller, other = having(phones, "[data-tool='call:true']")
    expect(caller.locator(".controller .chips")).to_be_visible()
    expect(caller.locator(".card h2")).to_contain_text("Question")
    press(caller, "Show the board")
    expect(caller.locator(".board")).to_be_visible()
    press(caller, "They’ll get it")
    press(other, "No chance")
    expect(tv.locator(".card footer")).to_have_text("2 have called it")
    (reader,) = having(phones, "[data-action]")
    expect(reader.locator(".card")).to_be_visible()
    reader.locator("[data-action='judge-answer:false']").click()
    expect(tv.locator(".stamp .calls > div").first).to_contain_text(
        other.locator(".strip .own bdi").text_content()
    )
    tv.close()
    expect(caller.locator(".controller")).to_have_count(0)
    expect(caller.locator(".card")).to_be_visible()


def test_the_turns_to_pick_from_are_a_phones_buttons_in_the_order_of_the_tv(saved, device):
    *phones, tv = saved(device, "truth-or-dare/picking")
    picker, *_ = having(phones, "[data-action^=pick]")
    own = picker.locator(".strip .own bdi").text_content()
    entries = tv.locator(".entries li")
    expect(entries.first).to_be_visible()
    others = [entry for entry in entries.all_text_contents() if not entry.startswith(own)]
    expect(picker.locator("[data-action^=pick]")).to_have_text(others)
    expect(picker.locator("[data-action^=pick] .pawn")).to_have_count(len(others))
    expect(picker.locator(".entries")).to_be_hidden()


def test_a_notice_leaves_a_phones_way_back_clear(device, server):
    ann, bo, tv = device(SMALL_PHONE), device(SMALL_PHONE), device(TV)
    address = new_room(ann, server.url, ["Ann", "Cy"], game="truth-or-dare")
    tv.goto(address)
    press(tv, "Use this screen as the TV")
    press(join(bo, address, "Bo"), "Show the scores")
    join(device(), address, "Dee")
    expect(bo.locator(".notice")).to_contain_text("Dee joined")
    notice, button = (bo.locator(part).bounding_box() for part in (".notice", ".controller button"))
    assert notice["y"] + notice["height"] <= button["y"]


def test_a_game_that_nobody_won_has_no_podium_and_its_night_no_champion(saved, device):
    host, *_, tv = saved(device, "dare/rolling")
    press(host, "Menu")
    tap(host, "End the game")
    skip_the_wait(host)
    host.locator("[data-confirm]").click()
    expect(tv.locator(".headline")).to_contain_text("no winner")
    expect(tv.locator(".step")).to_have_count(0)
    tap(host, "End the night")
    expect(tv.locator(".headline")).to_have_text("Thanks for playing!")
    expect(tv.locator(".champions .pawn")).to_have_count(0)


def test_cheers_fly_across_the_tv_and_the_votes_open_after_a_drum_roll(saved, device):
    *phones, tv = saved(device, "dare/judging", still=False)
    expect(tv.locator(".card.performing [role=timer]")).to_be_visible()
    voters = having(phones, "[data-action='vote:true']")
    press(voters[0], "So funny")
    expect(tv.locator(".cheer")).to_be_visible()
    play_until([*voters, tv], lambda: not having(voters, "[data-action='vote:true']"))
    expect(tv.locator(".stamp.drums")).to_be_visible()
    expect(tv.locator(".stamp")).to_contain_text("against")
    expect(voters[0].get_by_role("log")).to_contain_text("against")


def test_a_fork_draws_both_its_routes_on_the_tv_and_for_the_one_who_chooses(saved, device):
    *phones, tv = saved(device, "dare/forking")
    (mover,) = having(phones, "[data-action=turn-in]")
    for page in (mover, tv):
        expect(page.locator(".route .over:visible")).to_have_count(2)
    expect(tv.locator(".felt + * > polyline.route")).to_have_count(2)  # under the squares
    expect(tv.locator(".fork ~ [data-pawn]")).to_have_count(4)  # over the rings
    ring = tv.locator(".route.inward .over").bounding_box()
    seat = tv.locator(".pawns .mover").get_attribute("data-pawn")
    mover.locator("[data-action=turn-in]").click()
    expect(tv.locator(".route")).to_have_count(0)
    tv.locator(".floor").evaluate("floor => floor.hidden = false")
    pawn = tv.locator(f"[data-pawn='{seat}']").bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert pawn[start] + pawn[length] / 2 == pytest.approx(ring[start] + ring[length] / 2, abs=20)


def test_half_a_home_made_dare_outlasts_someone_elses_and_a_reload(saved, device):
    *phones, tv = saved(device, "dare/plotting")
    slow, quick, _ = having(phones, "#actions form")
    slow.get_by_role("textbox").fill("Juggle with")
    quick.get_by_role("textbox").fill("Hum")
    press(quick, "Propose it")
    expect(tv.locator("#prompt")).to_contain_text(slow.locator(".strip .own bdi").text_content())
    slow.keyboard.type(" three socks ", delay=120)
    expect(slow.get_by_role("button", name="Disagree")).to_be_visible()
    press(slow, "Disagree")
    expect(slow.get_by_role("textbox")).to_have_value("Juggle with")
    expect(quick.get_by_role("textbox")).to_have_value("")
    slow.reload()
    expect(slow.get_by_role("textbox")).to_have_value("Juggle with")


def test_no_button_is_seen_before_its_card(device, server):
    page = device(still=False)
    new_room(page, server.url, ["Ann", "Bo"])
    page.evaluate("""() => {
        window.tooEarly = false;
        const seen = (css) => document.querySelector(css)?.checkVisibility({ visibilityProperty: true });
        const look = () => {
            tooEarly ||= seen("[data-action]:not([data-action=roll])") && !seen(".card");
            requestAnimationFrame(look);
        };
        look();
    }""")
    press(page, "Roll the die")
    expect(page.locator(".card")).to_be_visible()
    expect(page.locator("[data-action]").first).to_be_visible()
    assert not page.evaluate("tooEarly")


def test_the_lobby_and_the_how_to_play(device, server):
    tv = device(TV)
    tv.clock.install()
    tv.add_init_script(
        "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { released: false })"
    )
    address = new_room(tv, server.url, [], start=False)
    ann = join(device(), address, "Ann")
    expect(tv.locator(".gathering bdi")).to_have_count(1)
    bo = join(device(), address, "Bo")
    expect(tv.locator(".gathering bdi")).to_have_count(2)
    expect(ann.get_by_role("img", name="QR code")).to_have_count(0)
    press(bo, "Change your name")
    bo.get_by_label("New name").fill("Bob")
    press(bo, "OK")
    last = tv.locator(".gathering button", has_text="Bob")
    last.click()
    press(tv, "Go earlier")
    expect(ann.locator(".gathering bdi")).to_have_text(["Bob", "Ann"])
    expect(bo.get_by_role("dialog")).to_have_count(0)
    press(tv, "Close")
    press(tv, "Start the game")
    expect(tv.get_by_role("heading", name="How to play")).to_be_visible()
    tv.clock.fast_forward(21_000)
    expect(tv.get_by_role("heading", name="How to play")).to_be_hidden()
    assert tv.evaluate("locks") == 1


def test_a_refused_name_stays_in_its_box(device, server):
    ann = device()
    bo = join(device(), new_room(ann, server.url, ["Ann"], start=False), "Bo")
    press(bo, "Change your name")
    bo.get_by_label("New name").fill("ann")
    press(bo, "OK")
    expect(bo.get_by_role("dialog")).to_contain_text("already a player")
    expect(bo.get_by_label("New name")).to_have_value("ann")


def test_teams_and_all_the_hosts_choices_fit_a_small_tv(device, server):
    tv = device({"width": 1280, "height": 720})
    new_room(tv, server.url, [f"Guest {n}" for n in range(14)], options={"teams": 4}, start=False)
    expect(tv.get_by_text("for 14 players")).to_be_in_viewport(ratio=1)


def test_a_screen_that_is_kept_lit_only_after_a_tap_is_asked_for_at_the_first(device, server):
    page = device()
    page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            locks.push({ released: false });
            return locks.at(-1);
        };
    """)
    new_room(page, server.url, ["Ann", "Bo"])
    page.locator("#prompt").click(click_count=2, delay=20)
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].released = true")
    page.locator("#prompt").click()
    assert page.evaluate("locks.length") == 2
