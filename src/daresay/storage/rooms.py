"""Rooms, their snapshots, and what each browser has opened and seen."""

import time

from daresay.storage.database import Change, Database
from daresay.storage.decks import DROP_UNUSED_VERSIONS


def put_room(code: str, game: str, rev: int, over: bool, body: bytes) -> Change:
    return "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)", (code, game, rev, over, body)


def room(database: Database, code: str) -> tuple[str, int, bytes] | None:
    """Its game, rev and body."""
    return next(iter(database.read("SELECT game, rev, body FROM rooms WHERE code = ?", code)), None)


def put_snapshot(code: str, slot: int, rev: int, body: bytes) -> Change:
    return (
        "INSERT INTO snapshots VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET rev = excluded.rev, body = excluded.body",
        (code, slot, rev, body),
    )


def snapshots(database: Database, code: str) -> list[tuple[int, int, bytes]]:
    """The slot, rev and body of each, newest first."""
    return database.read("SELECT slot, rev, body FROM snapshots WHERE room = ? ORDER BY rev DESC", code)


def drop_room(code: str) -> list[Change]:
    return [
        ("DELETE FROM rooms WHERE code = ?", (code,)),
        *(
            (f"DELETE FROM {table} WHERE room = ?", (code,))
            for table in ("snapshots", "keys", "seen", "uses")
        ),
        DROP_UNUSED_VERSIONS,
    ]


def put_key(browser: str, code: str, device: int) -> Change:
    return (
        "INSERT OR REPLACE INTO keys SELECT ?, code, ?, ? FROM rooms WHERE code = ?",
        (browser, device, time.time(), code),
    )


def drop_key(browser: str, code: str) -> Change:
    return "DELETE FROM keys WHERE browser = ? AND room = ?", (browser, code)


def key(database: Database, browser: str, code: str) -> int | None:
    """The device that this browser last was in a room."""
    found = database.read("SELECT device FROM keys WHERE browser = ? AND room = ?", browser, code)
    return int(found[0][0]) if found else None


def opened_by(database: Database, browser: str) -> list[tuple[str, str, int, float, bool, bytes]]:
    """The code, game, device, time opened, whether it is over, and body of each room; latest first."""
    return database.read(
        "SELECT code, game, device, opened, over, body FROM keys JOIN rooms ON code = room"
        " WHERE browser = ? ORDER BY opened DESC",
        browser,
    )


def put_seen(browser: str, code: str, card: str) -> Change:
    return "INSERT INTO seen VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1", (
        browser,
        code,
        card,
    )


def seen_by(database: Database, browser: str) -> dict[str, int]:
    return dict(database.read("SELECT card, sum(times) FROM seen WHERE browser = ? GROUP BY card", browser))
