"""The trials. Each runs once and gives a few numbers by name."""

import re
import sqlite3
import time
from contextlib import ExitStack, closing
from functools import cached_property
from importlib.resources import files

from msgspec.structs import replace

from benchmarks.in_browsers import first_load, pocket, tap_to_paint
from benchmarks.servers import load, started
from daresay.decks import builtin, write_csv
from daresay.storage.folder import FILE_NAME
from tests.support.server import run

USUAL_MOVES = 360
ROOMS = 1000


class WarmServers(ExitStack):
    """Servers that last from turn to turn. Each starts when a trial first needs it."""

    @cached_property
    def usual(self):
        return self.enter_context(started("daresay", prepare=import_tenfold_deck))

    @cached_property
    def big(self):
        server = self.enter_context(started("daresay"))
        multiply_saved_games(server.data_dir)
        return server

    @cached_property
    def peer(self):
        return self.enter_context(started("memory"))


def cpu_per_move(server, games, **plan):
    """`us` is the microseconds of server CPU for each move."""
    before, after = load(server, "games", games=games, **plan)
    return {
        "us": (after["cpu"] - before["cpu"]) / after["moves"] * 1e6,
        "moves_per_game": after["moves"] / games,
        "frame_bytes": after["frame_bytes"],
    }


def on_flatfile():
    # A new server each time: after two minutes its store rereads every file, and a half-written one kills it.
    with started("flatfile", warming_games=15) as server:
        return cpu_per_move(server, 50)


def crowd(kind):
    # Hardly warmed, or the sockets would move into memory that earlier games had freed.
    with started(kind, warming_games=1) as server:
        empty, idle, played = load(server, "crowd", rooms=ROOMS, seconds=20)
    return {
        "kib": (idle["rss"] - empty["rss"]) / 1024 / (4 * ROOMS),
        "p99": played["p99_ms"],
        "rate": played["moves"] / played["seconds"],
        "busy": (played["cpu"] - idle["cpu"]) / played["seconds"],
    }


def party():
    with started("daresay", warming_games=1) as server:
        return load(server, "party")[0]


def at_table_pace(kind):
    """500 tables that each move every 9 s, with the keep-alive that their own pages send."""
    script = (files("daresay") / "web/js/room/connection.js").read_text(encoding="utf-8")
    quiet = int(re.search(r"const QUIET_BEFORE_PING = ([\d_]+);", script)[1])
    with started(kind) as server:
        # 90 s holds whole cycles of the moves, of boardgame.io's pings (10 s) and of our heartbeat.
        before, after = load(server, "evening", rooms=500, pace=9, seconds=90, quietBeforePing=quiet)
    moves = after["moves"] - before["moves"]
    return {
        "us": (after["cpu"] - before["cpu"]) / moves * 1e6,
        "pings": (after["pings"] - before["pings"]) / moves,
    }


def on_disk():
    """How much the data folder grows for each finished game whose room has left memory."""
    with started("daresay", "--limit", "idle_room_seconds=1", warming_games=1) as server:
        bytes_before, games_before = play_in_batches(server, 2)
        bytes_after, games_after = play_in_batches(server, 5)
    return {"kb": (bytes_after - bytes_before) / 1000 / (games_after - games_before)}


def play_in_batches(server, batches):
    """Gives the data folder's size afterwards, and how many games it holds."""
    # The file keeps the pages that undo has freed. Equal batches leave as many before as after.
    for _ in range(batches):
        load(server, "games", games=20)
        time.sleep(4)  # for the rooms to leave memory
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as database:
        if database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise RuntimeError("The server kept the write-ahead log from being checkpointed.")
        (games,) = database.execute("SELECT count(*) FROM rooms").fetchone()
    return sum(path.stat().st_size for path in server.data_dir.rglob("*") if path.is_file()), games


def import_tenfold_deck(folder):
    cards = [replace(card, text=f"{card.text} ({copy})") for copy in range(10) for card in builtin("dare")]
    file = folder.parent / "tenfold.csv"
    file.write_text(write_csv(cards), encoding="utf-8")
    run("deck", "import", file, data_dir=folder).check_returncode()


def multiply_saved_games(folder):
    """From 50 games to 4,000: ten times what the usual server holds halfway through its runs."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        for table, room in (("rooms", "code"), ("snapshots", "room")):
            names = database.execute("SELECT name FROM pragma_table_info(?)", [table])
            columns = ", ".join(f"{room} || ?" if name == room else f'"{name}"' for (name,) in names)
            database.executemany(
                f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE length({room}) = 5",
                [(copy,) for copy in range(79)],
            )


TRIALS = {
    "daresay": lambda warm: cpu_per_move(warm.usual, 100),
    "peer_in_memory": lambda warm: cpu_per_move(warm.peer, 100),
    "peer_on_flatfile": lambda _: on_flatfile(),
    "tenfold_deck": lambda warm: cpu_per_move(warm.usual, 100, decks=["tenfold"]),
    "tenfold_history": lambda warm: cpu_per_move(warm.usual, 50, stall=10 * USUAL_MOVES),
    "tenfold_database": lambda warm: cpu_per_move(warm.big, 100),
    "first_load": lambda warm: first_load(warm.usual),
    "tap_to_paint": lambda warm: tap_to_paint(warm.usual),
    "pocket": lambda _: pocket(),
    "party": lambda _: party(),
    "crowd": lambda _: crowd("daresay"),
    "peer_crowd": lambda _: crowd("memory"),
    "tables": lambda _: at_table_pace("daresay"),
    "peer_tables": lambda _: at_table_pace("memory"),
    "on_disk": lambda _: on_disk(),
}
