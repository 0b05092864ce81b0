"""The JSON bodies of rows, as plain data."""

import json
import sqlite3
from typing import Any

Json = dict[str, Any]

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
"""A body that cannot be read is left as it is, and shows as one damaged game or deck."""


def body(database: sqlite3.Connection, table: str, key: str, value: object) -> Any:
    return json.loads(database.execute(f"SELECT body FROM {table} WHERE {key} = ?", (value,)).fetchone()[0])


def put(database: sqlite3.Connection, table: str, key: str, value: object, body: object) -> None:
    encoded = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
    database.execute(f"UPDATE {table} SET body = ? WHERE {key} = ?", (encoded, value))
