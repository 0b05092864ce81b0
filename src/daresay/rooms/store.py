"""Rooms to the disk and back. Opening one re-runs no move, so a rule fix cannot break a saved game."""

import asyncio
import secrets
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Generic

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from daresay.core.ballots import without_ballots
from daresay.core.chance import Dealer
from daresay.core.history import for_all
from daresay.core.match import UNDO_STEPS, Match, Snapshot
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules, S
from daresay.library.decks import Deck, DeckLibrary
from daresay.library.lending import Lending, Loans
from daresay.library.seen import StruckCards, times_seen
from daresay.rooms import clock, evenings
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


def _put(code: str, rev: int, snapshot: Snapshot[Any], decision: Decision, undoable: int) -> Change:
    return stored.put_snapshot(code, snapshot.step % _SLOTS, rev, _encode(Save(snapshot, decision, undoable)))


def _leaves_ballots_behind(before: Match[Any], match: Match[Any]) -> bool:
    return match.now.step != before.now.step and without_ballots(before.state) is not before.state


class RoomStore:
    def __init__(self, database: Database, library: DeckLibrary, games: Mapping[str, AnyRules]) -> None:
        self.games = games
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
        if not before or not match or record is not before.record or over != before.over:
            stage: stored.Stage = "finished" if over else "playing"
            changes.append(
                stored.put_room(record.code, rules.name, rev, stage, rules.policy.scrubbed, _encode(record))
            )
        if before and before.match and (match is None or record.deal != before.record.deal):
            changes.append(stored.drop_snapshots(record.code))
        if match and record.deal:
            if before and before.match and _leaves_ballots_behind(before.match, match):
                changes.append(_put(record.code, rev - 1, before.match.now.for_undo(), before.decision, 0))
            changes.append(_put(record.code, rev, match.now.with_people(()), room.decision, len(match.past)))
            if match.drawn:
                ids = [card.id for card in match.drawn]
                changes.append(stored_seen.put_seen(record.code, record.deal.number, record.browser, ids))
        return changes

    async def load(self, rules: AnyRules, code: str, rev: int, body: bytes) -> tuple[RoomState, int]:
        """A room's state and rev, given its row."""
        file, record = self.file_of(code), read_record(rules, body)
        packs = await self.lending.packs(file, rules, record.decks)
        if record.in_lobby or record.deal is None:
            return RoomState(rules, packs, record, None, new_decision()), rev
        rows = stored.snapshots(file, code, _SLOTS)
        bodies = {slot: body for slot, _, body in rows}
        save = read_save(rules, rows[0][2])
        dealer = self._dealer(rules, record, packs, record.deal)
        slots = [step % _SLOTS for step in range(save.snapshot.step - save.undoable, save.snapshot.step)]
        # A settled game has lost these.
        past = [read_save(rules, bodies[slot]).snapshot.for_undo() for slot in slots if slot in bodies]
        match = Match(rules, dealer, save.snapshot, tuple(past)).with_people(record.roster)
        # The clock may have been set back since this was saved.
        decision = replace(save.decision, since=min(save.decision.since, clock.milliseconds()))
        return RoomState(rules, packs, record, match, decision), max(rev, rows[0][1])

    def decks_for(self, room: RoomState, device: int) -> list[Deck]:
        """Those that a device may choose from: the room's maker's, its own, and any that are in use."""
        owners, language = self._owners(room, device), evenings.next_options(room).language
        return self.lending.on_offer(owners, room.rules, language, evenings.next_decks(room))

    async def with_chosen_decks(self, room: RoomState, device: int, wanted: Sequence[str]) -> RoomState:
        owners, language = self._owners(room, device), room.record.options.language
        loans = self.lending.choose(owners, room.rules, wanted, language, room.deck_ids)
        return await self._with_loans(room.with_record(lost_a_deck=False), loans, strictly=True)

    async def with_decks(self, room: RoomState, ids: Sequence[str], *, strictly: bool = False) -> RoomState:
        """With these decks as they are now, in its language. `strictly` refuses a set-up that lacks cards."""
        loans, lost = self.lending.renew(room.rules, ids, room.record.options.language)
        room = room.with_record(lost_a_deck=True) if lost else room
        return await self._with_loans(room, loans, strictly=strictly)

    async def _with_loans(self, room: RoomState, loans: Loans, *, strictly: bool) -> RoomState:
        packs = await self.lending.packs(self.file_of(room.record.code), room.rules, loans)
        if strictly:
            await asyncio.to_thread(packs.borrowed, room.rules.selection(room.record.options))
        return replace(room if loans == room.record.decks else room.with_record(decks=loans), packs=packs)

    def _owners(self, room: RoomState, device: int) -> list[str]:
        record = room.record
        return [
            record.browser,
            stored.browser_of(self.file_of(record.code), record.code, device) or record.browser,
        ]

    def new_deal(self, room: RoomState) -> tuple[Deal, Dealer]:
        """The luck for a room's next game."""
        deal = Deal(secrets.token_hex(16), room.record.deal.number + 1 if room.record.deal else 0)
        return deal, self._dealer(room.rules, room.record, room.packs, deal)

    def _dealer(self, rules: AnyRules, record: RoomRecord[Any], packs: Packs, deal: Deal) -> Dealer:
        seen = times_seen(
            self._database, record.browser, record.code, deal.number, scrubbed=rules.policy.scrubbed
        )
        struck = StruckCards(self._database, record.browser).ids().union(record.struck)
        if rules.policy.scrubbed:
            struck |= self._struck_in_private(rules, record.browser)
        return Dealer(packs, deal.seed, seen, struck).with_guests(record.guest_cards)

    def _struck_in_private(self, rules: AnyRules, browser: str) -> set[str]:
        struck: set[str] = set()
        for file in self._database.room_files.known_to(browser):
            with suppress(Refused, ValueError):  # a damaged game must not keep another from starting
                if row := stored.room(file, file.path.stem):
                    struck.update(read_record(rules, row[3]).struck)
        return struck

    async def strike(self, room: RoomState, nth: int) -> RoomState:
        """Strike the nth thrown card out for good, for the browser that made the room."""
        assert room.match
        assert room.record.deal
        card, deal, match = room.match.now.draws.thrown[nth], room.record.deal, room.match
        if room.rules.policy.scrubbed:
            room = room.with_record(struck=(*room.record.struck, card))
        else:
            await StruckCards(self._database, room.record.browser).strike(card)
        match = replace(match, dealer=self._dealer(room.rules, room.record, room.packs, deal))
        return replace(room, match=match.tell(for_all(say("A card was struck out for good."))))

    async def keep_guest_cards(self, room: RoomState, device: int, name: str) -> RoomState:
        """Make a deck of them, for the browser that this device is."""
        cards = room.guests_cards_to_keep
        deck = await self._library.put(self._owners(room, device)[-1], name, cards)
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
