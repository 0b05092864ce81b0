"""What a browser has made of the cards: how often it has met each, and which it never wants again."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from daresay.core.refusal import Refused
from daresay.storage import seen as stored
from daresay.storage.connection import Store
from daresay.storage.database import Database
from daresay.storage.migrations.reworded import former_ids


def times_seen(database: Database, browser: str, code: str, deal: int, *, scrubbed: bool) -> Counter[str]:
    """In its other games. This is never saved with a game, so erasing one leaves nothing in another."""
    stores: Sequence[Store] = database.room_files.known_to(browser) if scrubbed else [database]
    seen: Counter[str] = Counter()
    for store in stores:
        with suppress(Refused):  # a damaged game must not keep another from starting
            seen.update(stored.seen_by(store, browser, code, deal))
    return seen


class StruckCards:
    """Ids of the cards that a browser has struck out for good."""

    def __init__(self, database: Database, browser: str) -> None:
        self._database = database
        self._browser = browser

    def ids(self) -> frozenset[str]:
        return frozenset(stored.struck_by(self._database, self._browser))

    async def strike(self, id: str) -> None:
        await self._database.write([stored.put_struck(self._browser, id)])

    async def restore(self, ids: Collection[str]) -> None:
        struck = self.ids().intersection([*ids, *former_ids(ids)])
        await self._database.write([stored.drop_struck(self._browser, id) for id in struck])
