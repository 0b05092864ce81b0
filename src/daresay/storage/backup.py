"""A whole data folder as one file. It only reads the folder, so it works beside a server of any version."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.storage import migrations, rooms
from daresay.storage.connection import Change, commit, connect, format_of, peek
from daresay.storage.damage import READ_ERRORS, check_room, check_whole, how_to_restore, is_damage
from daresay.storage.drafts import drafted
from daresay.storage.folder import FILE_NAME, cause
from daresay.storage.format import FORMAT
from daresay.storage.opening import check_format
from daresay.storage.room_files import RoomFiles


def back_up(folder: Path, target: Path) -> list[Message]:
    """The copy gets its name only once it is whole. Returns a sentence for each game that it lacks."""
    try:
        if not (folder / FILE_NAME).exists():
            raise Refused("backup", say("There is nothing to back up in {folder}.", folder=str(folder)))
        if target.exists():
            raise Refused("backup", say("{file} already exists. Choose a new name.", file=str(target)))
        check_format(folder)
        with drafted(target) as copy:
            _copy_main(folder, copy)
            return _copy_rooms(RoomFiles(folder), copy)
    except (*READ_ERRORS, OSError) as error:
        if is_damage(error):
            raise Refused("backup", how_to_restore(folder / FILE_NAME)) from None
        why = say(
            "The backup could not be written to {file} ({cause}).", file=str(target), cause=cause(error)
        )
        raise Refused("backup", why) from None


def _copy_main(folder: Path, copy: sqlite3.Connection) -> None:
    # A failing disk turns read-only, and that is when a backup is wanted most.
    with closing((connect if os.access(folder, os.W_OK) else peek)(folder / FILE_NAME)) as main:
        main.backup(copy)
    copy.execute("PRAGMA journal_mode = OFF")
    check_whole(copy)


def _copy_rooms(files: RoomFiles, copy: sqlite3.Connection) -> list[Message]:
    left_out = []
    for path in files.paths():
        try:
            room = _room_in(path, format_of(copy))
        except READ_ERRORS as error:
            if is_damage(error):
                left_out.append(_damaged(path))
            elif path.exists():  # and so was not just erased
                why = say(
                    "{file} could not be read ({cause}), so the copy lacks that game.",
                    file=str(path),
                    cause=cause(error),
                )
                left_out.append(why)
        else:
            commit(copy, [*rooms.drop_room(path.stem, rooms.room_tables_in(copy)), *room])
    return left_out + [_damaged(path) for path in files.paths_set_aside()]


def _room_in(path: Path, wanted_format: int) -> list[Change]:
    with closing(connect(path)) as own, closing(sqlite3.connect(":memory:", isolation_level=None)) as room:
        own.execute("BEGIN")
        check_room(own, path.stem)
        own.backup(room)
        if wanted_format == FORMAT:  # an upgrade may have stopped before it came to this file
            migrations.migrate(room)
        if format_of(room) != wanted_format:
            raise sqlite3.DatabaseError("it is of another format")
        return rooms.copy_of(room, path.stem)


def _damaged(path: Path) -> Message:
    return say("{file} is damaged, so the copy lacks that game.", file=str(path))
