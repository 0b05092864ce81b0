"""`format-2-evenings` holds 14 rooms of release 2, with what each of their devices was shown."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from daresay.core.chance import Luck
from daresay.core.dealing import Wanted
from daresay.decks import builtin
from daresay.games import GAMES
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage import migrations
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from tests.storage.format import HERE, thaw
from tests.support.moments import Watcher
from tests.support.server import Server
from tests.support.wire import Device, Party, reopen

EVENINGS = HERE / "format-2-evenings"
ROOMS = json.loads((EVENINGS / "rooms.json").read_text(encoding="utf-8"))["rooms"]
EACH_ROOM = pytest.mark.parametrize("name", ROOMS)


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    thaw(EVENINGS, folder)
    with Server(folder) as server:
        yield server


@pytest.fixture
def registry(tmp_path):
    thaw(EVENINGS, tmp_path)
    with closing(Database(tmp_path)) as database:
        yield RoomRegistry(database, GAMES, ServerLimits())


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def as_it_is_now(name, frames):
    """The old frames, with each difference that is meant."""
    frames = json.loads(json.dumps(frames))
    if name == "dare in teams, one ballot cast":
        frames[0]["view"]["prompt"] = "You voted Not done. Still to vote: Bo, Dee and Eve."
        frames[0]["tools"] = ["count-votes" if "pass-over" in id else id for id in frames[0]["tools"]]
    if name == "dare hosted by a tv, with a second tv":
        frames[1]["tools"].remove("take-host")
        for frame in frames:
            frame["room"]["seats"][0]["host"] = True
    if name == "dare with a newcomer and a lost player knocking":  # while the host is there
        frames[-1]["view"]["prompt"] = "You have knocked. Waiting for someone inside to let you in…"
    if name == "after dark remembered, in the second evening":
        frames[0]["view"]["prompt"] = "Press Play."
    return frames


@EACH_ROOM
async def test_each_device_is_shown_what_it_was_and_the_game_plays_to_its_end(http, upgraded, name):
    room = ROOMS[name]
    table = await reopen(http, upgraded, room["code"], room["tokens"])
    for old, device in zip(as_it_is_now(name, room["frames"]), table.devices, strict=True):
        await device.settle()
        assert set(old.pop("tools")) <= set(device.tools if device.room else [])
        assert as_far_as(old, device.state | {"actions": device.actions}) == old
    for token in room["dismissed"]:
        assert (await Device(table, token).connect()).greeting["code"] == "no_seat"
    for device in [device for device in table.devices if not device.room]:
        await device.leave()
    if table.game and table.game.get("laps") == 0 and not table[0].state["over"]:
        await table[0].act("last-round")
    await table.finish()
    await table.rematch()
    await table.move()


@EACH_ROOM
async def test_each_game_can_be_undone_all_the_way_back_and_shown_at_each_step(registry, name):
    state = (await registry.open(ROOMS[name]["code"])).state
    match, people = state.match, range(len(state.record.people))
    assert len(match.past if match else ()) == ROOMS[name]["undoable"]
    while match and match.undo_reach:
        match = match.undo()
        assert match.state.people == state.record.roster
        assert state.rules.view(match.state)
        assert any(match.actions(person) for person in people)
        assert all(str(state.rules.wording.prompt(match.state, None, person)) for person in people)
    # What is left are turns of people who have gone.
    assert not match or not match.past or ROOMS[name]["dismissed"]


@pytest.mark.parametrize("name", [name for name, room in ROOMS.items() if "guest_cards" in room])
async def test_marks_limits_and_guests_cards_are_kept(registry, name):
    room, record = ROOMS[name], (await registry.open(ROOMS[name]["code"])).state.record
    people = record.present.values()
    assert [person.name for person in people if person.child] == room["children"]
    assert [[person.name, list(person.topics)] for person in people if person.topics] == room["topics"]
    assert room["guest_cards"] == [
        {"kind": each.card.kind, "text": each.card.text, "level": each.card.level}
        | {"writer": each.writer, "allowed": each.stage != "written"}
        for each in record.guest_cards
    ]
    assert {each.writer for each in record.guest_cards} <= {person.name for person in people}


@pytest.mark.parametrize("name", [name for name, room in ROOMS.items() if room["pin"]])
async def test_a_couple_keep_their_limits_and_their_pin(http, registry, upgraded, name):
    room = ROOMS[name]
    players = (await registry.open(room["code"])).state.match.state.players
    limits = [
        {"level": p.limits.level, "topics": [*p.limits.topics], "fits": [*p.limits.fits]} for p in players
    ]
    assert limits == room["limits"]
    url, cookie = (
        f"{upgraded.url}/api/rooms/{room['code']}/unlock",
        {"Cookie": f"daresay={room['cookies'][0]}"},
    )
    assert (await (await http.post(url, json={"pin": "0000"}, headers=cookie)).json())["code"] == "wrong_pin"
    token = (await (await http.post(url, json={"pin": room["pin"]}, headers=cookie)).json())["token"]
    assert (await Device(Party(http, upgraded.url, room["code"]), token).connect()).room["mine"] == [0]


@pytest.mark.parametrize("name", [name for name, room in ROOMS.items() if "struck" in room])
async def test_a_struck_card_stays_struck(registry, name):
    state = (await registry.open(ROOMS[name]["code"])).state
    struck = [card.text for id in state.match.dealer.struck if (card := state.packs.find(id))]
    assert set(ROOMS[name]["struck"]) <= set(struck)


async def test_a_room_goes_on_to_the_other_game_with_the_same_people(http, tmp_path):
    thaw(EVENINGS, tmp_path)
    with Server(tmp_path) as server:
        for name, other in (
            ("truth or dare finished", "dare"),
            ("dare finished, with wins", "truth-or-dare"),
        ):
            table = await reopen(http, server, ROOMS[name]["code"], ROOMS[name]["tokens"])
            names = sorted(seat["name"] for seat in table[0].room["seats"] if not seat["left"])
            await table[0].act(f"choose-game:{other}")
            await table[0].act("start")
            assert sorted(player["name"] for player in table.game["players"]) == names
            assert max(each["points"] for each in table[0].room["standings"]) == 3


@pytest.mark.parametrize("fate", ["kept", "struck", "thrown"])
async def test_a_built_in_card_that_was_struck_or_thrown_out_stays_out_in_its_new_words(tmp_path, fate):
    dares = {card.id: card for card in builtin("dare") if card.kind == "dare" and card.level != "party"}
    pairs = Path(migrations.__file__).with_name("reworded_cards.txt").read_text(encoding="ascii").splitlines()
    old, new = next(pair for pair in map(str.split, pairs) if pair[1] in dares)
    code = ROOMS["dare back in the lobby after a rematch"]["code"]
    thaw(EVENINGS, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as before, before:
        browser = json.loads(before.execute("SELECT body FROM rooms WHERE code = ?", [code]).fetchone()[0])[
            "browser"
        ]
        if fate == "struck":
            before.execute("INSERT INTO struck VALUES (?, ?)", (browser, old))
        if fate == "thrown":
            thrown = "json_insert(CAST(body AS TEXT), '$.snapshot.draws.thrown[#]', ?)"
            before.execute(f"UPDATE snapshots SET body = CAST({thrown} AS BLOB) WHERE room = ?", (old, code))
    with closing(Database(tmp_path)) as database:
        room = await RoomRegistry(database, GAMES, ServerLimits()).open(code)
        Watcher(room, 0, None)
        await room.act(0, room.rev, "set-options", {"decks": ["dare"], "options": {"level": "family"}})
        await room.act(0, room.rev, "start")
        match = room.state.match
        selection = match.rules.selection(room.state.record.options)
        dealt = Luck(match.dealer, match.now.draws).draw(
            "dare", selection, Wanted(suits=lambda card: card.id == new)
        )
        assert dealt == (dares[new] if fate == "kept" else None)
