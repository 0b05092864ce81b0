import pytest

from tests.support.wire import party


@pytest.mark.parametrize(
    "devices",
    [[["Ann", "Bo", "Cy"]], [["Ann"], ["Bo"]], [[], ["Ann", "Bo"], ["Cy"], []]],
    ids=["one screen", "a phone each", "a mixture with two TVs"],
)
async def test_a_whole_game_and_a_rematch_that_keeps_the_score(http, server, devices):
    table = await party(http, server, *devices, options={"target": 4})
    winners = []
    for _ in range(2):
        await table.finish()
        winners.append(table.game["winner"])
        assert all(device.state["over"] and not device.actions for device in table.devices)
        await table.rematch()
    seats = table[0].state["room"]["seats"]
    assert [seat["wins"] for seat in seats] == [winners.count(seat) for seat in range(len(seats))]
    assert {player["chips"] for player in table.game["players"]} == {2}


async def test_the_host_starts_and_so_can_the_first_phone_when_the_host_is_a_tv(http, server):
    phones = await party(http, server, ["Ann"], ["Bo"], start=False)
    assert [device.actions for device in phones.devices] == [["start"], []]
    with_tv = await party(http, server, [], ["Ann"], ["Bo"], start=False)
    assert [device.actions for device in with_tv.devices] == [["start"], ["start"], []]
    assert ["set-options" in device.tools for device in with_tv.devices] == [True, True, False]
    assert [device.state["room"]["speaker"] for device in with_tv.devices] == [True, False, False]


@pytest.mark.parametrize(
    ("players", "status", "words"),
    [
        (["sam "], 409, "called sam. If that is you, ask for your seat back"),
        ([" "], 400, "cannot be blank"),
        (["x" * 25], 400, "at most 24"),
        (["Al", "al"], 409, "already"),
        ([str(n) for n in range(40)], 409, "at most 40"),
        ("Al", 400, "could not be understood"),
    ],
)
async def test_a_bad_name_gets_a_sentence_and_changes_nothing(http, server, players, status, words):
    table = await party(http, server, ["Sam"], start=False)
    response = await table.ask(players)
    assert response.status == status
    assert words in (await response.json())["message"]
    await table.join(["Bo"])
    assert (table.rev, len(table[0].state["room"]["seats"])) == (2, 2)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff",
        b"[]",
        b'{"game": "chess"}',
        b'{"game": "dare", "players": ["\\ud800"]}',
        b'{"game": "dare", "decks": []}',
        b'{"game": "dare", "decks": ["after-dark"]}',
        b'{"game": "dare", "players": ["Ann"], "start": true}',
        b'{"game": "dare", "options": {"target": "many"}}',
        b'{"game": "dare", "options": {"a": ' + b"[" * 20_000 + b"]" * 20_000 + b"}}",
        b" " * 100_000,
    ],
    ids=range(12),
)
async def test_a_malformed_request_gets_a_sentence(http, server, body):
    response = await http.post(f"{server.url}/api/rooms", data=body)
    assert 400 <= response.status < 500
    assert (await response.json())["message"].endswith(".")


async def test_a_code_may_be_typed_in_any_case_and_a_wrong_one_gets_a_sentence(http, server):
    table = await party(http, server, ["Ann"], start=False)
    found = await http.get(f"{server.url}/join", params={"code": f" {table.code.lower()} "})
    assert (found.status, found.url.path) == (200, f"/r/{table.code}")
    for wrong in (
        await http.get(f"{server.url}/join?code=é<b>"),
        await http.post(f"{server.url}/api/rooms/AAAA/devices", json={}),
    ):
        assert wrong.status == 404
        assert "no room with that code" in await wrong.text()


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{",
        "[]",
        '{"type": "dance"}',
        '{"type": "act", "rev": "1", "id": 2}',
        '{"type": "hello"}',
        "x" * 5000,
    ],
    ids=range(7),
)
async def test_a_malformed_message_is_refused_and_the_socket_goes_on(http, server, message):
    table = await party(http, server, ["Ann", "Bo"])
    rev = table.rev
    await table[0].socket.send_str(message)
    assert (await table[0].refusal())["message"].endswith(".")
    await table[0].act("roll")
    assert table.rev == rev + 1


async def test_a_device_acts_only_for_its_own_seats(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"], [])
    (mover,) = table.offered("roll")
    for device in table.devices:
        for id in ["roll"] * (device is not mover) + ["call-off", "remove-player:ann"] * (
            device is not table[0]
        ):
            await device.tap(id)
            assert (await device.refusal())["code"] == "not_now"
    await mover.tap("roll", seat=2)
    assert "does not ask for" in (await mover.refusal())["message"]


async def test_players_choose_a_colour_and_pawn_that_nobody_else_has(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], start=False)
    await table[1].act("restyle:bo", colour="lime", pawn="cat")
    assert table[0].state["room"]["seats"][1].items() >= {"colour": "lime", "pawn": "cat"}.items()
    await table[0].tap("restyle:ann", pawn="cat")
    assert (await table[0].refusal())["message"] == "Bo has that pawn."


async def test_the_home_page_offers_this_browsers_games_and_a_finished_one_with_its_score(
    new_browser, server
):
    mine, theirs = new_browser(), new_browser()
    table = await party(mine, server, ["<i>Ann", "Bo"], options={"target": 1})

    async def offers(browser):
        return "Dare! with &lt;i&gt;Ann and Bo" in await (await browser.get(server.url)).text()

    assert (await offers(mine), await offers(theirs)) == (True, False)
    await table.finish()
    names, winner = ["&lt;i&gt;Ann", "Bo"], table.game["winner"]
    score = f"Dare!, finished. Points: {names[winner]} (3) and {names[1 - winner]} (2)"
    assert score in await (await mine.get(server.url)).text()


async def test_more_players_and_a_higher_target_are_estimated_to_take_longer(http, server):
    async def minutes(players, target):
        set_up = {"game": "dare", "players": players, "options": {"target": target}}
        return (await (await http.post(f"{server.url}/api/estimate", json=set_up)).json())["median"]

    assert await minutes(2, 6) < await minutes(2, 12) < await minutes(4, 12)
