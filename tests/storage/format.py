"""The stored shape, and frozen saves of it. `python -m tests.storage.format` freezes a new format."""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import msgspec

from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.games import GAMES
from daresay.library.decks import Deck
from daresay.rooms.limits import ServerLimits
from daresay.rooms.registry import RoomRegistry
from daresay.rooms.store import stored_types
from daresay.storage.backup import back_up
from daresay.storage.database import Database
from daresay.storage.folder import FILE_NAME
from daresay.storage.format import FORMAT, SCHEMA
from tests.support.cards import after_dark_cards, card, dare_cards, table_cards
from tests.support.moments import make_moments

HERE = Path(__file__).parent


def shape():
    types = [Deck, Card, *(each for rules in GAMES.values() for each in stored_types(rules))]
    _, definitions = msgspec.json.schema_components(types)
    for definition in definitions.values():
        definition.pop("description", None)
    return {"tables": " ".join(SCHEMA.split()).split("; "), "types": definitions}


def thaw(frozen, folder):
    """Make a data folder from a frozen format. Returns its rooms."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((frozen / "saves.sql").read_text(encoding="utf-8"))
    return json.loads((frozen / "rooms.json").read_text(encoding="utf-8"))


def next_cards(folder, rooms):
    """For each saved game, its next roll and the next three cards of each kind."""

    async def look(database):
        registry, found = RoomRegistry(database, GAMES, ServerLimits()), {}
        for moment, room in rooms.items():
            state = (await registry.open(room["code"])).state
            if match := state.match:
                luck, selection = (
                    Luck(match.dealer, match.now.draws),
                    state.rules.selection(state.record.options),
                )
                drawn = [luck.draw(kind, selection) for kind in state.rules.cards.kinds for _ in range(3)]
                found[moment] = " ".join([str(luck.pick("die", 6)), *(each.text for each in drawn if each)])
        return found

    with closing(Database(folder)) as database:
        return asyncio.run(look(database))


def freeze():
    frozen = HERE / f"format-{FORMAT}"
    if frozen.exists():
        sys.exit(f"Format {FORMAT} is frozen already. Raise FORMAT, and write the migration.")
    with tempfile.TemporaryDirectory() as scratch:
        folder, whole = Path(scratch) / "data", Path(scratch) / FILE_NAME
        cards = dare_cards(12, seconds=20) + after_dark_cards(4, seconds=20) + table_cards(8)
        cards += [card("who_said_it", f"<prompt-{n}>") for n in range(4)]
        # Without the spare deck, which would be most of the dump.
        with patch(
            "daresay.library.decks.builtin", lambda game, _: list(filter(GAMES[game].cards.holds, cards))
        ):
            rooms = make_moments(folder, cards=cards)
            coming = next_cards(folder, rooms)
        back_up(folder, whole)
        with closing(sqlite3.connect(whole)) as database:
            # Bodies are JSON, which is easier to read as text than as the hex of a dump.
            dump = [_readable(line) for line in database.iterdump()]
    frozen.mkdir()
    (frozen / "saves.sql").write_text(
        "\n".join([*dump, f"PRAGMA user_version = {FORMAT};\n"]), encoding="utf-8"
    )
    for name, content in (("rooms", rooms), ("shape", shape()), ("next-cards", coming)):
        (frozen / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


def _readable(line):
    before, found, hexed = line.partition(",X'")
    if not found:
        return line
    text = bytes.fromhex(hexed.removesuffix("');")).decode().replace("'", "''")
    return f"{before},CAST('{text}' AS BLOB));"


if __name__ == "__main__":
    freeze()
