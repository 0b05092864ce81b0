"""Bringing a data folder up to date, before anything else reads it."""

import sqlite3
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import rooms
from daresay.storage.connection import commit, create_tables, format_of, log, peek
from daresay.storage.folder import FILE_NAME, cause, folder_lock
from daresay.storage.format import FORMAT
from daresay.storage.room_files import RoomFiles
from daresay.storage.upgrade import left_to_upgrade, upgrade


def check_format(folder: Path) -> None:
    """Refuse data from a newer Daresay, without touching it."""
    path = folder / FILE_NAME
    if not path.exists():
        return
    with closing(peek(path)) as connection:
        found = format_of(connection)
    if found > FORMAT:
        why = say(
            "{path} was saved by a newer Daresay (format {found}; this one reads {ours}). "
            "It has been left as it is. Upgrade Daresay to open it.",
            path=str(path),
            found=found,
            ours=FORMAT,
        )
        raise Refused("newer_format", why)


def make_ready(
    main: sqlite3.Connection, folder: Path, files: RoomFiles, *, locked: bool, log_ahead: bool
) -> None:
    """`locked` says that this process holds the folder's lock already."""

    def lock() -> AbstractContextManager[None]:
        return nullcontext() if locked else folder_lock(folder)

    if not format_of(main):
        main.execute("PRAGMA auto_vacuum = FULL")
        create_tables(main)
    main.execute(f"PRAGMA journal_mode = {'WAL' if log_ahead else 'MEMORY'}")
    if locked or format_of(main) < FORMAT or left_to_upgrade(files):
        try:
            with lock():
                upgrade(main, folder, files)
        except Refused as refusal:
            # A server of this version has done what could be done.
            if refusal.code != "second_server" or format_of(main) < FORMAT:
                raise
    if locked:
        files.drop_drafts()
    if main.execute(rooms.ANYTHING_TO_TIDY).fetchone():
        # A server that holds the lock has tried this itself.
        with suppress(Refused), lock():
            _tidy(main, files)


def _tidy(main: sqlite3.Connection, files: RoomFiles) -> None:
    """Move rooms that a backup or a migration left in the main file to their own, and scrub it of them.

    Everything still works if this fails, so it never keeps Daresay from starting.
    """
    try:
        for (code,) in main.execute("SELECT code FROM rooms WHERE own_file").fetchall():
            own_file = files.find(code)
            if own_file is None or own_file.damaged():
                files.create_now(code, rooms.copy_of(main, code))
            commit(main, [*rooms.drop_room(code), rooms.SCRUB_LATER])
            main.execute("PRAGMA wal_checkpoint")  # or the log would grow with every room
        # secure_delete would miss copies that page splits leave behind; a rebuilt file has none.
        main.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        if main.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise sqlite3.OperationalError("another program is reading the database")
        main.execute("DELETE FROM chores WHERE name = 'scrub'")
    except (sqlite3.Error, OSError) as error:
        log.warning(
            "The saved data could not be tidied (%s). That will be tried at the next start.", cause(error)
        )
        with suppress(sqlite3.Error):
            main.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # gives back the space that the attempt took
