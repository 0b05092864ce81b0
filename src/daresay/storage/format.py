"""The stored format. Its number covers these tables and the shape of every JSON `body` in them."""

FORMAT = 1

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, rev INTEGER NOT NULL, over INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS snapshots (
    room TEXT NOT NULL, slot INTEGER NOT NULL, rev INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (room, slot)
);
CREATE TABLE IF NOT EXISTS keys (
    browser TEXT NOT NULL, room TEXT NOT NULL, device INTEGER NOT NULL, opened REAL NOT NULL,
    PRIMARY KEY (browser, room)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS seen (
    browser TEXT NOT NULL, room TEXT NOT NULL, card TEXT NOT NULL, times INTEGER NOT NULL,
    PRIMARY KEY (browser, room, card)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS decks (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, version TEXT NOT NULL, body BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS decks_by_owner ON decks (owner);
CREATE TABLE IF NOT EXISTS versions (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS uses (
    version TEXT NOT NULL, room TEXT NOT NULL, PRIMARY KEY (version, room)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
"""
