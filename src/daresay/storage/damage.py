"""Telling a damaged file from one that is only out of reach, as when it is locked or the disk is full."""

import sqlite3
from contextlib import closing
from pathlib import Path

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.storage.connection import connect, format_of, tables_in

# Python raises the second when SQLite's own message quotes damaged bytes.
READ_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_OUT_OF_REACH = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


def is_damage(error: Exception) -> bool:
    """Whether the fault is in what the file holds, so that trying again cannot help."""
    return (
        isinstance(error, READ_ERRORS) and getattr(error, "sqlite_errorcode", 0) & 0xFF not in _OUT_OF_REACH
    )


def check_whole(connection: sqlite3.Connection) -> None:
    """Raises for a fault on any page, and not only on those that a query happens to read."""
    if format_of(connection) < 1 or connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("database disk image is malformed")


def check_room(connection: sqlite3.Connection, code: str) -> None:
    """A room's own file must also hold that room, in text that can be decoded."""
    check_whole(connection)
    for table in tables_in(connection):
        connection.execute(f'SELECT * FROM "{table}"').fetchall()
    if not connection.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone():
        raise sqlite3.DatabaseError("the room is missing")


def is_damaged(room_file: Path) -> bool:
    try:
        with closing(connect(room_file)) as connection:
            check_room(connection, room_file.stem)
    except READ_ERRORS as error:
        return is_damage(error)
    return False


def damaged_game() -> Refused:
    return Refused("damaged", say("This saved game is damaged and cannot be opened."))


def how_to_restore(main_file: Path) -> Message:
    return say(
        "{file} is damaged. To restore a backup, stop Daresay, rename the folder {folder}, "
        "make a new one of that name, and copy the backup into it as {name}.",
        file=str(main_file),
        folder=str(main_file.parent),
        name=main_file.name,
    )
