"""What a guest who comes through the tunnel may do, and all that they may not."""

import asyncio
import re

import pytest

from daresay.games import GAMES
from daresay.web.routes import shared_routes
from tests.support.sharing import SharingServer
from tests.support.wire import Device, Party, party, reopen

LIMITS = ("--limit", "host_wait_seconds=1", "--limit", "wrong_codes_per_10_minutes=30")
A_GUESTS_OWN = ("restyle", "rule-out", "rename", "watch", "mark", "remove-player:bo", "write-card")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SharingServer(tmp_path_factory.mktemp("sharing"), *LIMITS) as running:
        yield running


def key_in(link):
    return re.search(r"/r/(\w{32})", link)[1]


def from_afar(http, server, table):
    """The same room, by its link."""
    afar = Party(http, server.edge, key_in(server.local(table[0].room["sharing"]["link"])))
    afar.devices = table.devices
    return afar


async def test_a_guest_joins_by_the_link_and_stays_from_game_to_game(http, server):
    table = await party(http, server, ["Ann"], start=False, options={"target": 4})
    link = table[0].room["sharing"]["link"]
    page = await (await http.get(server.local(link))).text()
    bo = await from_afar(http, server, table).join(["Bo"])
    await table[0].act("start")
    await table.finish()
    await table[0].act("choose-game:truth-or-dare")
    assert (bo.room["game"], table[0].room["sharing"]["link"]) == ("truth-or-dare", link)
    assert "Join the game" in page
    assert table.code not in page + "".join(bo.frames)
    assert "sharing" not in bo.room
    assert [seat.get("elsewhere") for seat in table[0].room["seats"]] == [None, True]
    rules = await (await http.get(f"{server.local(link)}/rules")).text()
    assert "The most points win" in rules
    assert f'href="/r/{key_in(link)}">Back to the game' in rules


async def test_a_finished_game_goes_when_those_at_home_forget_it(http, new_browser, server):
    ann = new_browser()
    table = await party(ann, server, ["Ann"], start=False)
    afar = from_afar(http, server, table)
    await afar.join(["Bo"])
    await table[0].act("start")
    await table[0].act("call-off")
    await table[1].leave()
    await table[0].until(lambda state: not state["room"]["seats"][1]["here"])
    await table[0].leave()
    await ann.post(f"{server.url}/r/{table.code}/forget")
    response = await http.get(f"{server.edge}/r/{afar.code}")
    assert (response.status, "Ask the host for a new one" in await response.text()) == (404, True)


async def test_nothing_else_exists(http, server):
    table = await party(http, server, ["Ann"], start=False)
    key = key_in(table[0].room["sharing"]["link"])
    found = set()
    for route in shared_routes(GAMES):
        path = re.sub(r"\{\w+\}", "dare", route.path.replace("{code}", key))
        if (await http.request(route.method, server.edge + path)).status != 404:
            found.add(route.path)
    assert found == {"/r/{code}", "/api/rooms/{code}/devices", "/{game}/sentences.json"}
    for path in (
        "api/addresses",
        f"r/{table.code}",
        f"r/{table.code}/write",
        f"r/{table.code}/qr.svg",
        "after-dark/sentences.json",
        "static/0/games/after-dark/screen.js",
        "static/0/js/decks/page.js",
    ):
        assert (await http.get(f"{server.url}/{path}")).status == 200
        assert (await http.get(f"{server.edge}/{path}")).status == 404, path
    assert (await Party(http, server.edge, table.code).ask(["Bo"])).status == 404


async def test_no_page_of_a_guests_leads_anywhere_that_does_not_exist(http, server):
    for game in ("dare", "truth-or-dare"):
        sharing = (await party(http, server, ["Ann"], game=game, start=False))[0].room["sharing"]
        link = server.local(sharing["link"])
        for url in (link, f"{link}/rules", server.local(sharing["cards_link"]), f"{server.edge}/r/BCDFG"):
            # A game for groups never shows the lock.
            page = re.sub(r'(?s)<main id="lock".*?</main>', "", await (await http.get(url)).text())
            for path in re.findall(r'(?:href|src|action)="(/[^"]*)', page):
                assert (await http.get(server.edge + path)).status == 200, (url, path)


async def test_only_a_group_games_host_and_tv_are_given_links(http, server):
    table = await party(http, server, ["Ann"], [], ["Bo"], start=False)
    assert ["sharing" in device.room for device in table.devices] == [True, True, False]
    other = await party(http, server, ["Cy"], start=False)
    assert other[0].room["sharing"]["link"] != table[0].room["sharing"]["link"]
    couple = await party(http, server, ["Ann", "Bo"], game="after-dark", start=False)
    assert "sharing" not in couple[0].room


