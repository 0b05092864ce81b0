"""The data folder: private to its owner, and held by one server at a time."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from daresay.core.refusal import Refused


def default_folder() -> Path:
    return user_data_path("daresay", appauthor=False)


def cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def unusable(folder: Path, error: Exception) -> Refused:
    return Refused(
        "data_folder",
        f"Daresay cannot keep its data in {folder} ({cause(error)}). Choose another with --data-dir.",
    )


def private_file(folder: Path, name: str) -> Path:
    """A file that only its owner can read, in a folder that only its owner can open."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        mode = folder.stat().st_mode
        if mode & stat.S_ISVTX:
            raise Refused(
                "data_folder", f"{folder} is shared by all users. Choose a folder of your own inside it."
            )
        folder.chmod(mode & 0o700)
        if not (folder / name).exists():
            (folder / name).touch(mode=0o600)
    except OSError as error:
        raise unusable(folder, error) from None
    return folder / name


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    # SQLite's lock works on every system, and ends with the process however that ends.
    try:
        lock = sqlite3.connect(private_file(folder, "server.lock"), timeout=0, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise unusable(folder, error) from None
        raise Refused(
            "second_server",
            f"Another Daresay is already running on {folder}. Use that one, or stop it first.",
        ) from None
    with closing(lock):
        yield
