"""A private room opens to a token, or to its own browser with the PIN."""

import asyncio
from contextlib import closing

import pytest

from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database
from tests.support.wire import Device, everything_in, party

LOCKED = {"game": "after-dark", "pin": "73915284"}


async def unlock(browser, table, **body):
    response = await browser.post(f"{table.url}/api/rooms/{table.code}/unlock", json=body)
    return await response.json()


async def test_a_cookie_alone_shows_nothing_and_the_pin_opens_it(new_browser, server):
    mine = new_browser()
    table = await party(mine, server, ["Quillon", "Zephyrine"], **LOCKED)
    assert (await Device(table, "").connect()).greeting["code"] == "locked"
    assert (await unlock(mine, table, pin="0000"))["code"] == "wrong_pin"
    assert (await unlock(mine, table, players=["Quillon", "Zephyrine"], pin="0000"))["code"] == "wrong_pin"
    assert (await unlock(new_browser(), table, pin=LOCKED["pin"]))["code"] == "no_seat"
    for token in ((await unlock(mine, table, pin=LOCKED["pin"]))["token"], table[0].token):
        assert (await Device(table, token).connect()).state["room"]["mine"] == [0, 1]
    assert LOCKED["pin"].encode() not in everything_in(server.data_dir)


@pytest.mark.parametrize("pin", ["", "123", "123456789", "abcd", "١٢٣٤"])
async def test_a_pin_is_four_to_eight_digits(http, server, pin):
    response = await http.post(f"{server.url}/api/rooms", json=LOCKED | {"players": ["Ann"], "pin": pin})
    assert (await response.json())["message"] == "A PIN is 4 to 8 digits."


async def test_wrong_guesses_are_slowed_even_all_at_once_and_a_strangers_lock_nobody_out(new_browser, server):
    mine, theirs = new_browser(), new_browser()
    table = await party(mine, server, ["Ann", "Bo"], **LOCKED)
    await theirs.post(
        f"{server.url}/api/rooms/{table.code}/devices", json={"players": ["Ann"], "returning": True}
    )
    answers = await asyncio.gather(*(unlock(theirs, table, pin=f"000{n}") for n in range(8)))
    assert sorted(answer["code"] for answer in answers) == ["too_fast"] * 3 + ["wrong_pin"] * 5
    assert (await unlock(theirs, table, pin=LOCKED["pin"]))["code"] == "too_fast"
    assert "token" in await unlock(mine, table, pin=LOCKED["pin"])


async def test_the_wait_doubles_with_each_wrong_guess_and_outlasts_a_restart(monkeypatch, tmp_path):
    async def guess(pin):
        with closing(Database(tmp_path)) as database:
            try:
                await (await RoomRegistry(database, GAMES, ServerLimits()).open(room.code)).unlock(0, pin, [])
            except Refused as refusal:
                return str(refusal)

    now, wrong = [10**9], "That is not the PIN."
    monkeypatch.setattr("time.time", lambda: now[0])
    with closing(Database(tmp_path)) as database:
        room, _ = await RoomRegistry(database, GAMES, ServerLimits()).create(
            "after-dark", ["Ann"], "", pin="2468"
        )
    assert [await guess("0000") for _ in range(5)] == [wrong] * 5
    for wait in (30, 60, 120, 240, 480, 900, 900):
        assert f"in {wait} seconds" in await guess("2468")
        now[0] += wait
        assert await guess("0000") == wrong
    now[0] += 900
    assert [await guess(pin) for pin in ("2468", "0000", "0000")] == [None, wrong, wrong]


async def test_a_game_with_no_pin_asks_for_both_names_and_then_for_a_pin(new_browser, server):
    mine = new_browser()
    table = await party(mine, server, ["Ann", "Bo"], game="after-dark")
    assert (await Device(table, "").connect()).greeting["code"] == "locked_by_names"
    for names in (["Ann"], ["Ann", "Ann"], ["Ann", "Bo", "Cy"]):
        assert (await unlock(mine, table, players=names, pin="1234"))["code"] == "wrong_pin"
    assert (await unlock(mine, table, players=["bo", "ann "]))["code"] == "needs_pin"
    assert "token" in await unlock(mine, table, players=["bo", "ann "], pin="1234")
    assert (await unlock(mine, table, players=["Ann", "Bo"], pin="9999"))["code"] == "wrong_pin"
    assert "token" in await unlock(mine, table, pin="1234")


