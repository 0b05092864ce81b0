"""Adding what a saved file holds to a data folder that is in use. Nothing that is there is replaced."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.storage import decks, rooms, seen
from daresay.storage.connection import Change, Store, connect, format_of
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME


class Restored(Struct):
    games: int = 0
    decks: int = 0
    already_here: int = 0


async def restore(database: Database, saved: bytes, browser: str) -> Restored:
    """A browser's own games, decks and struck cards. A file of an older format is migrated on the way."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / FILE_NAME).write_bytes(saved)
        try:
            with closing(connect(folder / FILE_NAME)) as peek:
                if not format_of(peek):
                    raise sqlite3.DatabaseError
            with closing(Database(folder)) as source:
                return await _copy(source, database, browser)
        except (sqlite3.Error, Refused) as error:
            if isinstance(error, Refused) and error.code in ("newer_format", "not_saved"):
                raise
            raise Refused("not_a_save", say("That file was not saved by Daresay, or is damaged.")) from None


async def _copy(source: Database, target: Database, browser: str) -> Restored:
    restored = Restored()
    changes: list[Change] = [seen.put_struck(browser, card) for card in seen.struck_by(source, browser)]
    for id, version, body in source.read("SELECT id, version, body FROM decks WHERE owner = ?", browser):
        if target.read("SELECT 1 FROM decks WHERE id = ?", id):
            restored.already_here += 1
        elif cards := decks.version_body(source, version):
            changes += [decks.put_version(version, cards), decks.put_deck(id, browser, version, body)]
            restored.decks += 1
    stores: list[Store] = [source, *source.room_files.known_to(browser)]
    for store in stores:
        for code, _ in rooms.opened_by(store, browser):
            if rooms.room(target, code) or target.room_files.find(code):
                restored.already_here += 1
                continue
            restored.games += 1
            own_file = source.room_files.find(code)
            with closing(connect(own_file.path if own_file else source.folder / FILE_NAME)) as connection:
                copy = rooms.copy_of(connection, code)
            if own_file:
                await target.room_files.create(code, copy)
                target.room_files.note(browser, code)
            else:
                changes += copy
    await target.write(changes)
    return restored
