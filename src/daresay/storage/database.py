"""One SQLite file. Reads are direct; writes wait for the disk on a thread, many to a commit."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from daresay.core.refusal import Refused
from daresay.storage.folder import cause, private_file, unusable
from daresay.storage.format import FORMAT, SCHEMA

FILE_NAME = "daresay.sqlite3"
_GATHER_SECONDS = 0.002

Change = tuple[str, tuple[object, ...]]
_Waiting = list[tuple[Sequence[Change], asyncio.Future[None]]]


class Database:
    def __init__(self, folder: Path) -> None:
        try:
            _refuse_newer(folder / FILE_NAME)
            path = private_file(folder, FILE_NAME)
            self._writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY"
            )
            if not self._writer.execute("PRAGMA user_version").fetchone()[0]:
                self._writer.executescript(
                    f"BEGIN IMMEDIATE; {SCHEMA} PRAGMA user_version = {FORMAT}; COMMIT"
                )
            self._reader = sqlite3.connect(path, isolation_level=None)
            if self.read("SELECT 1 FROM chores WHERE name = 'scrub'"):
                self._scrub()
        except (sqlite3.Error, OSError) as error:
            raise unusable(folder, error) from None
        self._thread = ThreadPoolExecutor(1, "daresay-writer")
        self._waiting: _Waiting = []
        self._committing: asyncio.Task[None] | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Refused("damaged", f"The saved data could not be read ({error}).") from None

    def write(self, changes: Sequence[Change]) -> asyncio.Future[None]:
        """Done once all of `changes` are on the disk. If it is refused, none of them is."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    async def erase(self, changes: Sequence[Change]) -> None:
        """Write `changes`, noting that `scrub` is due, so that a crash in between only delays it."""
        await self.write([*changes, ("INSERT OR IGNORE INTO chores VALUES ('scrub')", ())])

    async def scrub(self) -> None:
        """Leave no trace in any file of what has been deleted."""
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._scrub)
        except sqlite3.Error as error:
            raise Refused(
                "not_scrubbed",
                f"It is deleted, but traces stay on the disk until Daresay is next started ({error}).",
            ) from None

    def back_up(self, target: Path) -> None:
        """A whole and consistent copy, even while a server is writing."""
        try:
            target.touch(mode=0o600, exist_ok=False)
            with closing(sqlite3.connect(target)) as copy:
                self._reader.backup(copy)
        except (sqlite3.Error, OSError) as error:
            raise Refused(
                "backup", f"The backup could not be written to {target} ({cause(error)})."
            ) from None

    def close(self) -> None:
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for changes, _ in batch for change in changes]
            failure = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, changes)
            for _, done in batch:
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(Refused("not_saved", failure))
                else:
                    done.set_result(None)
            # A commit costs as much as several moves, so a busy server lets more of them gather.
            await asyncio.sleep(_GATHER_SECONDS)
        self._committing = None

    def _commit(self, changes: Sequence[Change]) -> str | None:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for statement, values in changes:
                    self._writer.execute(statement, values)
        except sqlite3.Error as error:
            return (
                f"That could not be saved ({error}), so nothing changed. Free some disk space and try again."
            )
        return None

    def _scrub(self) -> None:
        # secure_delete would miss copies that page splits leave behind; a rebuilt file has none.
        self._writer.execute("VACUUM")
        if self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise sqlite3.OperationalError("another program is reading the database")
        self._writer.execute("DELETE FROM chores WHERE name = 'scrub'")


def _refuse_newer(path: Path) -> None:
    if not path.exists():
        return
    # Even a reader would make a write-ahead log where there is none.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as peek:
        (found,) = peek.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        raise Refused(
            "newer_format",
            f"{path} was saved by a newer Daresay (format {found}; this one reads {FORMAT}). "
            "It has been left as it is. Upgrade Daresay to open it.",
        )
