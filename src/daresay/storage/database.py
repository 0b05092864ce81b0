"""The main SQLite file. Reads are direct; writes wait for the disk on a thread, many to a commit."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage.connection import Change, Keep, commit, connect, log, not_read, not_saved
from daresay.storage.damage import READ_ERRORS, how_to_restore, is_damage
from daresay.storage.folder import FILE_NAME, folder_lock, private_file, unusable
from daresay.storage.opening import check_format, make_ready
from daresay.storage.room_files import RoomFiles

_GATHER_SECONDS = 0.002

_Waiting = list[tuple[Sequence[Change], asyncio.Future[None]]]


class Database:
    """A data folder, opened. A server holds the folder's lock until it closes this."""

    def __init__(self, folder: Path, *, serving: bool = False, keep: Keep | None = None) -> None:
        self.folder = folder
        self.room_files = RoomFiles(folder, keep)
        self._keep = keep
        try:
            with ExitStack() as held:
                check_format(folder)
                if serving:
                    held.enter_context(folder_lock(folder))
                path = private_file(folder, FILE_NAME)
                self._writer = held.enter_context(closing(connect(path)))
                make_ready(self._writer, folder, self.room_files, locked=serving, log_ahead=not keep)
                self._reader = self._writer if keep else held.enter_context(closing(connect(path)))
                self._thread = held.enter_context(ThreadPoolExecutor(1, "daresay-writer"))
                self.close = held.pop_all().close
        except (*READ_ERRORS, OSError) as error:
            if is_damage(error):
                raise Refused("data_folder", how_to_restore(folder / FILE_NAME)) from None
            raise unusable(folder, error) from None
        self._waiting: _Waiting = []
        self._committed_at = 0.0
        self._committing: asyncio.Task[None] | None = None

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
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            # A commit costs as much as several moves, so a busy server lets more of them gather.
            if time.monotonic() - self._committed_at < _GATHER_SECONDS:
                await asyncio.sleep(_GATHER_SECONDS)
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            self._committed_at = time.monotonic()
        self._committing = None

    async def _commit(self, batch: _Waiting) -> None:
        changes = [change for changes, _ in batch for change in changes]
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, commit, self._writer, changes)
            if self._keep:
                await self._keep(self.folder / FILE_NAME)
        except Exception as error:
            # Unless the disk or a lock is to blame, one table's bad write must not fail the others'.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError | OSError):
                for one in batch:
                    await self._commit([one])
                return
            refusal = not_saved(error)
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(refusal)
        else:
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(None)
