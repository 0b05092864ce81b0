"""The free disk space that an upgrade needs. docs/hosting.md gives this rule, and the tests measure it."""

import math
import shutil
import sqlite3
from collections.abc import Sequence
from pathlib import Path

_MEGABYTE = 1_000_000
_EMPTY_FILE = 100_000

_GROWTH = 2  # the most that an upgrade multiplies a file's size by

# A backup or an old format has these in the main file. Each takes a copy of its decks to its own.
_TO_MOVE = """
SELECT count(*), total(
    length(body)
    + (SELECT total(length(body)) FROM snapshots WHERE room = code)
    + (SELECT total(length(body)) FROM versions WHERE id IN (SELECT version FROM uses WHERE room = code))
) FROM rooms WHERE game = 'after-dark'
"""


def megabytes_to_upgrade(main: sqlite3.Connection, files: Sequence[Path]) -> int:
    """The most that the folder holds, beyond what it holds now, while these are upgraded one by one."""
    sizes = [file.stat().st_size for file in files]
    games, their_size = main.execute(_TO_MOVE).fetchone()
    grown = sum(sizes) * (_GROWTH - 1)
    log = max(sizes) * _GROWTH  # a file is rewritten in one transaction
    moved: float = games * _EMPTY_FILE + their_size * _GROWTH
    return math.ceil((grown + log + moved) / _MEGABYTE)


def megabytes_free(folder: Path) -> int:
    return shutil.disk_usage(folder).free // _MEGABYTE
