"""Upgrading a folder's files, each all or nothing. A damaged game is set aside, and holds up no other."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import migrations
from daresay.storage.connection import connect, format_of, log
from daresay.storage.damage import READ_ERRORS, check_whole, is_damage, is_damaged
from daresay.storage.folder import FILE_NAME, cause
from daresay.storage.format import FORMAT
from daresay.storage.room_files import RoomFiles
from daresay.storage.space import megabytes_free, megabytes_to_upgrade


def left_to_upgrade(files: RoomFiles) -> list[Path]:
    """The rooms' files that are of an older format, or too damaged to say."""
    found = []
    for path in files.paths():
        try:
            with closing(connect(path)) as connection:
                if format_of(connection) < FORMAT:
                    found.append(path)
        except READ_ERRORS as error:
            if is_damage(error):
                found.append(path)
            elif path.exists():
                log.warning("%s could not be opened (%s), and has been left as it is.", path, cause(error))
    return found


def upgrade(main: sqlite3.Connection, folder: Path, files: RoomFiles) -> None:
    """The caller holds the folder's lock."""
    own_files = []
    for path in left_to_upgrade(files):
        if is_damaged(path):
            files.set_aside(path)
        else:
            own_files.append(path)
    # The main file goes first, so that an older Daresay refuses the folder if this stops halfway.
    if format_of(main) < FORMAT:
        check_whole(main)
        _check_space(main, folder, [folder / FILE_NAME, *own_files])
        with _unless_out_of_reach(folder / FILE_NAME):
            migrations.migrate(main)
            main.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # gives back the space that the log took
    elif own_files:
        _check_space(main, folder, own_files)
    for path in own_files:
        try:
            with _unless_out_of_reach(path), closing(connect(path)) as connection:
                migrations.migrate(connection)
        except READ_ERRORS:
            files.set_aside(path)


def _check_space(main: sqlite3.Connection, folder: Path, paths: Sequence[Path]) -> None:
    needed, free = megabytes_to_upgrade(main, paths), megabytes_free(folder)
    if free < needed:
        why = say(
            "Upgrading the games in {folder} needs {needed} MB of free disk space, and there is {free} MB. "
            "Nothing is lost. Free some space, and start again.",
            folder=str(folder),
            needed=needed,
            free=free,
        )
        raise Refused("not_upgraded", why)


@contextmanager
def _unless_out_of_reach(path: Path) -> Iterator[None]:
    """Damage is left to the caller."""
    try:
        yield
    except READ_ERRORS as error:
        if is_damage(error):
            raise
        why = say(
            "{file} could not be upgraded ({cause}). Nothing is lost, and the next start tries again.",
            file=str(path),
            cause=cause(error),
        )
        raise Refused("not_upgraded", why) from None
