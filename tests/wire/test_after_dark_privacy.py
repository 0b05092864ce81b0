import sqlite3
from contextlib import closing

import pytest

from daresay.decks import builtin
from daresay.games import GAMES
from daresay.storage.folder import FILE_NAME
from daresay.storage.migrations.reworded import former_ids
from tests.storage.format import HERE, thaw
from tests.support.cards import after_dark_cards
from tests.support.server import Server
from tests.support.wire import Device, import_deck, party, reopen

PRIVATE = {"game": "after-dark", "options": {"penalty": "Xylophone lessons"}}
TRACES = [b"Quillon", b"Zephyrine", b"Xylophone"]


def traces(folder):
    return {
        trace
        for file in folder.rglob("*")
        if file.is_file()
        for trace in TRACES
        if trace in file.read_bytes()
    }


async def test_knowing_the_code_shows_nothing_until_the_first_device_accepts(http, server):
    table = await party(http, server, ["Quillon"], start=False, **PRIVATE)
    page = await (await http.get(f"{server.url}/r/{table.code}")).text()
    stranger, partner = await table.knock(["Mallory"]), await table.knock(["Zephyrine"])
    assert stranger.state == partner.state
    await stranger.tap("erase")
    assert (await stranger.refusal())["code"] == "not_in"
    assert table[0].actions == ["let-in:1", "let-in:2"]
    table.devices.append(partner)
    await table[0].act("let-in:2")
    assert (await stranger.refusal())["message"] == "You were not let in."
    assert not any(
        word in page + "".join(stranger.frames)
        for word in ("Quillon", "Xylophone", "after-dark", "After Dark")
    )


@pytest.mark.parametrize("players", [[], ["Cy"], ["Quillon"], ["Cy", "Dee"]])
async def test_the_room_takes_no_tv_and_no_third_person(http, server, players):
    table = await party(http, server, ["Quillon"], ["Zephyrine"], **PRIVATE)
    response = await table.ask(players)
    assert (response.status, (await response.json())["code"]) == (403, "private")


async def test_a_new_phone_gets_its_seat_back_from_the_partner_and_a_wrong_name_is_never_shown(http, server):
    table = await party(http, server, ["Quillon"], ["Zephyrine"], **PRIVATE)
    await table.knock(["Nobody"], returning=True)
    assert not any(id.startswith("let-in") for id in table[1].tools)
    new = await table.knock(["quillon"], returning=True)
    assert ["let-in:3" in device.tools for device in table.devices] == [True, False]
    await table[0].leave()
    await table[0].until(lambda _: "let-in:3" in table[0].tools)
    await table.let_in(new)
    assert new.state["room"]["mine"] == [0]


async def test_clothes_stay_on_through_a_rematch(http, server):
    table = await party(http, server, ["Ann", "Bo"], game="after-dark")
    for id in ("keep-clothes-on", "stop", "rematch"):
        await table[0].act(id)
    assert table.game["clothes_on"]


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_game_can_be_erased_by_its_own_browser_with_a_typed_word_unless_it_is_damaged(
    new_browser, own_server, damaged
):
    mine = new_browser()
    table = await party(mine, own_server, ["Quillon", "Zephyrine"], **PRIVATE)
    if damaged:
        with (
            closing(sqlite3.connect(own_server.data_dir / f"private/{table.code}.sqlite3")) as database,
            database,
        ):
            database.execute("UPDATE rooms SET body = 'nonsense'")
        own_server.restart()
    forget = f"{own_server.url}/r/{table.code}/forget"
    await new_browser().post(forget, data={"word": "erase"})
    assert traces(own_server.data_dir) == set(TRACES)
    assert ("/forget" in await (await mine.get(own_server.url)).text()) == damaged
    for typed in ({}, {"word": "yes"}) * (not damaged):
        assert "type “erase”" in await (await mine.post(forget, data=typed)).text()
        assert traces(own_server.data_dir) == set(TRACES)
    await mine.post(forget, data={} if damaged else {"word": " Erase"})
    assert traces(own_server.data_dir) == set()


async def test_neither_player_has_a_hosts_power_and_stop_is_always_there(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], **PRIVATE)
    await table.reach("deciding")
    assert not any(id.startswith(("stand-in", "pass-over", "remove", "undo")) for id in table[0].tools)
    await table[1].tap("stop", rev=1)
    await table[0].until(lambda state: state["over"])
    assert table.game["penalty"] is None


async def test_a_saved_game_is_offered_only_to_its_own_browser_under_a_neutral_label(new_browser, server):
    mine = new_browser()
    table = await party(mine, server, ["Quillon", "Zephyrine"], **PRIVATE)
    await table.reach("deciding")
    home, elsewhere = [await (await browser.get(server.url)).text() for browser in (mine, new_browser())]
    assert "Private game" in home
    assert table.code in home
    assert table.code not in elsewhere
    assert not any(trace.decode() in home + server.output for trace in TRACES)
    for page in ("after-dark/new", "after-dark/rules", f"r/{table.code}"):
        assert "<title>Daresay</title>" in await (await mine.get(f"{server.url}/{page}")).text()


