"""Daresay against boardgame.io, on this machine, in one run. docs/performance.md explains each figure."""

import json
import os
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from daresay.decks import builtin, write_csv
from daresay.storage.database import FILE_NAME
from tests.support.chromium import launch, new_page
from tests.support.server import Process, Server, run

HERE = Path(__file__).parent
USUAL_MOVES = 360
ROOMS = 1000


def note(words):
    print(words, file=sys.stderr, flush=True)


@contextmanager
def started(kind, *, prepare=None, warming_games=50):
    """A fresh server, warmed by some whole games: `daresay`, or boardgame.io in `memory` or on `flatfile`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "data"
        if prepare:
            prepare(folder)
        if kind == "daresay":
            server = Server(
                folder, "--limit", "rooms_per_hour=100000", "--limit", "messages_per_10_seconds=100000"
            )
        else:
            store = [folder] if kind == "flatfile" else []
            server = Process(
                ["node", HERE / "peer/server.js", *store], os.environ | {"NODE_ENV": "production"}
            )
        with server:
            load(server, "games", games=warming_games)
            yield server


def load(server, scenario, **plan):
    """Run a scenario of load.js. Returns its marks, each with the server's CPU seconds and memory then."""
    plan |= {
        "scenario": scenario,
        "url": server.url,
        "server": "daresay" if isinstance(server, Server) else "peer",
    }
    process, marks = psutil.Process(server.process.pid), []
    words = ["node", HERE / "load.js", json.dumps(plan)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as generator:
        for line in generator.stdout:
            marks.append(
                json.loads(line) | {"cpu": sum(process.cpu_times()[:2]), "rss": process.memory_info().rss}
            )
            print(file=generator.stdin, flush=True)
    if generator.returncode:
        sys.exit(f"The load generator failed.\n{server.output}")
    return marks


def cpu_per_move(server, games, **plan):
    """A run's last mark, with `us`: the microseconds of server CPU for each move."""
    before, after = load(server, "games", games=games, **plan)
    return after | {"us": (after["cpu"] - before["cpu"]) / after["moves"] * 1e6}


def in_turns(**runs):
    """Each run three times, taking turns so that a busy moment of the machine is shared. Gives medians."""
    results = {name: [] for name in runs}
    for turn in range(3):
        for name, one in runs.items():
            note(f"{name}, {turn + 1} of 3")
            results[name].append(one())
    return [{key: statistics.median(r[key] for r in each) for key in each[0]} for each in results.values()]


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


def import_tenfold_deck(folder):
    cards = [replace(card, text=f"{card.text} ({copy})") for copy in range(10) for card in builtin("dare")]
    file = folder.parent / "tenfold.csv"
    file.write_text(write_csv(cards), encoding="utf-8")
    run("deck", "import", file, data_dir=folder).check_returncode()


def multiply_saved_games(folder):
    """From 50 games to 4,000: ten times what the usual server holds halfway through its runs."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        for copy in range(79):
            for table, room, columns in (
                ("rooms", "code", "code || ?, game, rev, over, body"),
                ("snapshots", "room", "room || ?, slot, rev, body"),
                ("seen", "room", "browser || ?1, room || ?1, card, times"),
            ):
                database.execute(
                    f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE length({room}) = 5", [copy]
                )


def first_load(server):
    """Every byte, headers too, that a new phone fetches from scanning the code to seeing the board."""
    with sync_playwright() as playwright:
        page = new_page(launch(playwright))
        room = page.request.post(
            f"{server.url}/api/rooms", data={"game": "dare", "players": ["Ann", "Bo"], "start": True}
        ).json()
        fetched = []
        page.on("requestfinished", lambda request: fetched.append(request))
        page.goto(f"{server.url}/r/{room['code']}#token={room['token']}")
        page.wait_for_selector("[data-action]")
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in fetched]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1024


def measure():
    with (
        started("daresay", prepare=import_tenfold_deck) as usual,
        started("daresay") as big,
        started("memory") as in_memory,
    ):
        multiply_saved_games(big.data_dir)
        ours, memory, flatfile, deck, history, database = in_turns(
            daresay=lambda: cpu_per_move(usual, 100),
            peer_in_memory=lambda: cpu_per_move(in_memory, 100),
            peer_on_flatfile=on_flatfile,
            tenfold_deck=lambda: cpu_per_move(usual, 100, decks=["tenfold"]),
            tenfold_history=lambda: cpu_per_move(usual, 50, stall=10 * USUAL_MOVES),
            tenfold_database=lambda: cpu_per_move(big, 100),
        )
        first_load_kib = first_load(usual)
    our_crowd, peer_crowd = in_turns(crowd=lambda: crowd("daresay"), peer_crowd=lambda: crowd("memory"))
    return {
        "ratio_memory": memory["us"] / ours["us"],
        "ratio_flatfile": flatfile["us"] / ours["us"],
        "kib_per_socket": our_crowd["kib"],
        "peer_kib_per_socket": peer_crowd["kib"],
        "p99_ms": our_crowd["p99"],
        "peer_p99_ms": peer_crowd["p99"],
        "first_load_kib": first_load_kib,
        "us_per_move": ours["us"],
        "peer_memory_us_per_move": memory["us"],
        "peer_flatfile_us_per_move": flatfile["us"],
        "us_per_move_tenfold_deck": deck["us"],
        "us_per_move_tenfold_history": history["us"],
        "us_per_move_tenfold_database": database["us"],
        "moves_per_game": ours["moves"] / ours["games"],
        "moves_per_long_game": history["moves"] / history["games"],
        "peer_moves_per_game": memory["moves"] / memory["games"],
        "frame_bytes": ours["frame_bytes"],
        "peer_frame_bytes": memory["frame_bytes"],
        "crowd_moves_per_second": our_crowd["rate"],
        "peer_crowd_moves_per_second": peer_crowd["rate"],
        "crowd_share_of_a_core": our_crowd["busy"],
    }


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    figures = {name: round(figure, 2) for name, figure in measure().items()}
    print(
        json.dumps(figures)
        if "--json" in sys.argv
        else "\n".join(f"{n:32}{f:10}" for n, f in figures.items())
    )
