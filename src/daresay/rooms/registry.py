"""All the rooms of one data folder: making them, opening them, and letting them go."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from daresay.core.cards import KIND_NAMES
from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules, GameOptions
from daresay.games import rules_of
from daresay.library.decks import DeckLibrary
from daresay.library.seen import StruckCards
from daresay.rooms import party, people
from daresay.rooms.credentials import digest, hash_pin, new_token
from daresay.rooms.limits import ServerLimits
from daresay.rooms.memberships import Memberships
from daresay.rooms.record import Device, kind_for, new_record
from daresay.rooms.room import Room, no_room
from daresay.rooms.sharing import Sharing, Status
from daresay.rooms.state import RoomState, new_decision
from daresay.rooms.store import RoomStore
from daresay.storage.damage import damaged_game
from daresay.storage.database import Database

TERMINAL = "terminal"
"""The browser that `daresay play` goes by. Its games are played nowhere else."""

# With no vowel and no letter twice, a code spells nothing and has no O, Q or I to mistake.
_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_CODE_LENGTH = 5
_SWEEP_SECONDS = 30


class RoomRegistry:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyRules],
        limits: ServerLimits,
        *,
        terminal: bool = False,
    ) -> None:
        self.database = database
        self.games = games
        self.limits = limits
        self.library = DeckLibrary(database, games.values())
        self.store = RoomStore(database, self.library, games)
        self.memberships = Memberships(database, self.store, games)
        self.sharing = Sharing()
        self._terminal = terminal
        self._started = time.monotonic()
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()  # so that no room is opened while it is being tidied away

    async def create(
        self,
        game: str,
        names: Sequence[str],
        browser: str,
        *,
        options: dict[str, Any] | None = None,
        decks: Sequence[str] | None = None,
        start: bool = False,
        pin: str | None = None,
        children: Sequence[str] = (),
        non_readers: Sequence[str] = (),
    ) -> tuple[Room, str]:
        """A new room, and the token of its host's device."""
        rules, token, lending = rules_of(game, self.games), new_token(), self.store.lending
        if not names and not rules.policy.watchable:
            raise Refused("private", say("A private room has no TV. Give at least one name."))
        if pin is not None and not rules.policy.locks:
            raise Refused("bad_pin", say("{game} takes no PIN.", game=rules.title))
        chosen = rules.options(options or {})
        hashed = None if pin is None else await hash_pin(pin)
        loans = lending.choose([browser], rules, [game] if decks is None else decks, chosen.language)
        host = Device(0, kind_for(len(names)), (digest(token),), elsewhere=False)
        record = new_record(self._new_code(), browser, hashed, host, chosen, loans)
        rules.check_people(len(names), record.options)
        # Fetched before anything is awaited, or a deck could be deleted in between.
        kept = lending.keep(self.database, record.code, record.decks)
        packs = await lending.packs(self.database, rules, record.decks)
        await asyncio.to_thread(packs.borrowed, rules.selection(record.options))
        state = RoomState(rules, packs, record, None, new_decision())
        for name in names:
            state = people.join(state, record.host, name)
        for name in children:
            state = people.mark(state, state.called(name), child=True)
        for name in non_readers:
            state = people.mark(state, state.called(name), reads=False)
        if start:
            state = await asyncio.to_thread(party.start, state, *self.store.new_deal(state))
        await self.store.create(state, kept)
        room = Room(state, 1, self.store, self.limits, self.sharing, time.monotonic())
        return self._rooms.setdefault(record.code, room), token

    async def warnings(
        self, browser: str, rules: AnyRules, decks: Sequence[str], options: GameOptions
    ) -> list[Message]:
        """What a host should know of a set-up's cards."""
        lending = self.store.lending
        loans = lending.choose([browser], rules, decks, options.language)
        packs = await lending.packs(self.database, rules, loans)
        struck = StruckCards(self.database, browser).ids()
        warnings = []
        if kinds := await asyncio.to_thread(packs.borrowed, rules.selection(options), struck):
            names = tuple(KIND_NAMES[kind] for kind in kinds)
            warnings.append(
                say(
                    "Your decks have no {kinds:or} for this set-up, so those will be built-in ones.",
                    kinds=names,
                )
            )
        if kinds := await asyncio.to_thread(packs.left_out, rules.selection(options), struck):
            names = tuple(KIND_NAMES[kind] for kind in kinds)
            warnings.append(say("Your decks have no {kinds:or}, so those rounds are left out.", kinds=names))
        mismatch = packs.mismatch(options.language)
        return [*warnings, mismatch] if mismatch else warnings

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.SystemRandom().sample(_CODE_LETTERS, _CODE_LENGTH))
            if code not in self._rooms and self.store.row(code) is None:
                return code

    async def open(self, code: str) -> Room:
        code = code.strip().upper()
        if code not in self._rooms:
            async with self._opening:
                self._rooms[code] = self._rooms.get(code) or await self._load(code)
        room = self._rooms[code]
        if room.erased:
            raise no_room()
        room.last_used = time.monotonic()
        return room

    async def _load(self, code: str) -> Room:
        row = self.store.row(code)
        if row is None and self.database.room_files.find(code):
            raise damaged_game()
        if row is None or row[0] not in self.games:
            raise no_room()
        game, rev, _, body = row
        try:
            state, rev = await self.store.load(self.games[game], code, rev, body)
            room = Room(state, rev, self.store, self.limits, self.sharing, self._started)
            if state.match:  # a save can be well formed, and still name a seat that is not there
                state.rules.wording.prompt(state.match.state, None, None)
        except (ValueError, LookupError):
            raise damaged_game() from None
        if (state.record.browser == TERMINAL) != self._terminal:
            raise no_room()
        return room

    def note_sharing(self, status: Status, address: str) -> None:
        self.sharing.status, self.sharing.address = status, address
        for room in self._rooms.values():
            room.sharing_changed()

    async def keep_swept(self) -> None:
        while True:
            await asyncio.sleep(min(_SWEEP_SECONDS, self.limits.idle_room_seconds))
            await self.sweep()

    async def sweep(self) -> list[str]:
        """Drop idle rooms from memory, and say which. A finished game then loses its undo."""
        long_ago = time.monotonic() - self.limits.idle_room_seconds
        idle = [
            code
            for code, room in self._rooms.items()
            if room.empty and (room.erased or room.last_used < long_ago)
        ]
        for code in idle:
            del self._rooms[code]
        if self._started < long_ago:
            with suppress(Refused):  # the next sweep tries again
                for code in {*idle, *self.store.finished()}:
                    await self._tidy(code)
        return idle

    async def is_behind_a_lock(self, browser: str, code: str) -> bool:
        """Whether one of a browser's saved games has a lock page. A damaged one has none."""
        saved = self.memberships.saved_game(browser, code)
        return saved is not None and saved.locks and not await self.is_damaged(code)

    async def is_damaged(self, code: str) -> bool:
        try:
            await self.open(code)
        except Refused as refusal:
            if refusal.code != "damaged":
                raise
            return True
        return False

    async def forget(self, browser: str, code: str, *, only_browser: bool = False) -> Refused | None:
        """Take a game off a browser's home page. Returns what to say if that erased a private one."""
        saved = self.memberships.saved_game(browser, code)
        if saved is None:
            return None
        if saved.erasable:
            try:
                room = await self.open(code)
            except Refused:
                return await self.store.erase(code)
            return await room.erase()
        if only_browser:  # so nobody else could carry on with it
            async with self.without([code], Refused("erased", say("This game has been erased."))):
                await self.store.drop(code)
            return None
        await self.memberships.drop(browser, code)
        if self.memberships.forgotten_by_all(code):
            if code in self._rooms and self._rooms[code].empty:
                del self._rooms[code]
            await self._tidy(code)
        return None

    @asynccontextmanager
    async def without(self, codes: Iterable[str], why: Refused) -> AsyncIterator[None]:
        """Keeps these rooms out of memory while their saves are changed. Whoever is in one is told `why`."""
        async with self._opening:
            for code in codes:
                if room := self._rooms.pop(code, None):
                    await room.shut(why)
            yield

    async def shut_all(self, why: Refused) -> None:
        async with self.without(list(self._rooms), why):
            pass

    async def _tidy(self, code: str) -> None:
        """Settle a finished game that nobody has open, or drop it if all its browsers have forgotten it."""
        async with self._opening:
            if code not in self._rooms:
                await (self.store.drop if self.memberships.forgotten_by_all(code) else self.store.settle)(
                    code
                )
