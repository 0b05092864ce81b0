"""TVs, shared screens, and the phone that has the host's tools."""

import pytest

from tests.support.cards import card, dare_cards, table_cards
from tests.support.uploads import keep
from tests.support.wire import party

GAME = {"game": "truth-or-dare"}
PHONES = (["Ann"], ["Bo"], ["Cy"], ["Dee"])


def hosts(table):
    return [device.room.get("you", "TV") for device in table.devices if "call-off" in device.tools]


def vetters(table):
    return [device.room.get("you", "TV") for device in table.devices if device.offer("vet-card")]


async def test_a_tv_with_a_player_gets_no_answer_secret_ballot_or_waiting_card(new_browser, server):
    browser = new_browser()
    cards = [*dare_cards(secret="A walrus"), card("dare", "Hop"), *table_cards()]
    deck = await keep(browser, server, cards)
    table = await party(browser, server, [], *PHONES[:3], decks=[deck], options={"target": 30}, start=False)
    tv = table[0]
    await tv.act("add-player", name="Gran")
    await table[2].act("write-card", kind="dare", text="Not allowed yet")
    await tv.act("start")
    assert (tv.room["is_tv"], "you" in tv.room, tv.room["mine"]) == (True, False, [3])
    for _ in range(80):
        await table.move()
        assert not [id for id in tv.actions if id.startswith(("vote", "judge-answer", "uncover"))]
        assert not (table.game["mover"] == 3 and "dare" in table.game.get("card", {}).get("text", ""))
    for id in ("call-off", "choose-game:truth-or-dare", "start"):
        await tv.act(id)
    await table.reach("polling")
    assert (table.game["voters"], tv.actions) == ([0, 1, 2], [])
    shown = "".join(tv.frames)
    assert ['"secret":{' in shown, "walrus" in shown, "Not allowed yet" in shown] == [False] * 3


async def test_with_no_phone_one_press_shows_the_answer_and_one_gives_the_verdict(http, server):
    table = await party(http, server, [], start=False, options={"target": 30})
    tv = table[0]
    for (name,) in PHONES:
        await tv.act("add-player", name=name)
    await tv.act("start")
    await table.reach("asking")
    assert (tv.actions, tv.secret) == (["show-answer"], None)
    await tv.act("show-answer")
    assert tv.actions == ["judge-answer:true", "judge-answer:false"]
    await table.reach("judging")
    await tv.act("vote:true")
    (verdict,) = [event for event in tv.state["events"] if event["event"] == "Judged"]
    assert (verdict["done"], verdict["votes_for"]) == (True, None)


async def test_a_host_who_leaves_is_offered_the_way_in_and_the_next_phone_has_the_tools(http, server):
    table = await party(http, server, *PHONES, **GAME)
    await table[0].quit()
    assert (hosts(table), "tv" in table[0].room) == (["Bo"], False)
    back = await table.join(["Ann"])
    assert (back.room["mine"], "is_tv" in back.room) == ([0], False)


async def test_with_a_tv_as_host_the_first_adults_phone_has_every_tool_and_the_guests_cards(http, server):
    table = await party(http, server, [], ["Kit"], *PHONES[:2], start=False)
    tv, kit, ann, bo = table.devices
    await kit.act("start")
    assert hosts(table) == ["TV", "Kit"]
    await kit.act("mark:kit", child=True)
    await bo.act("write-card", kind="dare", text="Whistle")
    await table.move()
    assert (hosts(table), vetters(table)) == (["TV", "Ann"], ["Ann"])
    assert {"undo", "last-round"} <= set(tv.tools) <= set(ann.tools)
    await ann.quit()
    assert (hosts(table), vetters(table)) == (["TV", "Bo"], ["Bo"])


async def test_the_tools_pass_on_when_that_phone_is_away_for_the_hosts_wait_and_return_with_it(http, server):
    table = await party(http, server, [], *PHONES[:3])
    _, ann, bo, cy = table.devices
    await cy.act("write-card", kind="dare", text="Whistle")
    await ann.leave()
    await bo.until(lambda _: "call-off" in bo.tools)
    assert (hosts(table), vetters(table)) == (["TV", "Bo"], ["Bo"])
    table.devices.append(await ann.connect())
    await bo.settle()
    assert (hosts(table), vetters(table)) == (["TV", "Ann"], ["Ann"])


@pytest.mark.parametrize("lost", [True, False])
async def test_a_shared_screens_people_move_together_only_if_it_is_lost(http, server, lost):
    table = await party(http, server, ["Ann"], ["Bo", "Cy"])
    if lost:
        await table[1].leave()
        await table[0].until(lambda state: not state["room"]["seats"][1]["here"])
    new = await table.knock(["cy"], returning=True)
    assert ("Bo and Cy" in table[0].offer("let-in")["label"]) == lost
    await table.let_in(new)
    assert (new.room["mine"], new.room.get("you")) == (([1, 2], None) if lost else ([2], "Cy"))


async def test_a_voter_sees_and_changes_their_choice_and_the_vote_closes_without_those_who_are_away(
    http, server
):
    table = await party(http, server, [], *PHONES, ["Eve"])
    await table.reach("judging")
    voter, *away = table.offered("vote:true")
    for device in away:
        await device.leave()
    await voter.act("vote:false")
    assert voter.state["view"]["prompt"].startswith("You voted Not done")
    await voter.act("vote:true")
    assert voter.state["view"]["prompt"].startswith("You voted Done")
    assert [id for id in table[0].tools if id.startswith(("count", "pass-over", "stand-in"))] == [
        "count-votes"
    ]
    await table[0].until(lambda state: state["view"]["game"]["phase"] != "judging")
    assert [event["done"] for event in table[0].state["events"] if event["event"] == "Judged"] == [True]