async def test_the_link_for_cards_only_writes_them(http, server):
    table = await party(http, server, ["Ann"], start=False)
    link = server.local(table[0].room["sharing"]["cards_link"])
    page = await (await http.post(link, data={"kind": "dare", "text": "Moo like a cow."})).text()
    assert "Sent!" in page
    assert table.code not in page
    await table[0].until(lambda _: table[0].offer("vet-card"))
    by_that_key = Party(http, server.edge, key_in(link))
    assert (await by_that_key.ask(["Bo"])).status == 404
    assert (await http.get(link.removesuffix("/write"))).status == 404
    bo = await from_afar(http, server, table).join(["Bo"])
    assert (await Device(by_that_key, bo.token).connect()).greeting["code"] == "no_room"


async def test_a_token_or_a_cookie_is_good_on_its_own_side_only(http, new_browser, server):
    ann = new_browser()  # a cookie goes to every port of 127.0.0.1
    table = await party(ann, server, ["Ann"], start=False)
    afar = from_afar(http, server, table)
    bo = await afar.join(["Bo"])
    assert (await Device(table, "").connect()).room["you"] == "Ann"
    for side, token in ((afar, table[0].token), (from_afar(ann, server, table), ""), (table, bo.token)):
        assert (await Device(side, token).connect()).greeting["code"] == "no_seat"
    assert (await Party(http, server.url, afar.code).ask(["Cy"])).status == 404


async def test_a_guests_cookie_brings_them_back(http, new_browser, server):
    table = await party(http, server, ["Ann"], start=False)
    made = await from_afar(http, server, table).ask(["Bo"])
    cookie = made.cookies["daresay"]
    assert cookie["secure"]
    browser = new_browser()
    browser.cookie_jar.update_cookies({"daresay": cookie.value})
    assert (await Device(from_afar(browser, server, table), "").connect()).room["you"] == "Bo"
    assert table.code not in await (await browser.get(server.url)).text()


async def test_a_guest_is_never_a_tv_and_has_the_stage_beside_one(http, server):
    table = await party(http, server, [], ["Ann"], game="truth-or-dare", start=False)
    afar = from_afar(http, server, table)
    assert (await afar.ask([])).status == 403
    bo = await afar.join(["Bo"])
    assert (table[1].room["tv"], bo.room.get("tv")) == (True, None)
    assert [device.room["speaker"] for device in table.devices] == [True, False, True]
    stage = await Device(afar, bo.token).connect(cheers=True)
    await table[1].act("start")
    await table.play_until(lambda: table[1].state["view"].get("may_cheer"))
    await table[1].socket.send_json({"type": "cheer", "kind": "star"})
    while (await stage.receive())["type"] != "cheer":
        pass


async def test_with_nobody_at_home_a_guest_gets_no_say_and_the_door_stays_shut(http, server):
    table = await party(http, server, ["Ann"], start=False)
    afar = from_afar(http, server, table)
    bo = await afar.join(["Bo"])
    await http.post(f"{server.url}/r/{table.code}/write", data={"kind": "dare", "text": "Moo."})
    await table[0].leave()
    await asyncio.sleep(1.1)
    await bo.settle()
    knockers = [await afar.knock(["Ann"], returning=True), await table.knock(["Bo"], returning=True)]
    for knocker in knockers:
        await knocker.settle()
        assert knocker.room is None
        assert "by itself" not in knocker.state["view"]["prompt"]
    assert [id for id in bo.actions + bo.tools if not id.startswith(A_GUESTS_OWN)] == []
    assert not bo.room["seats"][1]["host"]
    ann = await table.knock(["Ann"], returning=True)
    assert ann.room["seats"][0]["host"]


async def test_the_host_is_succeeded_at_home_though_a_guest_came_first(http, server):
    table = await party(http, server, [], start=False)
    afar = from_afar(http, server, table)
    bo = await afar.join(["Bo"])
    await afar.join(["Cy"])
    assert bo.state["view"]["prompt"] == "When everyone is in, the host starts the game."
    assert table.offered("start") == [table[0]]
    ann = await table.join(["Ann"])
    assert table.offered("start") == [table[0], ann]


