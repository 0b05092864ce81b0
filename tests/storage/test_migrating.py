"""`format-1-evenings` holds four games of one browser, with what release 1.0.0 showed and dealt in each."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest
from msgspec.structs import asdict

from daresay.core.chance import Luck
from daresay.games import GAMES
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME, folder_lock
from tests.storage.format import HERE, thaw
from tests.support.cards import card
from tests.support.server import Server, run
from tests.support.wire import everything_in, reopen

EVENINGS = HERE / "format-1-evenings"
EACH_FORMAT = pytest.mark.parametrize(
    "evenings", sorted(HERE.glob("format-*-evenings")), ids=lambda at: at.name
)


def contents(folder):
    """Every row and table, wherever each room is kept."""
    found = set()
    for file in folder.rglob("*.sqlite3"):
        with closing(sqlite3.connect(file)) as database:
            found |= {(file.name, "".join(line.split())) for line in database.iterdump()}
    return found


def the_same_as_far_as_it_went(old, new):
    if isinstance(old, dict):
        return all(the_same_as_far_as_it_went(old[key], new[key]) for key in old.keys() - {"ready", "prompt"})
    if isinstance(old, list):
        return len(old) == len(new) and all(map(the_same_as_far_as_it_went, old, new))
    return old == new


async def test_every_token_finds_the_same_seats_chips_card_history_and_moves(http, tmp_path):
    saved = thaw(EVENINGS, tmp_path)
    with Server(tmp_path) as server:
        for room in saved["rooms"].values():
            table = await reopen(http, server, room["code"], room["tokens"])
            for seat, (old, device) in enumerate(zip(room["frames"], table.devices, strict=True)):
                assert the_same_as_far_as_it_went(old["view"], device.state["view"]), (old, device.state)
                assert device.state["rev"] == old["rev"]
                assert (
                    set(old["actions"])
                    <= set(device.actions)
                    <= {*old["actions"], "choose:truth", "choose:dare", "choose:selector"}
                )
                assert device.state["room"]["mine"] == [seat]


async def test_the_browser_keeps_its_games_and_its_deck(http, tmp_path):
    saved = thaw(EVENINGS, tmp_path)
    cookie = {"Cookie": f"daresay={saved['cookie']}"}
    with Server(tmp_path) as server:
        home = await (await http.get(server.url, headers=cookie)).text()
        assert all(room["code"] in home for room in saved["rooms"].values())
        deck = await (await http.get(f"{server.url}/dare/decks/Ours.csv?adult=yes", headers=cookie)).text()
        assert len(deck.splitlines()) == 1 + 240 + 80
        assert "240 cards" in await (await http.get(f"{server.url}/dare/new", headers=cookie)).text()


async def test_undo_and_thrown_cards_are_kept_and_the_rest_of_each_pack_comes_before_any_repeat(tmp_path):
    saved = thaw(EVENINGS, tmp_path)
    with closing(Database(tmp_path)) as database:
        for room in saved["rooms"].values():
            state = (await RoomRegistry(database, GAMES, ServerLimits()).open(room["code"])).state
            match, selection = state.match, state.rules.selection(state.record.options)
            assert len(match.past) == room["undoable"] > 0
            for kind, pack in state.packs.by_kind.items():
                luck, rest = Luck(match.dealer, match.now.draws), set()
                while (drawn := luck.draw(kind, selection)) and not luck.reshuffled:
                    rest.add(drawn.text)
                assert rest.isdisjoint(room["dealt"] + room["thrown"])
                plain = {each.text for each in pack.cards if not each.tags and each.level in selection.levels}
                assert plain <= {*rest, *room["dealt"], *room["thrown"]}
            while match.past:
                match = match.undo()


async def test_every_phase_keeps_its_players_card_history_and_undo(tmp_path):
    rooms = thaw(HERE / "format-1", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        newest = dict(old.execute("SELECT room, body FROM snapshots ORDER BY rev"))
    with closing(Database(tmp_path)) as database:
        for room in rooms.values():
            match = (await RoomRegistry(database, GAMES, ServerLimits()).open(room["code"])).state.match
            if room["code"] not in newest:
                assert match is None
                continue
            save = json.loads(newest[room["code"]])
            was, now = save["snapshot"]["state"], json.loads(msgspec.json.encode(match.state))
            seats = match.state.players
            records = getattr(match.state, "deeds", None) or [player.record for player in seats]
            players = [asdict(p) | {"record": asdict(r)} for p, r in zip(seats, records, strict=True)]
            for seat, player in enumerate(players):
                player["left"] = not match.state.people[seat].present
            now["players"] = json.loads(msgspec.json.encode(players))
            for player in was["players"]:
                player.get("limits", {}).update({"fits": ["woman", "man"]})
            assert the_same_as_far_as_it_went(was["players"], now["players"])
            assert the_same_as_far_as_it_went(was["phase"].get("card"), now["phase"].get("card"))
            assert (list(match.now.history), len(match.past)) == (
                save["snapshot"]["history"],
                save["undoable"],
            )
            if "waiting" in was["phase"]:
                vote = match.state.phase
                cast = list(vote.ballots.values())
                tally = [vote.awaited(match.state.voters), cast.count(1), cast.count(0)]
                assert tally == list(was["phase"].values())[2:]


@EACH_FORMAT
def test_a_migrated_file_has_the_same_tables_as_a_new_one(tmp_path, evenings):
    def tables(folder):
        Database(folder).close()
        return {line for name, line in contents(folder) if name == FILE_NAME and line.startswith("CREATE")}

    thaw(evenings, tmp_path)
    assert tables(tmp_path) == tables(tmp_path / "new")


async def test_erasing_an_old_private_game_leaves_none_of_its_cards_in_the_next(http, tmp_path):
    saved = thaw(EVENINGS, tmp_path)
    first, second = saved["rooms"]["first night"], saved["rooms"]["second night"]
    ids = [card(text.split("-")[1], text).id.encode() for text in set(first["dealt"]) - set(second["dealt"])]
    with Server(tmp_path) as server:
        assert all(id in everything_in(tmp_path) for id in ids)
        await http.post(
            f"{server.url}/r/{first['code']}/forget",
            data={"word": "erase"},
            headers={"Cookie": f"daresay={saved['cookie']}"},
        )
        assert not any(trace in everything_in(tmp_path) for trace in [*ids, first["code"].encode()])


KILLED_AT = """
import os, sqlite3, sys, pathlib
from daresay.storage.database import Database
connect, left = sqlite3.connect, [int(sys.argv[2])]
def count(statement):
    left[0] -= 1
    if not left[0]:
        os.kill(os.getpid(), 9)
