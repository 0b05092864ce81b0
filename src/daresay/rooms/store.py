"""Rooms to the disk and back. Opening one re-runs no move, so a rule fix cannot break a saved game."""

import secrets
from collections.abc import Awaitable, Sequence
from functools import cache
from typing import Any, Generic

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from daresay.core.chance import Dealer
from daresay.core.history import for_all
from daresay.core.match import UNDO_STEPS, Match, Snapshot
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules, S
from daresay.library.decks import DeckLibrary
from daresay.library.lending import Lending
from daresay.library.seen import StruckCards, times_seen
from daresay.rooms import clock
from daresay.rooms.record import Deal, RoomRecord
from daresay.rooms.state import Decision, RoomState, new_decision
from daresay.storage import rooms as stored
from daresay.storage import seen as stored_seen
from daresay.storage.connection import Change, Store
from daresay.storage.database import Database
from daresay.storage.decks import DROP_UNUSED_VERSIONS

# A room's snapshots go round a ring, so that a move is one write and a long game takes no more room.
_SLOTS = UNDO_STEPS + 1

_encode = msgspec.json.Encoder().encode


class Save(Struct, Generic[S], frozen=True):
    """What is written for each move."""

    snapshot: Snapshot[S]
    decision: Decision
    undoable: int  # how many of the snapshots before it an undo can reach


@cache
def stored_types(rules: AnyRules) -> tuple[Any, Any]:
    """The types of a room's body and of its snapshots' bodies."""
    return RoomRecord[type(rules.default_options)], Save[rules.state_type]  # type: ignore[misc, name-defined]


def read_record(rules: AnyRules, body: bytes) -> RoomRecord[Any]:
    record: RoomRecord[Any] = msgspec.json.decode(body, type=stored_types(rules)[0])
    return record


def read_save(rules: AnyRules, body: bytes) -> Save[Any]:
    save: Save[Any] = msgspec.json.decode(body, type=stored_types(rules)[1])
    return save