@pytest.mark.parametrize(("eraser", "phase"), [(0, "preparing"), (1, "deciding"), (1, "over")])
async def test_after_an_erase_no_file_holds_a_trace_and_other_games_go_on(http, own_server, eraser, phase):
    neighbours = [await party(http, own_server, ["Ann", "Bo"]) for _ in range(3)]
    table = await party(http, own_server, ["Quillon"], ["Zephyrine"], **PRIVATE)
    while table.game["phase"] != phase:
        await table.move()
        await table.random.choice(neighbours).move()
    assert traces(own_server.data_dir) == set(TRACES)
    await table[eraser].tap("erase")
    assert [(await device.refusal())["code"] for device in table.devices] == ["erased", "erased"]
    assert traces(own_server.data_dir) == set()
    assert (await Device(table, table[0].token).connect()).greeting["code"] == "no_room"
    await neighbours[0].finish()


async def test_a_family_server_has_no_after_dark_at_all(http, tmp_path):
    with Server(tmp_path / "data") as server:
        table = await party(http, server, ["Ann", "Bo"], **PRIVATE)
        await import_deck(server, "Spicy", builtin("after-dark")[:3])
    with Server(tmp_path / "data", "--family") as server:
        for page in ("", "dare/new", "dare/decks", "dare/rules"):
            html = await (await http.get(f"{server.url}/{page}")).text()
            assert not any(word in html for word in ("After Dark", "after-dark", "Spicy"))
        gone = [
            "after-dark/new",
            "after-dark/rules",
            "after-dark/decks",
            "static/0/games/after-dark/screen.js",
        ]
        gone += ["dare/decks/after-dark.csv?adult=yes", "api/dare/decks/Spicy?adult=yes", f"r/{table.code}"]
        assert [(await http.get(f"{server.url}/{path}")).status for path in gone] == [404] * len(gone)
        assert (await http.post(f"{server.url}/api/rooms", json=PRIVATE | {"players": ["A"]})).status == 400
        upload = await http.post(
            f"{server.url}/api/dare/decks?filename=a.csv&name=A", data="kind,text,level\ndare,Wink,steamy"
        )
        assert "takes no adult cards" in await upload.text()


async def page(browser, server, path):
    return await (await browser.get(f"{server.url}/{path}")).text()


async def test_a_card_struck_out_in_play_stays_with_its_game_and_goes_with_it(new_browser, own_server):
    mine, cards = new_browser(), after_dark_cards(2)
    decks = await import_deck(own_server, "few", cards)

    async def first_dares():
        table = await party(mine, own_server, ["Ann", "Bo"], decks=decks, **PRIVATE)
        await table.reach("choosing")
        dealt = []
        for id in ("choose:dare", "play"):
            await table[0].act(id)
        while table.game["phase"] == "deciding":
            await table[0].act(table[0].actions[0])  # uncovers it
            dealt.append(table[0].secret["card"]["text"])
            await table[0].act("draw-another")
        return table, dealt

    table, dealt = await first_dares()
    await table[0].act("strike-out:1")
    struck = next(card for card in cards if card.text == dealt[1])
    assert struck.text not in (await first_dares())[1]
    assert " checked" not in await page(mine, own_server, "after-dark/cards?adult=yes&deck=few")
    await table[0].tap("erase")
    await table[0].refusal()
    assert not any(struck.id.encode() in file.read_bytes() for file in own_server.data_dir.glob("daresay.*"))
    assert struck.text in (await first_dares())[1]


async def test_adult_cards_struck_in_format_2_stay_struck_unlisted_until_all_are_brought_back(http, tmp_path):
    def struck():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
            return {card for (card,) in database.execute("SELECT card FROM struck")}

    cookie = {"Cookie": f"daresay={thaw(HERE / 'format-2-evenings', tmp_path)['cookie']}"}
    adult = {card.id for card in builtin("after-dark")}
    for_all = builtin("dare")[0].id
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        (browser,) = database.execute("SELECT browser FROM struck").fetchone()
        database.execute("DELETE FROM struck")
        database.executemany(
            "INSERT INTO struck VALUES (?, ?)", [(browser, id) for id in (former_ids(adult)[0], for_all)]
        )
    with Server(tmp_path) as server:
        (card,) = [card for card in builtin("after-dark") if card.id in struck()]
        for query in ({"struck": "on"}, {"q": card.text[:60]}):
            ours, a_strangers = [
                await (
                    await http.get(f"{server.url}/after-dark/cards?adult=yes", params=query, headers=headers)
                ).text()
                for headers in (cookie, {})
            ]
            assert ours.partition("</form>")[2] == a_strangers.partition("</form>")[2]
        assert (card.id in ours, len(struck())) == (True, 3)
        await http.delete(f"{server.url}/api/after-dark/struck", headers=cookie)
        assert struck() == {for_all}


async def test_an_adult_decks_name_is_on_no_page_before_the_age_check(http, own_server):
    await import_deck(own_server, "Spicy", after_dark_cards(2))
    for game in GAMES:
        for path in ("new", "decks", "cards", "rules"):
            assert "Spicy" not in await page(http, own_server, f"{game}/{path}"), (game, path)
    for path in ("new", "decks", "cards"):
        assert "Spicy" in await page(http, own_server, f"after-dark/{path}?adult=yes")


async def test_a_couple_remembered_in_format_2_start_their_next_evening_with_one_tap_each(http, tmp_path):
    rooms = thaw(HERE / "format-2-evenings", tmp_path)["rooms"]
    with Server(tmp_path) as server:
        tables = [await reopen(http, server, room["code"], room["tokens"]) for room in rooms.values()]
        (table,) = [each for each in tables if (each.game or {}).get("recap", {}).get("remembered")]
        await table.rematch()
        while table.game["phase"] == "preparing":
            device = next(device for device in table.devices if device.actions)
            assert device.actions[0].startswith(("uncover", "same-as-last-time"))
            await device.act(device.actions[0])
