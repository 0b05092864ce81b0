"""The data folder never turns on its owner."""

import asyncio
import resource
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from daresay.core.refusal import Refused
from daresay.games import GAMES
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.storage.connection import connect
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from tests.support.cards import after_dark_cards, card, dare_cards
from tests.support.moments import Watcher
from tests.support.server import COMMAND, Server, run
from tests.support.wire import everything_in, import_deck, party, reopen

PRIVATE = {"game": "after-dark", "options": {"extra_tokens": 9}}


def rows(server, table):
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def eventually(wanted):
    async with asyncio.timeout(20):
        while not wanted():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_an_erase_needs_no_free_disk_and_does_not_touch_other_games(new_browser, own_server):
    browser = new_browser()
    await party(browser, own_server, ["Ann", "Bo"])
    table = await party(browser, own_server, ["Quillon", "Zephyrine"], **PRIVATE)
    others = {
        file: file.read_bytes()
        for file in own_server.data_dir.glob(f"{FILE_NAME}*")
        if "shm" not in file.name
    }
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (0, 0))
    await table[0].tap("erase")
    assert (await table[0].refusal())["message"] == "This game has been erased."
    assert b"Zephyrine" not in everything_in(own_server.data_dir)
    assert {file: file.read_bytes() for file in others} == others


async def test_erasing_a_game_leaves_none_of_its_cards_in_the_next(new_browser, own_server):
    browser, cards = new_browser(), after_dark_cards(40)
    decks = await import_deck(own_server, "marked", cards)
    first = await party(browser, own_server, ["Ann", "Bo"], decks=decks, **PRIVATE)
    await first.reach("doing")
    shown = next(each for each in cards if each.text == first.game["card"]["text"])
    await party(browser, own_server, ["Ann", "Bo"], decks=decks, **PRIVATE)
    assert shown.id.encode() in everything_in(own_server.data_dir)
    await browser.post(f"{own_server.url}/r/{first.code}/forget", data={"word": "erase"})
    assert not any(trace.encode() in everything_in(own_server.data_dir) for trace in (shown.id, first.code))


@pytest.mark.parametrize("game", ["dare", "after-dark"])
async def test_a_browsers_next_game_starts_with_cards_that_it_has_not_seen(new_browser, own_server, game):
    browser, shown = new_browser(), []
    decks = await import_deck(own_server, "few", dare_cards(4) + after_dark_cards(4))
    for _ in range(4):
        table = await party(browser, own_server, ["Ann", "Bo"], game=game, decks=decks, options={})
        await table.play_until(
            lambda table=table: table.game.get("card", {}).get("kind") in ("question", "truth")
        )
        shown.append(table.game["card"]["text"])
    assert len(set(shown)) == 4


async def test_a_restored_private_game_opens_and_can_be_erased_even_if_it_could_not_be_moved(
    new_browser, own_server, tmp_path
):
    browser, restored = new_browser(), tmp_path / "restored"
    table = await party(browser, own_server, ["Quillon", "Zephyrine"], **PRIVATE)
    await table.reach("deciding")
    restored.mkdir()
    run("backup", restored / FILE_NAME, data_dir=own_server.data_dir).check_returncode()
    (restored / "private").touch()  # so that the room's own file cannot be made
    with Server(restored) as server:
        assert (await reopen(browser, server, table.code, [table[0].token])).game == table.game
        erasing = browser.post(f"{server.url}/r/{table.code}/forget", data={"word": "erase"})
        said = await (await erasing).text()
        assert "traces of it stay on the disk" in said
        run("backup", tmp_path / "again", data_dir=restored).check_returncode()
        server.restart()
        assert b"Zephyrine" not in everything_in(restored)


async def test_a_write_that_raises_anything_is_refused_and_logged_and_others_go_on(tmp_path, caplog):
    with closing(Database(tmp_path)) as database:
        bad, good = (database.write([("INSERT INTO chores VALUES (?)", (name,))]) for name in (2**70, "fine"))
        with pytest.raises(Refused, match="own window has the details"):
            await bad
        await good
        assert database.read("SELECT name FROM chores") == [("fine",)]
    assert "OverflowError" in caplog.text


async def test_a_database_that_is_busy_is_not_called_a_full_disk(tmp_path):
    with closing(Database(tmp_path)) as database, closing(connect(tmp_path / FILE_NAME)) as other:
        database._writer.execute("PRAGMA busy_timeout = 0")
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refused, match="Another program is using"):
            await database.write([("DELETE FROM chores", ())])


