"""Reading a saved file, and copying from it into a data folder that is in use."""

import tempfile
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import decks, rooms, seen
from daresay.storage.connection import Change, Store, connect
from daresay.storage.damage import READ_ERRORS, check_whole
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME

_DECKS = """
SELECT decks.id, version, decks.body, versions.body FROM decks JOIN versions ON versions.id = version
WHERE owner = ?
"""
_BROWSERS = "SELECT browser FROM memberships UNION SELECT owner FROM decks UNION SELECT browser FROM struck"
_POCKET = b"DSpk"
_APPLICATION_ID = slice(68, 72)  # in SQLite's header


def marked(saved: bytes) -> bytes:
    """As a pocket edition's file, which nothing else tells from a server's while it is empty."""
    return saved[: _APPLICATION_ID.start] + _POCKET + saved[_APPLICATION_ID.stop :]


@contextmanager
def opened(saved: bytes) -> Iterator[Database]:
    """A file of an older format is migrated on the way."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # These two bytes ask for a write-ahead log in a server's own file, and a browser's SQLite has none.
        (folder / FILE_NAME).write_bytes(saved[:18] + b"\1\1" + saved[20:])
        try:
            with closing(connect(folder / FILE_NAME)) as peek:
                check_whole(peek)
            with closing(Database(folder)) as source:
                yield source
        except (*READ_ERRORS, ValueError, Refused) as error:
            if isinstance(error, Refused) and error.code in ("newer_format", "not_saved", "server_backup"):
                raise
            raise Refused("not_a_save", say("That file was not saved by Daresay, or is damaged.")) from None


def is_a_servers(saved: bytes, source: Database, browser: str) -> bool:
    browsers = {each for (each,) in source.read(_BROWSERS)}
    if games(source, browser) or browser in browsers:
        return False
    return saved[_APPLICATION_ID] != _POCKET or bool(browsers or source.room_files.paths())


def whole_decks(source: Database, browser: str) -> list[bytes]:
    return [body for _, _, body, _ in source.read(_DECKS, browser)]


def games(source: Database, browser: str) -> list[tuple[str, str, Store]]:
    """The code, game and file of each of a browser's rooms."""
    files: list[Store] = [source, *source.room_files.known_to(browser)]
    return [
        (code, row[0], file)
        for file in files
        for code, _ in rooms.opened_by(file, browser)
        if (row := rooms.room(file, code))
    ]


async def copy(
    source: Database, target: Database, browser: str, codes: Collection[str], deck_ids: Collection[str]
) -> None:
    """These rooms and decks take the place of any that are there. The browser's struck cards are added."""
    changes: list[Change] = [seen.put_struck(browser, card) for card in seen.struck_by(source, browser)]
    for id, version, body, cards in source.read(_DECKS, browser):
        if id in deck_ids:
            changes += [decks.put_version(version, cards), decks.put_deck(id, browser, version, body)]
    for code in codes:
        own_file = source.room_files.find(code)
        with closing(connect(own_file.path if own_file else source.folder / FILE_NAME)) as connection:
            room = rooms.copy_of(connection, code)
        if own_file:
            await target.room_files.create(code, room)
            target.room_files.note(browser, code)
        else:
            changes += [*rooms.drop_room(code), *room]
    await target.write([*changes, decks.DROP_UNUSED_VERSIONS])
