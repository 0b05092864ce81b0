"""Bringing a data folder up to date, before anything else reads it."""

import sqlite3
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import migrations, rooms
from daresay.storage.connection import commit, connect, create_tables, format_of, log
from daresay.storage.folder import FILE_NAME, cause, folder_lock
from daresay.storage.format import FORMAT
from daresay.storage.room_files import RoomFiles


def check_format(folder: Path) -> None:
    """Refuse data from a newer Daresay, without touching it."""
    path = folder / FILE_NAME
    if not path.exists():
        return
    # Even a reader would make a write-ahead log where there is none.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as peek:
        found = format_of(peek)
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
    if format_of(main) < FORMAT:
        with lock():
            _migrate(main, folder, files)
    if locked:
        files.drop_drafts()
    if main.execute(rooms.ANYTHING_TO_TIDY).fetchone():
        # A server that holds the lock has tried this itself.
        with suppress(Refused), lock():
            _tidy(main, files)


def _migrate(main: sqlite3.Connection, folder: Path, files: RoomFiles) -> None:
    try:
        # The main file goes last, since its number says whether anything is left to do.
        for path in files.paths():
            with closing(connect(path)) as connection:
                migrations.migrate(connection)
        migrations.migrate(main)
    except sqlite3.Error as error:
        why = say(
            "The games in {folder} could not be upgraded ({cause}), and are as they were. "
            "Upgrading needs about as much free disk space as they take up.",
            folder=str(folder),
            cause=cause(error),
        )
        raise Refused("not_upgraded", why) from None


def _tidy(main: sqlite3.Connection, files: RoomFiles) -> None:
    """Move rooms that a backup or a migration left in the main file to their own, and scrub it of them.

    Everything still works if this fails, so it never keeps Daresay from starting.
    """
    try:
        for (code,) in main.execute("SELECT code FROM rooms WHERE own_file").fetchall():
            if not files.find(code):
                files.create_now(code, rooms.copy_of(main, code))
            commit(main, [*rooms.drop_room(code), rooms.SCRUB_LATER])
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
