"""Rooms, their snapshots, and the browsers that are in them."""

import sqlite3
import time
from typing import Literal

from daresay.storage.connection import Change, Store, tables_in
from daresay.storage.decks import DROP_UNUSED_VERSIONS
from daresay.storage.format import ROOM_TABLES

Stage = Literal["playing", "finished", "settled"]
"""A finished game is settled once its undo has been dropped."""

SCRUB_LATER: Change = ("INSERT OR IGNORE INTO chores VALUES ('scrub')", ())
ANYTHING_TO_TIDY = "SELECT 1 FROM rooms WHERE own_file UNION ALL SELECT 1 FROM chores"


def put_room(code: str, game: str, rev: int, stage: Stage, own_file: bool, body: bytes) -> Change:
    return "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)", (code, game, rev, stage, own_file, body)


def room(store: Store, code: str) -> tuple[str, int, Stage, bytes] | None:
    """Its game, rev, stage and body."""
    return next(iter(store.read("SELECT game, rev, stage, body FROM rooms WHERE code = ?", code)), None)


def put_snapshot(code: str, slot: int, rev: int, body: bytes) -> Change:
    return (
        "INSERT INTO snapshots VALUES (?, ?, ?, ?)"
        " ON CONFLICT (room, slot) DO UPDATE SET rev = excluded.rev, body = excluded.body",
        (code, slot, rev, body),
    )


def drop_snapshots(code: str) -> Change:
    return "DELETE FROM snapshots WHERE room = ?", (code,)


def snapshots(store: Store, code: str, most: int) -> list[tuple[int, int, bytes]]:
    """The slot, rev and body of each, newest first."""
    return store.read(
        "SELECT slot, rev, body FROM snapshots WHERE room = ? ORDER BY rev DESC LIMIT ?", code, most
    )


def finished(store: Store) -> list[str]:
    return [code for (code,) in store.read("SELECT code FROM rooms WHERE stage = 'finished'")]


def settle(code: str) -> list[Change]:
    return [
        ("UPDATE rooms SET stage = 'settled' WHERE code = ? AND stage = 'finished'", (code,)),
        (
            "DELETE FROM snapshots"
            " WHERE room = (SELECT code FROM rooms WHERE code = ?1 AND stage = 'settled')"
            " AND rev < (SELECT max(rev) FROM snapshots WHERE room = ?1)",
            (code,),
        ),
    ]


def room_tables_in(connection: sqlite3.Connection) -> dict[str, str]:
    """A backup also reads older formats, which may lack some."""
    present = tables_in(connection)
    return {table: column for table, column in ROOM_TABLES.items() if table in present}


def drop_room(code: str, tables: dict[str, str] = ROOM_TABLES) -> list[Change]:
    drops = [(f"DELETE FROM {table} WHERE {column} = ?", (code,)) for table, column in tables.items()]
    return [*drops, DROP_UNUSED_VERSIONS]


def traces_remain(store: Store) -> bool:
    """Whether the main file is still to be scrubbed of rooms that it once held."""
    return bool(store.read("SELECT 1 FROM chores WHERE name = 'scrub'"))


def copy_of(source: sqlite3.Connection, code: str) -> list[Change]:
    """What writes a room, and the cards that it plays with, into another file of the same format."""
    queries = {table: f"{column} = ?" for table, column in room_tables_in(source).items()}
    queries["versions"] = "id IN (SELECT version FROM uses WHERE room = ?)"
    return [
        (f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        for table, condition in queries.items()
        for row in source.execute(f"SELECT * FROM {table} WHERE {condition}", (code,))
    ]


def put_membership(code: str, browser: str, device: int) -> Change:
    return (
        "INSERT OR REPLACE INTO memberships SELECT code, ?, ?, ? FROM rooms WHERE code = ?",
        (browser, device, time.time(), code),
    )


def drop_memberships(code: str, browser: str) -> Change:
    return "DELETE FROM memberships WHERE room = ? AND browser = ?", (code, browser)


def devices_of(store: Store, code: str, browser: str) -> list[int]:
    """The devices that this browser has been in a room, latest first."""
    query = "SELECT device FROM memberships WHERE room = ? AND browser = ? ORDER BY opened DESC"
    return [device for (device,) in store.read(query, code, browser)]


def browser_of(store: Store, code: str, device: int) -> str | None:
    query = "SELECT browser FROM memberships WHERE room = ? AND device = ? ORDER BY opened DESC"
    return next((browser for (browser,) in store.read(query, code, device)), None)


def remembered_devices(store: Store, code: str) -> list[int]:
    """Those whose browsers have not forgotten a room."""
    return [device for (device,) in store.read("SELECT device FROM memberships WHERE room = ?", code)]


def on_no_list(store: Store) -> list[str]:
    """The unfinished rooms that every browser has forgotten."""
    query = "SELECT code FROM rooms WHERE stage = 'playing' AND code NOT IN (SELECT room FROM memberships)"
    return [code for (code,) in store.read(query)]


def opened_by(store: Store, browser: str) -> list[tuple[str, float]]:
    """The code of each room that a browser has been in, and when it last came in."""
    return store.read("SELECT room, max(opened) FROM memberships WHERE browser = ? GROUP BY room", browser)