class RoomStore:
    def __init__(self, database: Database, library: DeckLibrary) -> None:
        self.lending = Lending(library)
        self._library = library
        self._database = database

    def file_of(self, code: str) -> Store:
        return self._database.room_files.find(code) or self._database

    def row(self, code: str) -> tuple[str, int, stored.Stage, bytes] | None:
        return stored.room(self.file_of(code), code) if code.isascii() else None

    async def create(self, room: RoomState, decks: list[Change]) -> None:
        record = room.record
        changes = [
            *self._changes(None, room, 1),
            *decks,
            stored.put_membership(record.code, record.browser, record.host),
        ]
        if room.rules.policy.scrubbed:
            await self._database.room_files.create(record.code, changes)
            self._database.room_files.note(record.browser, record.code)
        else:
            await self._database.write(changes)

    def save(self, file: Store, before: RoomState, room: RoomState, rev: int) -> Awaitable[None]:
        """Write what differs between two states, all or nothing."""
        changes = self._changes(before, room, rev)
        if room.record.decks is not before.record.decks:
            changes += [*self.lending.keep(file, room.record.code, room.record.decks), DROP_UNUSED_VERSIONS]
        return file.write(changes)

    def _changes(self, before: RoomState | None, room: RoomState, rev: int) -> list[Change]:
        rules, record, match, over = room.rules, room.record, room.match, room.over
        changes = []
        if before is None or record is not before.record or over != before.over:
            stage: stored.Stage = "finished" if over else "playing"
            changes.append(
                stored.put_room(record.code, rules.name, rev, stage, rules.policy.scrubbed, _encode(record))
            )
        if match and record.deal:
            body = _encode(Save(match.now, room.decision, len(match.past)))
            changes.append(stored.put_snapshot(record.code, match.now.step % _SLOTS, rev, body))
            if match.drawn and (before is None or match is not before.match):
                ids = [card.id for card in match.drawn]
                changes.append(stored_seen.put_seen(record.code, record.deal.number, record.browser, ids))
        return changes

    async def load(self, rules: AnyRules, code: str, rev: int, body: bytes) -> tuple[RoomState, int]:
        """A room's state and rev, given its row."""
        file, record = self.file_of(code), read_record(rules, body)
        packs = await self.lending.packs(file, rules, record.decks)
        if record.deal is None:
            return RoomState(rules, packs, record, None, new_decision()), rev
        rows = stored.snapshots(file, code, _SLOTS)
        bodies = {slot: body for slot, _, body in rows}
        save = read_save(rules, rows[0][2])
        dealer = self._dealer(rules, record, packs, record.deal)
        if record.in_lobby:
            return RoomState(
                rules, packs, record, None, new_decision(), Match(rules, dealer, save.snapshot)
            ), rev
        slots = [step % _SLOTS for step in range(save.snapshot.step - save.undoable, save.snapshot.step)]
        # A settled game has lost these.
        past = [read_save(rules, bodies[slot]).snapshot for slot in slots if slot in bodies]
        match = Match(rules, dealer, save.snapshot, tuple(past))
        # The clock may have been set back since this was saved.
        decision = replace(save.decision, since=min(save.decision.since, clock.milliseconds()))
        return RoomState(rules, packs, record, match, decision), max(rev, rows[0][1])

    def first_deal(self, room: RoomState) -> tuple[Deal, Dealer]:
        deal = Deal(secrets.token_hex(16), 0)
        return deal, self._dealer(room.rules, room.record, room.packs, deal)

    async def with_current_decks(self, room: RoomState) -> RoomState:
        """The room with its decks as they are now, and in its language."""
        rules, record = room.rules, room.record
        loans = self.lending.renew(record.browser, rules, record.decks, record.options.language)
        if loans == record.decks:
            return room
        packs = await self.lending.packs(self.file_of(record.code), rules, loans)
        return replace(room.with_record(decks=loans), packs=packs)

    async def new_deal(self, room: RoomState) -> tuple[RoomState, Deal, Dealer]:
        """The luck for a room's next game."""
        room = await self.with_current_decks(room)
        deal = Deal(secrets.token_hex(16), room.record.deal.number + 1 if room.record.deal else 0)
        return room, deal, self._dealer(room.rules, room.record, room.packs, deal)

    def _dealer(self, rules: AnyRules, record: RoomRecord[Any], packs: Packs, deal: Deal) -> Dealer:
        seen = times_seen(
            self._database, record.browser, record.code, deal.number, scrubbed=rules.policy.scrubbed
        )
        struck = StruckCards(self._database, record.browser).ids()
        return Dealer(packs, deal.seed, seen, struck).with_guests(record.guest_cards)

    async def strike(self, room: RoomState, nth: int) -> RoomState:
        """Strike the nth thrown card out for good, for the browser that made the room."""
        assert room.match
        assert room.record.deal
        await StruckCards(self._database, room.record.browser).strike(room.match.now.draws.thrown[nth])
        match = replace(
            room.match, dealer=self._dealer(room.rules, room.record, room.packs, room.record.deal)
        )
        return replace(room, match=match.tell(for_all(say("A card was struck out for good."))))

    async def keep_guest_cards(self, room: RoomState, device: int, name: str) -> RoomState:
        """Make a deck of them, for the browser that this device is."""
        record = room.record
        owner = stored.browser_of(self._database, record.code, device) or record.browser
        deck = await self._library.put(
            owner, name, [guest.card for guest in record.guest_cards if guest.allowed]
        )
        return room.telling(for_all(say("The guests’ cards are kept as the deck “{name}”.", name=deck.name)))

    async def erase(self, code: str) -> Refused:
        """Erase a room, and return what to tell its players."""
        if stored.room(self._database, code):  # it could not be moved to a file of its own
            await self._database.write([*stored.drop_room(code), stored.SCRUB_LATER])
        if self._database.room_files.find(code):
            await self._database.room_files.erase(code)
        if stored.traces_remain(self._database):
            why = say(
                "This game has been erased, but traces of it stay on the disk "
                "until Daresay is started again with enough free space."
            )
            return Refused("not_scrubbed", why)
        return Refused("erased", say("This game has been erased."))

    def finished(self) -> Sequence[str]:
        """The rooms whose games are over, and still have their undo."""
        return stored.finished(self._database)

    def settle(self, code: str) -> Awaitable[None]:
        return self._database.write(stored.settle(code))

    def drop(self, code: str) -> Awaitable[None]:
        return self._database.write([*stored_seen.keep_without_room(code), *stored.drop_room(code)])
