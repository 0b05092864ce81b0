"""The main SQLite file. Reads are direct; writes wait for the disk on a thread, many to a commit."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage.connection import Change, Keep, connect, log, not_read
from daresay.storage.damage import READ_ERRORS, how_to_restore, is_damage
from daresay.storage.folder import FILE_NAME, folder_lock, private_file, unusable
from daresay.storage.opening import check_format, make_ready
from daresay.storage.room_files import RoomFiles
from daresay.storage.writers import KeepingWriter, ThreadWriter


class Database:
    """A data folder, opened. A server holds the folder's lock until it closes this."""

    def __init__(self, folder: Path, *, serving: bool = False, keep: Keep | None = None) -> None:
        self.folder = folder
        self.room_files = RoomFiles(folder, keep)
        try:
            with ExitStack() as held:
                check_format(folder)
                if serving:
                    held.enter_context(folder_lock(folder))
                path = private_file(folder, FILE_NAME)
                self._writer = held.enter_context(closing(connect(path)))
                make_ready(self._writer, folder, self.room_files, locked=serving, log_ahead=not keep)
                self._reader = self._writer if keep else held.enter_context(closing(connect(path)))
                self._writes = (
                    KeepingWriter(self._writer, path, keep)
                    if keep
                    else held.enter_context(closing(ThreadWriter(self._writer)))
                )
                self.close = held.pop_all().close
        except (*READ_ERRORS, OSError) as error:
            if is_damage(error):
                raise Refused("data_folder", how_to_restore(folder / FILE_NAME)) from None
            raise unusable(folder, error) from None

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except READ_ERRORS as error:
            if is_damage(error):
                # In the host's window, since a guest must not be told where the folder is.
                log.error("%s (%s)", how_to_restore(self.folder / FILE_NAME), error)
                why = say("The saved data is damaged. Restore it from a backup.")
                raise Refused("not_read", why) from None
            raise not_read(error) from None

    def write(self, changes: Sequence[Change]) -> asyncio.Future[None]:
        """Done once all of `changes` are on the disk. If it is refused, none of them is."""
        return self._writes.write(changes)
