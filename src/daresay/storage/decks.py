"""Decks and their versions. A version never changes, and lasts while a deck or a room uses it."""

from daresay.storage.connection import Change, Store

DROP_UNUSED_VERSIONS: Change = (
    "DELETE FROM versions WHERE id NOT IN (SELECT version FROM decks)"
    " AND NOT EXISTS (SELECT 1 FROM uses WHERE version = versions.id)",
    (),
)


def put_version(version: str, body: bytes) -> Change:
    return "INSERT OR IGNORE INTO versions VALUES (?, ?)", (version, body)


def version_body(store: Store, version: str) -> bytes | None:
    found = store.read("SELECT body FROM versions WHERE id = ?", version)
    return bytes(found[0][0]) if found else None


def put_use(version: str, code: str) -> Change:
    return "INSERT OR IGNORE INTO uses VALUES (?, ?)", (version, code)


def put_deck(id: str, owner: str, version: str, body: bytes) -> Change:
    return "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)", (id, owner, version, body)


def drop_deck(id: str) -> Change:
    return "DELETE FROM decks WHERE id = ?", (id,)


def owned_by(store: Store, owner: str) -> list[bytes]:
    return [body for (body,) in store.read("SELECT body FROM decks WHERE owner = ? ORDER BY rowid", owner)]


def with_id(store: Store, id: str) -> list[bytes]:
    return [body for (body,) in store.read("SELECT body FROM decks WHERE id = ?", id)]


def drop_uses(code: str) -> Change:
    return "DELETE FROM uses WHERE room = ?", (code,)
