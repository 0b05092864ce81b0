import json
import re

from tests.support.server import Server
from tests.support.wire import Device, party


async def come(table, *names, **more):
    response = await table.ask(list(names), **more)
    assert response.status == 201, await response.text()
    return await Device(table, (await response.json())["token"]).connect()


async def test_when_the_only_tablet_has_died_a_returning_player_gets_its_seats_after_the_wait(http, server):
    table = await party(http, server, ["Ann", "Bo"], [])
    await table.move()
    await table[0].leave()
    latecomer, new = await come(table, "Cy"), await come(table, "bo", returning=True)
    await new.until(lambda state: state["room"])
    assert (new.state["room"]["mine"], new.game) == ([0, 1], table.game)
    assert (latecomer.state["room"], "let-in:2" in new.tools) == (None, True)


async def test_while_somebody_is_inside_a_returning_player_waits_for_them(http, server):
    table = await party(http, server, ["Ann"], ["Bo"])
    await table[0].leave()
    new = await table.knock(["Ann"], returning=True)
    await table[0].until(lambda _: "let-in:2" in table[0].tools)
    assert (await Device(table, new.token).connect()).state["room"] is None
    await table.let_in(new)
    assert new.state["room"]["seats"][0]["host"]


async def test_a_returning_player_is_told_that_the_room_opens_by_itself_only_when_it_is_empty(http, server):
    table = await party(http, server, ["Ann", "Bo"])
    new = await come(table, "Bo", returning=True)
    assert "Waiting for someone inside" in new.state["view"]["prompt"]
    await table[0].leave()
    await new.until(lambda state: "opens by itself" in state["view"]["prompt"])


async def test_asking_again_replaces_the_first_knock(new_browser, server):
    table = await party(new_browser(), server, ["Ann"], ["Bo"])
    table.http = new_browser()
    first = await table.knock(["Cyy"])
    await table.knock(["Cy"])
    table.http = new_browser()
    await table.knock(["cy"])
    assert [id for id in table[0].tools if id.startswith("let-in")] == ["let-in:4"]
    assert (await first.refusal())["code"] == "no_seat"


async def test_a_partner_with_the_same_name_gets_a_seat_of_their_own(http, server):
    table = await party(http, server, ["Sam"], ["sam"], game="after-dark")
    assert [device.state["room"]["mine"] for device in table.devices] == [[0], [1]]
    assert [player["name"] for player in table.game["players"]] == ["Sam", "sam 2"]


async def test_with_a_tv_as_host_and_the_first_player_away_the_next_phone_can_help(http, server):
    table = await party(http, server, [], ["Ann"], ["Bo"], ["Cy"])
    await table[1].leave()
    await table[1].until(lambda _: "take-host" in table[1].tools)
    assert "take-host" not in table[2].tools


async def test_tvs_that_have_gone_make_room(http, tmp_path):
    with Server(tmp_path, "--limit", "devices_per_room=3") as server:
        table = await party(http, server, ["Ann", "Bo"], [], [])
        assert (await table.ask([])).status == 409
        for _ in range(3):
            await table[2].leave()
            await table[0].receive()
            await table.join([])
        await table.move()


async def test_letting_someone_in_or_throwing_out_a_card_leaves_the_undo(http, server):
    table = await party(http, server, ["Ann"], ["Bo"])
    await table.reach("asking")
    await table.join(["Cy"])
    await table[2].act("throw-out")
    await table[0].act("undo")
    assert (table.game["phase"], len(table.game["players"])) == ("rolling", 3)


async def test_getting_a_seat_back_is_no_move_for_its_guest_to_undo(http, server):
    table = await party(http, server, ["Ann"], ["Bo"], ["Cy"], game="truth-or-dare")
    old = next(guest for guest in table.devices[1:] if not guest.actions)
    await old.act(old.offer("sit-out")["id"])
    await old.leave()
    new = await table.join([old.room["you"]], returning=True)
    assert new.offer("sit-out")
    assert "undo" not in new.tools


async def test_on_their_own_phone_a_player_is_you_and_on_a_shared_one_they_have_their_name(http, server):
    table = await party(
        http, server, ["Ann"], ["Bo"], ["Cy", "Dee"], [], options={"home_made": True, "target": 4}
    )
    for reader in table.devices[:2]:
        await table.play_until(lambda reader=reader: "judge-answer:true" in reader.actions)
    await table.finish()
    for device, name in ((table[0], "Ann"), (table[1], "Bo")):
        frames = [frame for frame in map(json.loads, device.frames) if frame["view"]["game"]]
        said = [words for f in frames for words in (f["view"]["prompt"], *f["view"]["history"])]
        said += [offer["label"] for f in frames for offer in f["actions"] + f["tools"] + f["room"]["tools"]]
        assert not [words for words in said if re.search(rf"\b{name}\b", words.partition("The answer")[0])]
        assert any(words.startswith("You read it out.") for words in said)
    for view in (json.loads(frame)["view"] for frame in table[2].frames + table[3].frames):
        assert not any(words.startswith("You ") for words in (view["prompt"], *view["history"]))
