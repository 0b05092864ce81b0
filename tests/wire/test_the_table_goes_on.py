import asyncio

import pytest

from tests.support.wire import Device, party

PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])


async def test_a_new_socket_beside_one_that_looks_alive_is_current_and_outlives_it(http, server):
    table = await party(http, server, *PHONES)
    await table.reach("asking")
    old = table[1]
    table.devices[1] = await Device(table, old.token).connect()
    assert table[1].state["view"] == old.state["view"]
    await old.socket.close()
    await table.move()
    assert table[0].state["room"]["seats"][1]["here"]


async def test_a_phone_that_reads_nothing_holds_nobody_up_and_then_gets_the_newest_view(http, server):
    table = await party(http, server, ["Ann", "Bo"], [], options={"target": 30})
    sleeper = table.devices.pop()
    sleeper.socket._conn.transport.pause_reading()
    for _ in range(600):
        await table.move()
    sleeper.socket._conn.transport.resume_reading()
    await sleeper.until(lambda state: state["rev"] == table.rev)
    assert len(sleeper.frames) < 600


async def test_a_new_phone_gets_its_old_seat_when_the_host_agrees_and_the_old_one_loses_it(http, server):
    table = await party(http, server, *PHONES)
    await table.play_until(lambda: table.game["players"][1]["chips"] > 3)
    before, old = table.game, table.devices.pop(1)
    new = await table.knock(["bo"], returning=True)
    assert new.state["view"]["game"] is None
    assert not any(id.startswith("let-in") for id in table[1].tools)
    await table.let_in(new)
    assert (new.state["room"]["mine"], new.game) == ([1], before)
    assert (await old.refusal())["code"] == "no_seat"
    assert (await Device(table, old.token).connect()).greeting["code"] == "no_seat"


async def test_the_host_can_turn_a_knock_away(http, server):
    table = await party(http, server, *PHONES)
    stranger = await table.knock(["Bo"], returning=True)
    await table[0].act("turn-away:4")
    assert (await stranger.refusal())["message"] == "You were not let in."
    assert table[1].state["room"]["mine"] == [1]


async def last_voter(table):
    await table.play_until(lambda: table.game["phase"] == "judging" and table.game["mover"] == 1)
    await table[0].act("vote:true")
    await table[2].act("vote:false")


WAITING_FOR_DEE = {
    "mover": lambda table: table.play_until(lambda: "roll" in table[3].actions),
    "reader": lambda table: table.play_until(lambda: "judge-answer:true" in table[3].actions),
}


@pytest.mark.parametrize("role", ["mover", "reader"])
@pytest.mark.parametrize("remedy", ["stand-in:3", "pass-over:3", "remove-player:dee"])
async def test_the_host_can_act_for_pass_over_or_remove_whoever_is_away(http, server, role, remedy):
    table = await party(http, server, *PHONES, options={"target": 20})
    await WAITING_FOR_DEE[role](table)
    await table[3].leave()
    await table[0].until(lambda state: not state["room"]["seats"][3]["here"])
    assert not any(device.actions for device in table.devices)
    assert remedy not in table[1].tools
    await table[0].act(remedy)
    assert any("Dee" in line for line in table[1].state["view"]["history"][-3:])
    await table.move()


@pytest.mark.parametrize("remedy", ["count-votes", "remove-player:dee"])
async def test_the_host_can_count_a_vote_without_its_last_voter_or_remove_them(http, server, remedy):
    table = await party(http, server, *PHONES, options={"target": 20})
    await last_voter(table)
    await table[3].leave()
    for phone in table.devices:
        await phone.until(lambda state: not state["room"]["seats"][3]["here"])
    assert remedy not in table[1].tools
    await table[0].act(remedy)
    assert [event["done"] for event in table[1].state["events"] if event["event"] == "Judged"] == [True]
    await table.move()


async def test_two_players_are_enough_to_finish(http, server):
    table = await party(http, server, *PHONES, options={"target": 4})
    for name in ("dee", "cy"):
        await table[-1].leave()
        await table[0].act(f"remove-player:{name}")
    await table.finish()
    await table.rematch()
    assert [player["name"] for player in table.game["players"]] == ["Ann", "Bo"]


async def test_anyone_present_but_the_answerer_can_take_over_reading(http, server):
    table = await party(http, server, *PHONES)
    await WAITING_FOR_DEE["reader"](table)
    answer = table[3].secret
    assert "take-over-reading" not in table[2].tools
    await table[1].act("take-over-reading")
    assert (table[1].secret, table[3].secret, table.offered("judge-answer:true")) == (
        answer,
        None,
        [table[1]],
    )


@pytest.mark.parametrize(
    ("when", "then"), [("lobby", "start"), ("game", "remove-player:ann"), ("end", "remove-player:ann")]
)
async def test_a_player_takes_over_from_a_host_who_is_away_after_a_short_wait(http, server, when, then):
    table = await party(
        http, server, ["Ann"], ["Bo"], ["Cy"], [], start=when != "lobby", options={"target": 1}
    )
    if when == "end":
        await table.finish()
    assert "take-host" not in table[1].tools
    await table[0].leave()
    bo, _, tv = table.devices
    await bo.until(lambda _: "take-host" in bo.tools)
    await tv.tap("take-host")
    assert (await tv.refusal())["code"] == "not_now"
    await bo.act("take-host")
    await bo.act(then)


async def test_a_latecomer_joins_when_the_host_agrees_without_disturbing_a_vote(http, server):
    table = await party(http, server, *PHONES, options={"chips": 3})
    await last_voter(table)
    seen_at = table.rev
    late = await table.join(["Eve"])
    assert late.game["players"][4].items() >= {"name": "Eve", "chips": 3, "passes": 2, "square": 0}.items()
    assert (late.actions, table.game["tally"]) == (
        ["vote:true", "vote:false"],
        {"cast": 2, "waiting": [3, 4]},
    )
    await table[3].tap("vote:true", rev=seen_at)
    await table.catch_up(table.rev + 1)
    assert table.game["tally"] == {"cast": 3, "waiting": [4]}
    await table.play_until(lambda: "roll" in late.actions)


async def test_a_double_tap_counts_once_and_says_so(http, server):
    # On one screen a roll onto a corner brings the next player's roll, with the same id.
    table = await party(http, server, ["Ann", "Bo"])
    rev = table.rev
    await table[0].tap("roll")
    await table[0].tap("roll")
    assert (await table[0].refusal())["message"] == "Your first tap counted, so this one did not."
    assert table.rev == rev + 1


async def test_votes_cast_together_all_count_and_one_that_is_too_late_says_why(http, server):
    table = await party(http, server, *([name] for name in "ABCDEF"))
    await table.reach("judging")
    rev, voters = table.rev, table.offered("vote:true")
    await asyncio.gather(
        *(voter.tap(f"vote:{vote}") for voter, vote in zip(voters, ["true", "false"] * 2, strict=False))
    )
    await table[0].until(lambda state: state["view"]["game"]["tally"]["cast"] == 4)
    await table[0].act("count-votes")
    await voters[4].tap("vote:false", rev=rev)
    assert (await voters[4].refusal())["code"] == "stale"


async def test_a_device_with_several_seats_votes_once_for_all_of_them(http, server):
    table = await party(http, server, ["Ann", "Bo"], ["Cy"], ["Dee"], ["Eve"], ["Flo"])
    await table.play_until(lambda: table.game["phase"] == "judging" and table.game["mover"] > 1)
    await table[0].act("vote:false")
    assert (table.game["tally"]["cast"], table[0].actions) == (2, [])
