"""All the rooms of one data folder: making them, opening them, and letting idle ones leave memory."""

import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.words import either, listed
from daresay.rooms import seating, steps
from daresay.rooms.archive import Archive, read_table
from daresay.rooms.limits import Limits
from daresay.rooms.room import NO_ROOM, Room, new_token
from daresay.rooms.scene import Scene, new_decision
from daresay.rooms.shelf import MOST_DECKS, Shelf
from daresay.rooms.table import Device, Table, digest
from daresay.storage import rooms as stored
from daresay.storage.database import Database

# With no vowel and no letter twice, a code spells nothing and has no O or I to take for a digit.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 5


class SavedGame(Struct):
    code: str
    game: str
    label: str
    opened: float
    private: bool


class House:
    def __init__(self, database: Database, games: Mapping[str, AnyRules], limits: Limits) -> None:
        self.games = games
        self.limits = limits
        self.shelf = Shelf(database, [rules.cards for rules in games.values()])
        self._database = database
        self._archive = Archive(database, self.shelf)
        self._rooms: dict[str, Room] = {}

    def rules(self, game: str) -> AnyRules:
        if game not in self.games:
            raise Refused("no_game", f"There is no such game here. Choose {either(list(self.games))}.")
        return self.games[game]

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
        rules = self.rules(game)
        if rules.private and not names:
            raise Refused("private", "A private room has no TV. Give at least one name.")
        wanted = dict.fromkeys([game] if decks is None else decks[:MOST_DECKS])
        chosen = [self.shelf.find(browser, deck, rules.cards) for deck in wanted]
        token, code = new_token(), self._new_code()
        table = Table(
            code=code,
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
        room = self._rooms[code] = Room(scene, 1, self._archive, self.limits)
        try:
            also = [*self.shelf.lend(chosen, code), stored.put_key(browser, code, table.host)]
            await self._archive.save(None, scene, room.rev, also)
        except Refused:
            del self._rooms[code]
            raise
        return room, token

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

    def device_of(self, browser: str, room: Room) -> int | None:
        """The device that a browser last was in this room, if the room still knows it."""
        device = stored.key(self._database, browser, room.scene.table.code)
        return device if device is not None and room.scene.table.expects(device) else None

    async def remember(self, browser: str, room: Room, device: int) -> None:
        """Let a browser back in as this device. Opening a TV beside one's own seat does not replace it."""
        table = room.scene.table
        is_tv = table.has(device) and not table.seats_of(device) and device != table.host
        known = self.device_of(browser, room)
        if known == device or (is_tv and known is not None):
            return
        # Only a convenience: a full disk must not keep anyone from seeing the game.
        with suppress(Refused):
            await self._database.write([stored.put_key(browser, table.code, device)])

    async def forget(self, browser: str, code: str) -> None:
        await self._database.write([stored.drop_key(browser, code)])

    def saved_games(self, browser: str) -> list[SavedGame]:
        """A browser's unfinished games, and its private ones until they are erased."""
        games = []
        for code, game, device, opened, over, body in stored.opened_by(self._database, browser):
            rules = self.games.get(game)
            if rules is None or (over and not rules.private):
                continue
            try:
                table = read_table(rules, body)
            except ValueError:
                continue
            if table.has(device):
                names = listed([seat.name for seat in table.present]) or "nobody yet"
                label = (
                    f"Private game{', finished' if over else ''}"
                    if rules.private
                    else f"{rules.title} with {names}"
                )
                games.append(SavedGame(code, game, label, opened, rules.private))
        return games
