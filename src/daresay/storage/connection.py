"""Opening a SQLite file, writing to it, and saying why that failed."""

import errno
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage.format import FORMAT, SCHEMA

Change = tuple[str, tuple[object, ...]]

Keep = Callable[[Path], Awaitable[None]]
"""Where files are only in memory: makes a change to one last, or else puts the file back and raises."""

log = logging.getLogger("daresay")


class NotKept(OSError):
    """What a `Keep` raises, with the name of the browser's error."""


class Store(Protocol):
    """A file that rooms are kept in."""

    def read(self, query: str, *values: object) -> list[Any]: ...

    def write(self, changes: Sequence[Change]) -> Awaitable[None]:
        """Done once all of `changes` are on the disk. If it is refused, none of them is."""


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """The file must exist, so that a late write cannot bring back one that was erased."""
    connection = sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}", uri=True, isolation_level=None, check_same_thread=False
    )
    # Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
    connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")
    return connection


def peek(path: Path) -> sqlite3.Connection:
    """Writes nothing to the folder, where even a reader would make a write-ahead log."""
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)


def format_of(connection: sqlite3.Connection) -> int:
    """0 for a new file."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def tables_in(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def create_tables(connection: sqlite3.Connection) -> None:
    connection.executescript(f"BEGIN IMMEDIATE; {SCHEMA} PRAGMA user_version = {FORMAT}; COMMIT")


def commit(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement, values in changes:
            connection.execute(statement, values)


def not_read(error: Exception) -> Refused:
    return Refused("not_read", say("The saved data could not be read ({cause}).", cause=str(error)))


def not_saved(error: BaseException) -> Refused:
    """Log a failed write for the host, and put it into words for the player."""
    log.error(
        "A change could not be saved: %r",
        error,
        exc_info=not isinstance(error, sqlite3.Error | OSError) and error,
    )
    is_full = getattr(error, "errno", None) == errno.ENOSPC
    match sqlite3.SQLITE_FULL if is_full else getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case _ if isinstance(error, NotKept) and str(error) == "QuotaExceededError":
            advice = say("This device has no space left for Daresay. Free some, and try again.")
        case _ if isinstance(error, NotKept):
            advice = say(
                "The browser’s storage failed. If it does so again, close the browser and reopen it."
            )
        case sqlite3.SQLITE_FULL:
            advice = say("Free some disk space and try again.")
        case sqlite3.SQLITE_IOERR:
            advice = say("The disk may be full, unplugged or failing. Check it and try again.")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            advice = say("Another program is using Daresay’s data. Close it and try again.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            advice = say("Check that Daresay’s data folder is still there, and can be written to.")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            advice = say("The saved data is damaged. Restore it from a backup.")
        case _:
            advice = say("Daresay’s own window has the details.")
    why = say(
        "That could not be saved ({cause}), so nothing changed. {advice}", cause=str(error), advice=advice
    )
    return Refused("not_saved", why)
