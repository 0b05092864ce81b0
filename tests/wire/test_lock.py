"""A private room opens to a token, or to its own browser with the PIN."""

import asyncio

import pytest

from daresay.core.refusal import Refused
from daresay.rooms.lock import Guesses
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


def test_the_wait_doubles_with_each_wrong_guess(monkeypatch):
    guesses, now = Guesses(), [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    for _ in range(5):
        guesses.attempt("me")
    for wait in (30, 60, 120, 240, 480, 900, 900):
        with pytest.raises(Refused, match=f"in {wait} seconds"):
            guesses.attempt("me")
        now[0] += wait
        guesses.attempt("me")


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


async def test_limits_carry_over_a_rematch_and_only_their_owner_is_shown_them(http, server):
    def ticked(device):
        blanks = device.state["actions"][0]["blanks"]
        return [[choice["value"] for choice in blank["choices"] if choice["chosen"]] for blank in blanks]

    table = await party(http, server, ["Ann"], ["Bo"], **LOCKED)
    await table[0].act("confirm-adult@0")
    await table[0].act("set-limits@0", level="flirty", topics=["kissing", "food"], fits=["man"])
    for _ in range(2):
        for device, id in ((0, "stop"), (0, "rematch"), (0, "confirm-adult@0"), (1, "confirm-adult@1")):
            await table[device].act(id)
        assert ticked(table[0]) == [["flirty"], ["kissing", "food"], ["man"]]
        assert ticked(table[1]) == [["sweet"], [], ["woman", "man"]]
        await table[0].act("set-limits@0")
