"""Which device a browser is in each room, so that it gets back in with no token and finds its saved games."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules
from daresay.core.words import listed
from daresay.rooms.archive import read_table
from daresay.rooms.table import Table
from daresay.storage import rooms as stored
from daresay.storage.database import Database


class SavedGame(Struct):
    code: str
    game: str
    label: str
    opened: float
    private: bool


class Keys:
    def __init__(self, database: Database, games: Mapping[str, AnyRules]) -> None:
        self._database = database
        self._games = games

    def device(self, browser: str, table: Table[Any]) -> int | None:
        """The device that a browser is at this table, if the table still knows it."""
        device = stored.key(self._database, browser, table.code)
        return device if device is not None and table.expects(device) else None

    async def keep(self, browser: str, table: Table[Any], device: int) -> None:
        """Opening another device in a second tab does not cost a browser its own seat."""
        known = self.device(browser, table)
        if known is not None and (known in (device, table.host) or table.seats_of(known)):
            return
        # Only a convenience: a full disk must not keep anyone from seeing the game.
        with suppress(Refused):
            await self._database.write([stored.put_key(browser, table.code, device)])

    async def drop(self, browser: str, code: str) -> None:
        await self._database.write([stored.drop_key(browser, code)])

    def saved_games(self, browser: str) -> list[SavedGame]:
        """A browser's unfinished games, and its private ones until they are erased."""
        games = []
        for code, game, device, opened, over, body in stored.opened_by(self._database, browser):
            rules = self._games.get(game)
            if rules and (rules.private or not over) and (label := _label(rules, body, device, over)):
                games.append(SavedGame(code, game, label, opened, rules.private))
        return games


def _label(rules: AnyRules, body: bytes, device: int, over: bool) -> str | None:
    try:
        table = read_table(rules, body)
    except ValueError:
        return "Damaged game"
    if not table.has(device):
        return None
    if rules.private:
        return "Private game, finished" if over else "Private game"
    return f"{rules.title} with {listed([seat.name for seat in table.present]) or 'nobody yet'}"