async def test_a_seat_is_taken_back_only_with_the_hosts_yes(http, server):
    table = await party(http, server, ["Ann"], ["Cy"], game="truth-or-dare", start=False)
    afar = from_afar(http, server, table)
    await (await afar.join(["Bo"])).leave()
    await table[1].quit()
    for name, returning in (("Bo", True), ("cy", False)):
        knocker = await afar.knock([name], returning=returning)
        assert knocker.room is None
        assert table[0].offer("let-in")["stake"] == "from elsewhere"
        await afar.let_in(knocker)
        assert knocker.room["you"] == name.title()


async def test_the_hosts_seat_may_go_elsewhere_but_not_the_hosts_tools(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], start=False)
    ann = await from_afar(http, server, table).join(["Ann"], returning=True)
    assert ann.room["you"] == "Ann"
    assert table.offered("start") == [table[0]]


async def test_guests_are_counted_by_cloudflares_header_on_their_listener_only(http, server):
    table = await party(http, server, ["Ann"], start=False)
    link = server.local(table[0].room["sharing"]["link"])
    for n in range(30):
        headers = {"Guest-Address": f"2001:db8::{n}", "X-Forwarded-For": f"192.0.2.{n}"}
        await http.get(f"{server.edge}/r/{n:032}", headers=headers)
        await http.get(f"{server.edge}/r/{n:032}", headers={"Guest-Address": "127.0.0.1"})
    assert (await http.get(link, headers={"Guest-Address": "2001:db8::99"})).status == 429
    assert (await http.get(link, headers={"Guest-Address": "198.51.100.7"})).status == 200
    assert (await http.get(f"{server.url}/r/{table.code}")).status == 200


async def test_neither_listener_answers_to_the_others_name(http, server):
    origin, public = server.tunnel["origin"], {"Host": server.tunnel["name"]}
    assert (await http.get(f"{origin}/api/ping", headers=public)).status == 200
    for name in ("localhost", "127.0.0.1", "laptop.local"):
        assert (await http.get(f"{origin}/api/ping", headers={"Host": name})).status == 421
    assert (await http.get(server.url, headers=public)).status == 421
    assert (await http.get(f"{server.edge}/api/ping", headers={"Origin": "http://localhost"})).status == 403


async def test_at_home_cloudflares_header_is_not_believed(http, tmp_path):
    with SharingServer(tmp_path, "--family", "--limit", "wrong_codes_per_10_minutes=1") as server:
        asked = [
            await http.get(f"{server.url}/r/B", headers={"CF-Connecting-IP": f"192.0.2.{n}"}) for n in "12"
        ]
        assert [response.status for response in asked] == [404, 429]
        table = await party(http, server, ["Ann"], start=False)
        assert (await from_afar(http, server, table).join(["Bo"])).room["you"] == "Bo"


async def test_after_a_restart_a_guest_comes_back_by_a_new_link_and_is_still_a_guest(http, tmp_path):
    with SharingServer(tmp_path, *LIMITS) as server:
        table = await party(http, server, [], start=False)
        old = from_afar(http, server, table)
        await (await old.join(["Bo"])).leave()
        await table[0].until(lambda state: not state["room"]["seats"][0]["here"])
        assert "cut_off" not in table[0].room["sharing"]
        server.restart()
        table = await reopen(http, server, table.code, [table[0].token])
        assert not table[0].room["seats"][0]["host"]
        assert table[0].room["sharing"]["cut_off"] == ["Bo"]
        assert (await http.get(f"{server.edge}/r/{old.code}")).status == 404
        afar = from_afar(http, server, table)
        bo = await afar.knock(["Bo"], returning=True)
        assert bo.room is None
        await afar.let_in(bo)
        assert bo.room["mine"] == [0]
        assert "cut_off" not in table[0].room["sharing"]


async def test_with_only_a_tv_at_home_no_card_is_asked_for_and_one_sent_in_is_said_to_wait(http, server):
    table = await party(http, server, [], start=False)
    afar = from_afar(http, server, table)
    tv, bo, cy = table[0], await afar.join(["Bo"]), await afar.join(["Cy"])
    assert not bo.offer("write-card")
    rev, link = table.rev, server.local(tv.room["sharing"]["cards_link"])
    await http.post(link, data={"kind": "dare", "text": "Moo.", "writer": "bo"})
    await table.catch_up(rev + 1)
    assert ["on a phone" in each.room.get("card_waits", "") for each in (tv, bo, cy)] == [True, True, False]
    ann = await table.join(["Ann"])
    assert ann.offer("vet-card")
    assert bo.offer("write-card")
    assert not any("card_waits" in each.room for each in table.devices)
