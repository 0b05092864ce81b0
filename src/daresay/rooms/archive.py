"""Scenes to the disk and back. Opening one re-runs no move, so a rule fix cannot break a saved game."""

from collections.abc import Awaitable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Any

import msgspec

from daresay.core.chance import Dealer
from daresay.core.match import UNDO_STEPS, Match
from daresay.core.packs import Packs, Selection
from daresay.core.rules import AnyRules
from daresay.library.decks import DeckLibrary
from daresay.rooms.scene import Scene, new_decision
from daresay.rooms.table import Save, Table
from daresay.storage import rooms as stored
from daresay.storage.database import Change, Database

# A room's snapshots go round a ring, so that a move is one write and a long game takes no more room.
_SLOTS = UNDO_STEPS + 1

_encode = msgspec.json.Encoder().encode


@cache
def stored_types(rules: AnyRules) -> tuple[Any, Any]:
    """The types of a room's body and of its snapshots' bodies."""
    return Table[type(rules.default_options)], Save[rules.state_type]  # type: ignore[misc, name-defined]


def read_table(rules: AnyRules, body: bytes) -> Table[Any]:
    table: Table[Any] = msgspec.json.decode(body, type=stored_types(rules)[0])
    return table


class Archive:
    def __init__(self, database: Database, library: DeckLibrary) -> None:
        self._database = database

        @lru_cache(maxsize=32)
        def packs(decks: tuple[str, ...], selection: Selection) -> Packs:
            return Packs(chain.from_iterable(map(library.cards, decks)), selection)

        self._packs = packs

    def packs(self, rules: AnyRules, table: Table[Any]) -> Packs:
        return self._packs(table.decks, rules.selection(table.options))

    def dealer(self, rules: AnyRules, table: Table[Any]) -> Dealer:
        assert table.deal
        return Dealer(self.packs(rules, table), table.deal.seed, table.deal.seen)

    def seen(self, rules: AnyRules, table: Table[Any]) -> dict[str, int]:
        """How often the room's maker has met each of its cards."""
        cards = self.packs(rules, table).by_id
        return {id: n for id, n in stored.seen_by(self._database, table.browser).items() if id in cards}

    def save(
        self, before: Scene | None, scene: Scene, rev: int, also: Sequence[Change] = ()
    ) -> Awaitable[None]:
        """Write what differs between two scenes, all or nothing."""
        table, match = scene.table, scene.match
        changes = []
        if before is None or table is not before.table or scene.over != before.over:
            changes.append(stored.put_room(table.code, scene.rules.name, rev, scene.over, _encode(table)))
        if match:
            body = _encode(Save(match.now, scene.decision, len(match.past)))
            changes.append(stored.put_snapshot(table.code, match.now.step % _SLOTS, rev, body))
            if before is None or match is not before.match:
                changes += [stored.put_seen(table.browser, table.code, card.id) for card in match.drawn]
        return self._database.write([*changes, *also])

    def load(self, rules: AnyRules, code: str, rev: int, body: bytes) -> tuple[Scene, int]:
        """A room's scene and rev, given its row."""
        table = read_table(rules, body)
        if table.deal is None:
            return Scene(rules, table, None, new_decision()), rev
        rows = stored.snapshots(self._database, code)
        bodies = {slot: body for slot, _, body in rows}
        decode = msgspec.json.Decoder(stored_types(rules)[1]).decode
        save = decode(rows[0][2])
        steps = range(save.snapshot.step - save.undoable, save.snapshot.step)
        past = tuple(decode(bodies[step % _SLOTS]).snapshot for step in steps)
        match = Match(rules, self.dealer(rules, table), save.snapshot, past)
        return Scene(rules, table, match, save.decision), max(rev, rows[0][1])

    async def erase(self, code: str) -> None:
        await self._database.erase(stored.drop_room(code))

    async def scrub(self) -> None:
        await self._database.scrub()
