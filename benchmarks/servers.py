"""Starting either server, and putting it under load."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.server import Process, Server

HERE = Path(__file__).parent
UNLIMITED = ("--limit", "rooms_per_hour=100000", "--limit", "messages_per_10_seconds=100000")


@contextmanager
def started(kind, *options, prepare=None, warming_games=50):
    """A fresh server, warmed by some whole games: `daresay`, or boardgame.io in `memory` or on `flatfile`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "data"
        if prepare:
            prepare(folder)
        if kind == "daresay":
            server = Server(folder, *UNLIMITED, *options)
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
