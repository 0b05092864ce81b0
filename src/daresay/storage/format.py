"""The stored format. Its number covers these tables and the shape of every JSON `body` in them."""

FORMAT = 3

SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, rev INTEGER NOT NULL, stage TEXT NOT NULL,
    own_file INTEGER NOT NULL, body BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS finished_rooms ON rooms (stage) WHERE stage = 'finished';
CREATE INDEX IF NOT EXISTS rooms_to_move ON rooms (own_file) WHERE own_file;
CREATE TABLE IF NOT EXISTS snapshots (
    room TEXT NOT NULL, slot INTEGER NOT NULL, rev INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (room, slot)
);
CREATE TABLE IF NOT EXISTS memberships (
    room TEXT NOT NULL, browser TEXT NOT NULL, device INTEGER NOT NULL, opened REAL NOT NULL,
    PRIMARY KEY (room, browser, device)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS memberships_by_browser ON memberships (browser);
CREATE TABLE IF NOT EXISTS seen (
    room TEXT, deal INTEGER NOT NULL, browser TEXT NOT NULL, cards TEXT NOT NULL, UNIQUE (room, deal)
);
CREATE INDEX IF NOT EXISTS seen_by_browser ON seen (browser);
CREATE TABLE IF NOT EXISTS struck (
    browser TEXT NOT NULL, card TEXT NOT NULL, PRIMARY KEY (browser, card)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS decks (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, version TEXT NOT NULL, body BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS decks_by_owner ON decks (owner);
CREATE INDEX IF NOT EXISTS decks_by_version ON decks (version);
CREATE TABLE IF NOT EXISTS versions (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS uses (
    version TEXT NOT NULL, room TEXT NOT NULL, PRIMARY KEY (version, room)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS uses_by_room ON uses (room);
CREATE TABLE IF NOT EXISTS chores (name TEXT PRIMARY KEY) WITHOUT ROWID;
"""

ROOM_TABLES = {"rooms": "code", "snapshots": "room", "memberships": "room", "seen": "room", "uses": "room"}
"""Each table that holds part of a room, with the column that says which room."""
