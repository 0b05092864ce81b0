"""The data folder: private to its owner, and locked against being changed from two places."""

import errno
import os
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused

FILE_NAME = "daresay.sqlite3"


def cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def unusable(folder: Path, error: Exception) -> Refused:
    why = say(
        "Daresay cannot keep its data in {folder} ({cause}). Choose another with --data-dir.",
        folder=str(folder),
        cause=cause(error),
    )
    return Refused("data_folder", why)


def private_file(folder: Path, name: str) -> Path:
    """A file that only its owner can read, in a folder that only its owner can open."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    mode = folder.stat().st_mode
    if mode & stat.S_ISVTX:
        why = say(
            "{folder} is shared by all users. Choose a folder of your own inside it.", folder=str(folder)
        )
        raise Refused("data_folder", why)
    folder.chmod(mode & 0o700)
    # Files that a killed server left there might still open, and then only some moves could be saved.
    if not os.access(folder, os.W_OK):
        raise PermissionError(errno.EACCES, "the folder is read-only")
    if not (folder / name).exists():
        (folder / name).touch(mode=0o600)
    return folder / name


def sync(folder: Path) -> None:
    """Make a file's new name, or its removal, outlast a power cut. Windows has no call for it."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def folder_lock(folder: Path) -> AbstractContextManager[None]:
    """Held by a server, and by any other command while it upgrades the folder."""
    why = say(
        "Another Daresay is already running on {folder}. Use that one, or stop it first.", folder=str(folder)
    )
    return _lock(folder, "server.lock", Refused("second_server", why))


@contextmanager
def game_lock(folder: Path, code: str) -> Iterator[None]:
    """Held by a terminal while it plays a game."""
    name = f"{sha256(code.encode()).hexdigest()[:3]}.lock"  # too short to tell which game it was
    why = say("That game is open in another window. Carry on there, or close it first.")
    with _lock(folder, name, Refused("second_window", why)):
        yield
    with suppress(OSError):
        (folder / name).unlink()


@contextmanager
def _lock(folder: Path, name: str, taken: Refused) -> Iterator[None]:
    # SQLite's lock works on every system, and ends with the process however that ends.
    with closing(sqlite3.connect(private_file(folder, name), timeout=1, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise taken if busy else unusable(folder, OSError(f"{name}: {error}")) from None
        yield