def traced(*words, **more):
    connection = connect(*words, **more)
    connection.set_trace_callback(count)
    return connection
sqlite3.connect = traced
Database(pathlib.Path(sys.argv[1])).close()
print(-left[0])
"""


@pytest.mark.skipif(os.name == "nt", reason="it needs kill -9")
@EACH_FORMAT
def test_a_kill_at_any_point_of_a_migration_loses_nothing(tmp_path, evenings):
    def migrate(statement):
        folder = tmp_path / str(statement)
        folder.mkdir()
        thaw(evenings, folder)
        return folder, subprocess.run(
            [sys.executable, "-c", KILLED_AT, folder, str(statement)], capture_output=True
        )

    whole, result = migrate(0)
    statements = int(result.stdout)
    for statement in [*range(1, statements, statements // 20), statements - 1, statements]:
        folder, result = migrate(statement)
        assert result.returncode == -signal.SIGKILL
        Database(folder, serving=True).close()
        assert contents(folder) == contents(whole)
        assert not list(folder.rglob("*.draft"))


def test_no_command_migrates_under_a_running_server_and_a_backup_needs_no_migration(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    thaw(EVENINGS, folder)
    before = contents(folder)
    with folder_lock(folder):
        for words in (["deck", "list"], ["play", "dare"], ["serve", "--host", "127.0.0.1", "--port", 0]):
            assert "already running" in run(*words, data_dir=folder, typed="").stderr
        (tmp_path / "copy").mkdir()
        run("backup", tmp_path / "copy" / FILE_NAME, data_dir=folder).check_returncode()
    assert contents(folder) == contents(tmp_path / "copy") == before


async def test_one_damaged_game_does_not_stop_a_migration(http, tmp_path):
    first, second, *_ = thaw(EVENINGS, tmp_path)["rooms"].values()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute("UPDATE rooms SET body = x'ff00' WHERE code = ?", [first["code"]])
    with Server(tmp_path) as server:
        assert (await reopen(http, server, first["code"], first["tokens"]))[0].greeting["code"] == "damaged"
        await (await reopen(http, server, second["code"], second["tokens"])).move()
