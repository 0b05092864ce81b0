"""Older formats. Nothing outside this folder knows that they existed.

A migration is a plain function on raw rows and JSON. It imports nothing that could change under it.
"""

import sqlite3

from daresay.storage.connection import format_of
from daresay.storage.format import FORMAT
from daresay.storage.migrations.to_format_2 import to_format_2
from daresay.storage.migrations.to_format_3 import to_format_3

_FROM = {1: to_format_2, 2: to_format_3}


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a file to the present format in one transaction, so that a kill loses nothing."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for older in range(format_of(connection), FORMAT):
            _FROM[older](connection)
            connection.execute(f"PRAGMA user_version = {older + 1}")
