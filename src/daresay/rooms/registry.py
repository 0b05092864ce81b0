"""All the rooms of one data folder: making them, opening them, and letting idle ones leave memory."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.games import rules_of
from daresay.library.decks import MOST_DECKS, DeckLibrary
from daresay.rooms import seating, steps
from daresay.rooms.archive import Archive
from daresay.rooms.keys import Keys
from daresay.rooms.limits import Limits
from daresay.rooms.room import NO_ROOM, Room, new_token
from daresay.rooms.scene import Scene, new_decision
from daresay.rooms.table import Device, Table, digest
from daresay.storage import rooms as stored
from daresay.storage.database import Database

# With no vowel and no letter twice, a code spells nothing and has no O or I to take for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 5


class RoomRegistry:
    def __init__(self, database: Database, games: Mapping[str, AnyRules], limits: Limits) -> None:
        self.games = games
        self.limits = limits
        self.library = DeckLibrary(database, games.values())
        self.keys = Keys(database, games)
        self._database = database
        self._archive = Archive(database, self.library)
        self._rooms: dict[str, Room] = {}

    async def create(
        self,
        game: str,
        names: Sequence[str],
        browser: str,
        *,
        options: dict[str, Any] | None = None,
        decks: Sequence[str] | None = None,
        start: bool = False,
    ) -> tuple[Room, str]:
        """A new room, and the token of its host's device."""
        rules = rules_of(game, self.games)
        if rules.private and not names:
            raise Refused("private", "A private room has no TV. Give at least one name.")
        token = new_token()
        async with self.library.in_use:
            wanted = dict.fromkeys([game] if decks is None else decks[:MOST_DECKS])
            chosen = [self.library.find(browser, deck, rules) for deck in wanted]
            table = Table(
                code=self._new_code(),
                browser=browser,
                options=rules.options(options or {}),
                decks=tuple(deck.version for deck in chosen),
                host=0,
                devices=(Device(0, digest(token)),),
                seats=(),
                knocks=(),
                next_device=1,
                deal=None,
            )
            self._archive.packs(rules, table)  # refuses a set-up that lacks a kind of card
            scene = Scene(rules, table, None, new_decision())
            for name in names:
                scene = seating.add_player(scene, table.host, name)
            if start:
                scene = steps.start(scene, self._archive)
            also = [*self.library.lend(chosen, table.code), stored.put_key(browser, table.code, table.host)]
            await self._archive.save(None, scene, 1, also)
        return self._rooms.setdefault(table.code, Room(scene, 1, self._archive, self.limits)), token

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.SystemRandom().sample(_CODE_LETTERS, _CODE_LENGTH))
            if code not in self._rooms and stored.room(self._database, code) is None:
                return code

    def open(self, code: str) -> Room:
        code = code.strip().upper()
        if code not in self._rooms:
            row = stored.room(self._database, code) if code.isascii() else None
            if row is None or row[0] not in self.games:
                raise Refused("no_room", NO_ROOM)
            try:
                scene, rev = self._archive.load(self.games[row[0]], code, *row[1:])
                self._rooms[code] = Room(scene, rev, self._archive, self.limits)
            except (ValueError, LookupError):
                raise Refused("damaged", "This saved game is damaged and cannot be opened.") from None
        room = self._rooms[code]
        if room.erased:
            raise Refused("no_room", NO_ROOM)
        room.last_used = time.monotonic()
        return room

    def sweep(self) -> list[str]:
        """Drop idle rooms from memory, and say which. They stay on the disk."""
        long_ago = time.monotonic() - self.limits.idle_room_seconds
        idle = [
            code
            for code, room in self._rooms.items()
            if room.empty and (room.erased or room.last_used < long_ago)
        ]
        for code in idle:
            del self._rooms[code]
        return idle

    async def forget(self, browser: str, code: str) -> None:
        """Take a game off a browser's home page. A private one is erased, even if it cannot be opened."""
        if not any(game.private and game.code == code for game in self.keys.saved_games(browser)):
            return await self.keys.drop(browser, code)
        try:
            room = self.open(code)
        except Refused:
            await self._archive.erase(code)
            return await self._archive.scrub()
        return await room.erase()