def test_every_connection_asks_macos_for_a_real_flush(tmp_path):
    Database(tmp_path).close()
    with closing(connect(tmp_path / FILE_NAME)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_backup_that_runs_out_of_space_leaves_nothing_under_its_name(tmp_path):
    Database(tmp_path / "data").close()
    target = tmp_path / "copy.sqlite3"
    words = ["backup", target, "--data-dir", tmp_path / "data"]
    full = subprocess.run(
        [*COMMAND, *words],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
        capture_output=True,
        text=True,
    )
    assert ("could not be written" in full.stderr, target.exists()) == (True, False)
    run(*words).check_returncode()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["copy.sqlite3", "data"]


def test_a_game_is_played_in_one_terminal_at_a_time(tmp_path):
    words = [*COMMAND, "play", "dare", "Ann", "Bo", "--data-dir", tmp_path]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as first:
        next(line for line in first.stdout if "Roll the die" in line)
        assert "open in another window" in run("play", "dare", data_dir=tmp_path, typed="1\n1\n").stderr
        assert "Roll the die" in run("play", "dare", "Cy", "Di", data_dir=tmp_path, typed="2\n").stdout
        first.communicate("")
    assert "Roll the die" in run("play", "dare", data_dir=tmp_path, typed="2\n").stdout


async def test_a_finished_game_loses_its_undo_when_idle_and_goes_once_all_have_forgotten_it(
    new_browser, tmp_path
):
    ann, bo = new_browser(), new_browser()
    with Server(tmp_path / "data", "--limit", "idle_room_seconds=1") as server:
        table = await party(ann, server, ["Ann"], options={"target": 3}, start=False)
        table.http = bo
        await table.join(["Bo"])
        await table[0].act("start")
        await table.finish()
        token, score = table[0].token, table.game
        for device in list(table.devices):
            await device.leave()
        await eventually(lambda: rows(server, "snapshots") == 1)
        (again,) = (await reopen(ann, server, table.code, [token])).devices
        assert (again.game, "undo" in again.tools, "rematch" in again.tools) == (score, False, True)
        await again.leave()
        await ann.post(f"{server.url}/r/{table.code}/forget")
        assert table.code in await (await bo.get(server.url)).text()
        await bo.post(f"{server.url}/r/{table.code}/forget")
        assert [rows(server, name) for name in ("rooms", "snapshots", "memberships", "versions")] == [0] * 4


async def test_an_unfinished_game_stays_though_it_is_forgotten(new_browser, own_server):
    browser = new_browser()
    table = await party(browser, own_server, ["Ann", "Bo"])
    token = table[0].token
    await table[0].leave()
    await browser.post(f"{own_server.url}/r/{table.code}/forget")
    await (await reopen(browser, own_server, table.code, [token])).move()


async def test_countdowns_are_right_after_the_clock_has_been_set_back(http, own_server):
    table = await party(http, own_server, ["Ann", "Bo"])
    own_server.kill()
    with closing(sqlite3.connect(own_server.data_dir / FILE_NAME)) as database, database:
        since = table[0].state["since"]
        database.execute(
            "UPDATE snapshots SET body = CAST(replace(body, ?, ?) AS BLOB)", (since, since + 3_600_000)
        )
    own_server.restart()
    table = await reopen(http, own_server, table.code, [table[0].token])
    await table.move()
    assert table[0].state["since"] < (time.time() + 60) * 1000


async def test_a_rematch_plays_the_deck_as_it_now_is_and_lets_the_old_version_go(tmp_path):
    with closing(Database(tmp_path)) as database:
        registry = RoomRegistry(database, GAMES, ServerLimits())
        deck = await registry.library.put("me", "Mine", [card("dare", "Old")])
        room, token = await registry.create("dare", ["Ann", "Bo"], "me", decks=["Mine"], start=True)
        Watcher(room, 0, token)
        await registry.library.put("me", "Mine", [card("dare", "New")], replacing=deck)
        for id, dare in (("call-off", "Old"), ("rematch", "New"), ("start", "New")):
            await room.act(0, room.rev, id)
            assert room.state.packs.by_kind["dare"].cards[0].text == dare
        assert database.read("SELECT 1 FROM versions WHERE id = ?", deck.version) == []
