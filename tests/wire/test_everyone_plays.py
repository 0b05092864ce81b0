import asyncio
import json

from tests.support.wire import everything_in, party, reopen

PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])


async def heard(device):
    """The cheers that reach a device before the answer to its ping."""
    await device.socket.send_json({"type": "ping"})
    cheers = []
    while (frame := await device.receive())["type"] != "pong":
        cheers += [frame] if frame["type"] == "cheer" else []
    return cheers


async def test_a_thirteenth_guest_watches_until_one_tap_makes_teams(http, server):
    table = await party(http, server, [], *([f"P{n}"] for n in range(13)), start=False)
    assert (len(table.seats), table.audience) == (12, ["P12"])
    (split,) = [tool for tool in table[1].state["room"]["tools"] if tool.get("group") == "teams"]
    assert "only 12 can play" in split["note"]
    await table[1].act(split["id"])
    assert (list(map(len, table.seats)), table.audience) == ([4, 3, 3, 3], [])
    await table[1].act("start")
    await table.join(["Late"])
    await table.join(["Fan"], audience=True)
    assert (table.seats[1][-1], table.audience) == ("Late", ["Fan"])
    await table[0].act("last-round")
    await table.finish()
    assert table.game["winners"]


async def test_in_the_lobby_people_rename_watch_and_are_reordered_with_their_pawns(http, server):
    table = await party(http, server, *PHONES, start=False)
    pawn = table[0].state["room"]["seats"][2]["pawn"]
    await table[2].tap("rename:cy", to="bo")
    assert (await table[2].refusal())["code"] == "name_taken"
    await table[2].act("rename:cy", to="Cyd")
    await table[0].act("move-up:cyd")
    await table[3].act("watch:dee:true")
    assert (table.seats, table.audience) == ([["Ann"], ["Cyd"], ["Bo"]], ["Dee"])
    assert table[0].state["room"]["seats"][1]["pawn"] == pawn
    assert not [id for id in table[1].tools if id.startswith(("move-up", "rename:ann"))]
    await table[0].act("start")
    assert [player["name"] for player in table.game["players"]] == ["Ann", "Cyd", "Bo"]


async def test_calls_made_with_the_verdict_never_make_it_too_late(http, server):
    table = await party(http, server, *PHONES)
    await table.reach("asking")
    rev, (reader,) = table.rev, table.offered("judge-answer:true")
    await asyncio.gather(
        *(device.tap("call:true") for device in table.devices if "call:true" in device.tools)
    )
    await table.catch_up(rev + 1)
    await reader.until(lambda state: state["view"]["game"].get("calls") == 2)
    await reader.tap("judge-answer:true", rev=rev)
    await reader.until(lambda state: state["own"])
    assert [len(event["calls"]) for event in reader.state["events"] if event["event"] == "Called"] == [2]


async def test_cheers_reach_the_tv_at_a_limited_rate_and_are_saved_only_with_a_move(http, own_server):
    table = await party(http, own_server, [], *PHONES)
    old_program = (await reopen(http, own_server, table.code, [table[0].token]))[0]
    await table[0].connect(cheers=True)
    await table[1].socket.send_json({"type": "cheer", "kind": "star"})
    await heard(table[1])
    assert await heard(table[0]) == []
    await table.reach("judging")
    dare, fan = table.game["card"]["text"], table.offered("vote:true")[0]
    on_disk, rev = everything_in(own_server.data_dir), table.rev
    for _ in range(50):
        await fan.socket.send_str(json.dumps({"type": "cheer", "kind": "heart"}))
    await heard(fan)
    cheers = await heard(table[0])
    assert 4 <= len(cheers) < 25
    assert cheers[0] == {"type": "cheer", "kind": "heart", "seat": fan.state["room"]["mine"][0]}
    assert (everything_in(own_server.data_dir) == on_disk, table.rev, await heard(old_program)) == (
        True,
        rev,
        [],
    )
    await table.play_until(lambda: table.game["phase"] != "judging")
    await table[0].act("call-off")
    own_server.restart()
    again = await reopen(http, own_server, table.code, [table[0].token])
    assert again[0].state["view"]["most_cheered"].items() >= {"text": dare, "cheers": len(cheers)}.items()


async def test_a_dare_that_is_skipped_is_not_the_most_cheered(http, server):
    table = await party(http, server, *PHONES, game="truth-or-dare")
    for ending, cheers in (("skip", 2), ("done", 1)):
        (performer,) = table.offered("choose:dare")
        await performer.act("choose:dare")
        assert "may_cheer" not in performer.state["view"]
        for fan in [device for device in table.devices if device is not performer][:cheers]:
            await fan.socket.send_json({"type": "cheer", "kind": "laugh"})
            await heard(fan)
        await performer.act(ending)
    await table[0].act("call-off")
    assert table[0].state["view"]["most_cheered"]["cheers"] == 1
    assert [award["title"] for award in table.game["awards"]] == ["Daredevil"]


async def test_the_host_is_asked_for_the_last_round_only_when_another_would_not_fit(http, server):
    def asked(device):
        return [tool["id"] for tool in device.state["tools"] if tool.get("group") == "ask"]

    table = await party(http, server, [], ["Ann"], [f"P{n}" for n in range(9)])
    await table[1].act("set-time", minutes="30")
    assert asked(table[1]) == []
    await table[1].act("set-time", minutes="15")
    assert list(map(asked, table.devices)) == [["last-round", "play-on"]] * 2 + [[]]
    await table[1].act("last-round")
    assert (asked(table[1]), table.game["last_round"]) == ([], True)


async def test_play_again_returns_to_a_lobby_that_outlasts_a_restart(http, own_server):
    table = await party(http, own_server, ["Ann"], ["Bo"], options={"target": 3})
    await table.reach("asking")
    await next(device for device in table.devices if "throw-out" in device.tools).act("throw-out")
    await table.finish()
    await table[1].act("rematch")
    own_server.restart()
    table = await reopen(http, own_server, table.code, [device.token for device in table.devices])
    assert (table.game, sum(seat["wins"] for seat in table[0].state["room"]["seats"])) == (None, 1)
    await table.join(["Cy"])
    await table[0].act("start")
    assert (len(table.game["players"]), "strike-out:0" in table[0].tools) == (3, False)
    assert "new_table" not in table[0].state["view"]
    await table.reach("asking")
    await next(device for device in table.devices if "throw-out" in device.tools).act("throw-out")
    await table.catch_up(table.rev)
    assert [id for id in table[0].tools if id.startswith("strike-out")] == ["strike-out:1"]


async def test_an_undo_after_a_throw_says_what_it_takes_back(http, server):
    table = await party(http, server, ["Ann", "Bo"], game="truth-or-dare")
    await table[0].act("choose:dare")
    assert "warning" not in table[0].offer("undo")
    await table[0].act("throw-out")
    assert "stays out" in table[0].offer("undo")["warning"]