async def test_with_nobody_inside_only_the_pin_gets_a_new_device_in(http, server):
    table = await party(http, server, ["Ann", "Bo"], **LOCKED)
    await table[0].leave()
    new = await Device(table, (await (await table.ask(["Bo"], returning=True)).json())["token"]).connect()
    await asyncio.sleep(1.2)
    assert (await Device(table, new.token).connect()).state["lock"] == "pin"
    await unlock(http, table, token=new.token, pin=LOCKED["pin"])
    await new.until(lambda state: state["room"])
    assert new.state["room"]["mine"] == [0, 1]


def ticked(device):
    blanks = device.state["actions"][0]["blanks"]
    return [[choice["value"] for choice in blank["choices"] if choice["chosen"]] for blank in blanks]


ANNS = {"level": "flirty", "topics": ["kissing", "food"], "fits": ["man"]}
UNSEEN = [["same"], ["keep"], [], ["woman", "man"]]


async def test_limits_carry_over_a_rematch_and_show_only_on_the_phone_that_set_them(http, server):
    async def again():
        await table[0].act("stop")
        await table.rematch()
        for device in table.devices:
            await device.act(device.actions[0])

    table = await party(http, server, ["Ann"], ["Bo"], **LOCKED)
    await table[0].act("confirm-adult@0")
    await table[0].act("set-limits@0", **ANNS)
    for _ in range(2):
        await again()
        assert ticked(table[0]) == [["flirty"], ["kissing", "food"], ["man"]]
        assert ticked(table[1]) == [["sweet"], [], ["woman", "man"]]
        await table[0].act("set-limits@0")

    new = await table.knock(["Ann"], returning=True)
    await table[0].tap(next(id for id in table[0].tools if id.startswith("let-in")))
    await new.until(lambda state: state["room"])
    table.devices[0] = new
    await table.catch_up(new.state["rev"])
    for partly in ({}, {"level": "steamy"}, {"level": "same", "topics": []}, ANNS | {"old": "keep"}):
        await again()
        assert ticked(new) == UNSEEN
        await new.act("set-limits@0", **partly)
    await new.act("change-limits@0", level="sweet", topics=["loud"], fits=[], old="forget")
    await again()
    assert ticked(new) == [["sweet"], ["loud"], []]


async def test_on_one_phone_play_again_shows_nobodys_limits(http, server):
    table = await party(http, server, ["Ann", "Bo"], **LOCKED)
    phone = table[0]
    for id in ("uncover:0", "confirm-adult@0"):
        await phone.act(id)
    await phone.act("set-limits@0", **ANNS)
    for id in ("stop", "rematch", "uncover:0", "confirm-adult@0"):
        await phone.act(id)
    assert ticked(phone) == UNSEEN


async def test_a_player_inside_replaces_the_pin_but_not_behind_their_partners_back(new_browser, server):
    mine = new_browser()
    table = await party(mine, server, ["Ann"], ["Bo"], **LOCKED)
    ann, bo = table.devices
    await bo.tap("set-pin", pin="12")
    assert (await bo.refusal())["code"] == "bad_pin"
    await bo.act("set-pin", pin="86420975")
    assert ("has set a new PIN" in ann.offer("note-pin")["note"], bo.offer("note-pin")) == (True, None)
    await ann.act("note-pin")
    assert ann.offer("note-pin") is None
    assert b"86420975" not in everything_in(server.data_dir) + "".join(ann.frames + bo.frames).encode()
    await ann.leave()
    await bo.until(lambda state: not state["room"]["seats"][0]["here"])
    await bo.tap("set-pin", pin="1111")
    assert "must have the game open" in (await bo.refusal())["message"]
    assert (await unlock(mine, table, pin=LOCKED["pin"]))["code"] == "wrong_pin"
    assert "token" in await unlock(mine, table, pin="86420975")


async def test_the_lock_page_does_not_say_whether_there_was_a_second_phone(new_browser, server):
    pages = set()
    for devices in ([["Ann", "Bo"]], [["Ann"], ["Bo"]]):
        mine = new_browser()
        code = (await party(mine, server, *devices, **LOCKED)).code
        pages.add((await (await mine.get(f"{server.url}/r/{code}")).text()).replace(code, ""))
    [page] = pages
    assert "If you played on two phones" in page
