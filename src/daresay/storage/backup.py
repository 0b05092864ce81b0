"""A whole data folder as one file. It only reads the folder, so it works beside a server of any version."""

import sqlite3
from contextlib import closing
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import rooms
from daresay.storage.connection import commit, connect
from daresay.storage.folder import FILE_NAME, cause, sync
from daresay.storage.opening import check_format
from daresay.storage.room_files import RoomFiles


def back_up(folder: Path, target: Path) -> None:
    """The copy gets its name only once it is whole."""
    if not (folder / FILE_NAME).exists():
        raise Refused("backup", say("There is nothing to back up in {folder}.", folder=str(folder)))
    if target.exists():
        raise Refused("backup", say("{file} already exists. Choose a new name.", file=str(target)))
    draft = target.with_name(f"{target.name}.unfinished")
    try:
        check_format(folder)
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        try:
            _copy(folder, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        sync(target.parent)
    except (sqlite3.Error, OSError) as error:
        why = say(
            "The backup could not be written to {file} ({cause}).", file=str(target), cause=cause(error)
        )
        raise Refused("backup", why) from None


def _copy(folder: Path, draft: Path) -> None:
    with closing(connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        with closing(connect(folder / FILE_NAME)) as main:
            main.backup(copy)
        copy.execute("PRAGMA journal_mode = OFF")
        for path in RoomFiles(folder).paths():
            try:
                with closing(connect(path)) as own:
                    own.execute("BEGIN")
                    commit(copy, [*rooms.drop_room(path.stem), *rooms.copy_of(own, path.stem)])
            except sqlite3.Error:
                if path.exists():  # and so was not just erased
                    raise
