"""Two ways to get changes into the main file: on a thread that waits for the disk, or in a browser."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from daresay.core.refusal import Refused
from daresay.storage.connection import Change, Keep, commit, not_saved

_GATHER_SECONDS = 0.002

_Write = tuple[Sequence[Change], asyncio.Future[None]]


class ThreadWriter:
    """Many writes share a commit. An executor, with a task to feed it, took a tenth of a move's CPU."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._waiting: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread: Thread | None = None

    def write(self, changes: Sequence[Change]) -> asyncio.Future[None]:
        if self._thread is None:  # no sooner, so that a browser can open a file to read it
            self._thread = Thread(target=self._work, name="daresay-writer", daemon=True)
            self._thread.start()
        done = asyncio.get_running_loop().create_future()
        self._waiting.put((changes, done))
        return done

    def close(self) -> None:
        """Once all that is waiting has been written."""
        if self._thread:
            self._waiting.put(None)
            self._thread.join()

    def _work(self) -> None:
        committed_at = 0.0
        while True:
            taken = [self._waiting.get()]
            # A commit costs as much as several moves, so a busy server lets more of them gather.
            if time.monotonic() - committed_at < _GATHER_SECONDS:
                time.sleep(_GATHER_SECONDS)
            while not self._waiting.empty():
                taken.append(self._waiting.get())
            if batch := [write for write in taken if write]:
                self._commit(batch)
            if None in taken:
                return
            committed_at = time.monotonic()

    def _commit(self, batch: list[_Write]) -> None:
        refusal = None
        try:
            commit(self._connection, [change for changes, _ in batch for change in changes])
        except Exception as error:
            # Unless the disk or a lock is to blame, one table's bad write must not fail the others'.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError | OSError):
                for write in batch:
                    self._commit([write])
                return
            refusal = not_saved(error)
        with suppress(RuntimeError):  # the loop has closed, so nobody is waiting
            batch[0][1].get_loop().call_soon_threadsafe(_answer, batch, refusal)


def _answer(batch: list[_Write], refusal: Refused | None) -> None:
    for _, done in batch:
        if done.cancelled():
            continue
        if refusal:
            done.set_exception(refusal)
        else:
            done.set_result(None)


class KeepingWriter:
    """For a browser, which has no threads. One at a time, since a failed `keep` puts the file back."""

    def __init__(self, connection: sqlite3.Connection, path: Path, keep: Keep) -> None:
        self._connection, self._path, self._keep = connection, path, keep
        self._turn = asyncio.Lock()

    def write(self, changes: Sequence[Change]) -> asyncio.Future[None]:
        return asyncio.shield(self._write(changes))

    async def _write(self, changes: Sequence[Change]) -> None:
        async with self._turn:
            try:
                commit(self._connection, changes)
                await self._keep(self._path)
            except Exception as error:
                raise not_saved(error) from None
