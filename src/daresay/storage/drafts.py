"""A backup while it is being written. It holds private games, so it must not outlive its writer."""

import secrets
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from daresay.storage.connection import connect
from daresay.storage.folder import sync

_SUFFIX = ".daresay-unfinished"

# Its input ends when the writer does, even by kill -9.
_CLEAR_UP = """
import pathlib, sys
sys.stdin.read()
for ending in ("", "-wal"):
    pathlib.Path(sys.argv[1] + ending).unlink(missing_ok=True)
"""


@contextmanager
def drafted(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database, which gets the name `target` only if the block ends well."""
    _drop_abandoned(target.parent)
    draft = target.with_name(secrets.token_hex(4) + _SUFFIX)
    command = [sys.executable, "-I", "-S", "-c", _CLEAR_UP, str(draft)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
        draft.touch(mode=0o600)
        try:
            with closing(connect(draft)) as connection:
                # The lock is held from the first write, and tells other backups that this one is alive.
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF")
                yield connection
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    sync(target.parent)


def _drop_abandoned(folder: Path) -> None:
    """Those that a power cut left."""
    for draft in folder.glob(f"*{_SUFFIX}"):
        with suppress(OSError):  # it may be someone else's
            if draft.stat().st_size and not _being_written(draft):
                draft.with_name(f"{draft.name}-wal").unlink(missing_ok=True)
                draft.unlink()


def _being_written(draft: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{draft.absolute().as_uri()}?mode=rw", uri=True, timeout=0)) as other:
            other.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
