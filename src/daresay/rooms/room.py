"""A live room: it accepts or refuses a tap, saves the result, and only then tells the devices."""

import asyncio
import time
from collections.abc import Collection, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from daresay.core.actions import Action
from daresay.core.message import say
from daresay.core.people import HOST, Actor
from daresay.core.refusal import Refused
from daresay.rooms import actions, cheers, door, lock, seating
from daresay.rooms.apply import apply, back_to_the_lobby, start
from daresay.rooms.connections import Connection, Connections
from daresay.rooms.credentials import digest, new_token
from daresay.rooms.limits import Limits
from daresay.rooms.permissions import Presence
from daresay.rooms.state import RoomState
from daresay.rooms.store import RoomStore
from daresay.rooms.taps import Tap, TapGuard
from daresay.rooms.unprompted import knock_to_admit, way_on
from daresay.rooms.views.frames import Frames
from daresay.rooms.views.menu import RoomMenus
from daresay.rooms.views.offers import Offer

# With more cards than this, a draw that few of them suit could be felt at other tables.
_MOST_CARDS_ON_THE_LOOP = 5000


def no_room() -> Refused:
    return Refused("no_room", say("There is no room with that code. Check the letters and try again."))


class Room:
    def __init__(
        self, state: RoomState, rev: int, store: RoomStore, limits: Limits, empty_since: float
    ) -> None:
        self.state = state
        self.rev = rev
        self.erased = False
        self.last_used = time.monotonic()
        self._store = store
        self._file = store.file_of(self.code)
        self._limits = limits
        self._changing = asyncio.Lock()
        self._connections = Connections(limits, empty_since, self._presence_changed)
        self._menus = RoomMenus(state, Presence(frozenset(), host_missing=False))
        self._frames = Frames(state, rev)
        self._guard = TapGuard(decision_opened=rev if state.match else 0)
        self._cheers = cheers.Cheers(limits.cheers_per_second)
        self._taps: list[Tap] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._patience: asyncio.Task[None] | None = None
        self._waiting_on: int | None = None

    @property
    def code(self) -> str:
        return self.state.record.code

    @property
    def empty(self) -> bool:
        return not self._connections.by_device and not self._changing.locked()

    def connect(self, device: int, connection: Connection) -> None:
        was_online = device in self._connections.by_device
        self._connections.add(device, connection)
        if was_online:
            connection.show(self._frames.encode(device, self._menus, connection.language))
        else:
            self._presence_changed()

    def disconnect(self, device: int, connection: Connection) -> None:
        self.last_used = time.monotonic()
        if self._connections.remove(device, connection):
            self._presence_changed()

    async def join(
        self, names: Sequence[str], browser: str, *, returning: bool = False, watching: bool = False
    ) -> tuple[int, str]:
        """The id and token of a new device, which is either in or waiting at the door."""
        async with self._changing:
            self._check_open()
            state, device, token = self.state, self.state.record.next_device, new_token()
            if not (returning and names):
                state = door.make_space(
                    state, self._limits.devices_per_room, self._connections.here_or_coming()
                )
            state = door.arrive(state, digest(token), browser, names, returning=returning, watching=watching)
            await self._commit(self._readmitted(state, [device]))
            self._connections.expect(device)
            return device, token

    async def unlock(self, guesses: lock.Guesses, device: int, pin: str, names: Sequence[str]) -> str:
        """A new token for a device that is inside or at the door."""
        record = self.state.record
        hashed = await lock.check(guesses, record, device, pin, names)
        async with self._changing:
            self._check_open()
            if self.state.record.pin != record.pin:  # the partner chose one meanwhile
                raise lock.locked(self.state.record)
            token = new_token()
            await self._commit(
                self._readmitted(lock.unlock(self.state, device, hashed, digest(token)), [device])
            )
            return token

    async def act(self, device: int, rev: int, id: str, answers: dict[str, Any] | None = None) -> None:
        """Play the offer `id`, which the device saw at `rev`, or refuse it and change nothing."""
        tap = Tap(device, rev, id, answers)
        self._taps.append(tap)
        async with self._changing:
            if tap in self._taps:
                self._taps.remove(tap)
                await self._play(tap)
        if tap.refusal:
            raise tap.refusal

    def cheer(self, device: int, kind: cheers.Kind) -> None:
        """Pass it on to the stages. One that is late, or one too many, is dropped."""
        menu = self._menus.of(device)
        if menu and self._frames.may_cheer(menu) and (message := self._cheers.add(self.state, device, kind)):
            for stage in self._menus.stages:
                for connection in self._connections.by_device[stage] if stage != device else ():
                    connection.cheer(message)

    async def erase(self) -> Refused:
        """Returns what its players were told."""
        async with self._changing:
            return await self._erase()

    async def _play(self, tap: Tap) -> None:
        offer = self._accept(tap)
        action = offer.action.filled(tap.answers) if tap.answers else offer.action
        if type(action) is actions.Erase:
            await self._erase()
            return
        state, taps = await self._apply(tap.device, offer.actor, action), [tap]
        if action.at_once:
            state = self._with_waiting_taps(state, taps)
        try:
            await self._commit(state, by=[each.device for each in taps])
        except Refused as refusal:
            for each in taps:
                each.refusal = refusal
            return
        for each in taps:
            self._guard.last_acted[each.device] = self.rev

    def _with_waiting_taps(self, state: RoomState, taps: list[Tap]) -> RoomState:
        """Add to `taps` the other answers to this decision, so that forty of them take one save."""
        for tap in list(self._taps):
            if state.decision.since != self.state.decision.since:
                break
            with suppress(Refused):  # it is refused in its own turn
                offer = self._accept(tap)
                if offer.action.at_once and not tap.answers:
                    state = apply(state, self._menus.presence, tap.device, offer.actor, offer.action)
                    self._taps.remove(tap)
                    taps.append(tap)
        return state

    def _accept(self, tap: Tap) -> Offer:
        self._check_open()
        menu = self._menus.of(tap.device)
        if menu is None:
            raise Refused("not_in", say("You have not been let in yet."))
        return self._guard.accept(tap, self._frames.find(tap.device, menu, tap.id), self.rev)

    def _check_open(self) -> None:
        if self.erased:
            raise no_room()

    async def _apply(self, device: int, actor: Actor | None, action: Action) -> RoomState:
        if isinstance(action, actions.Rematch) and self.state.rules.policy.hosted:
            return back_to_the_lobby(self.state)
        if isinstance(action, actions.Start | actions.Rematch):
            return await asyncio.to_thread(start, *await self._store.new_deal(self.state))
        if isinstance(action, actions.SetOptions):  # which may change the cards' language
            changed = apply(self.state, self._menus.presence, device, actor, action)
            return await self._store.with_current_decks(changed)
        if isinstance(action, actions.StrikeOut):
            return await self._store.strike(self.state, action.nth)
        if isinstance(action, actions.KeepCards):
            return await self._store.keep_guest_cards(self.state, device, action.name)
        if self.state.packs.size > _MOST_CARDS_ON_THE_LOOP:
            return await asyncio.to_thread(apply, self.state, self._menus.presence, device, actor, action)
        return apply(self.state, self._menus.presence, device, actor, action)

    async def _commit(self, state: RoomState, by: Collection[int] = ()) -> None:
        before, was_over = self.state, self._frames.over
        unsaved = self._cheers.unsaved
        state = cheers.counted(before, seating.tell_the_game(before, state), unsaved)
        await self._store.save(self._file, before, state, self.rev + 1)
        self._cheers.unsaved -= unsaved
        self.state = state
        self.rev += 1
        self._frames = Frames(state, self.rev, moved=state.match is not before.match, by=by)
        if state.decision.since != before.decision.since:
            self._guard.decision_opened, self._cheers.unsaved = self.rev, 0
        if state.record is before.record and not (was_over or self._frames.over):
            self._tell()
            return
        for device in [device for device in self._connections.by_device if not state.record.expects(device)]:
            was_in = before.record.has(device)
            why = (
                say("This device no longer has a seat in the game.")
                if was_in
                else say("You were not let in.")
            )
            self._connections.dismiss(device, Refused("no_seat", why))
        self._presence_changed()

    async def _erase(self) -> Refused:
        news = await self._store.erase(self.code)
        self.erased = True
        for device in list(self._connections.by_device):
            self._connections.dismiss(device, Refused("erased", news.reason))
        return news

    def _presence_changed(self) -> None:
        self._menus = RoomMenus(self.state, self._connections.presence(self.state))
        self._tell()
        if self._readmitted(self.state, self._connections.by_device) is not self.state:
            self._unprompted(self._readmit())

    def _tell(self) -> None:
        for device, connections in self._connections.by_device.items():
            for connection in connections:
                connection.show(self._frames.encode(device, self._menus, connection.language))
        self._watch_the_absent()

    def _readmitted(self, state: RoomState, waiting: Collection[int]) -> RoomState:
        knock = knock_to_admit(state, waiting) if self._connections.deserted else None
        return door.let_back_in(state, knock) if knock else state

    async def _readmit(self) -> None:
        async with self._changing:
            if (state := self._readmitted(self.state, self._connections.by_device)) is not self.state:
                await self._commit(state)

    def _watch_the_absent(self) -> None:
        action = way_on(self.state, self._frames.awaited, self._connections.by_device)
        waiting_on = self.state.decision.since if action else None
        if waiting_on != self._waiting_on:
            self._waiting_on = waiting_on
            if self._patience:
                self._patience.cancel()
            self._patience = self._unprompted(self._go_on(action)) if action else None

    async def _go_on(self, action: Action) -> None:
        await asyncio.sleep(self._limits.host_wait_seconds)
        async with self._changing:
            self._patience = None  # from here on it must not be cancelled
            await self._commit(apply(self.state, self._menus.presence, self.state.record.host, HOST, action))

    def _unprompted(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """If it cannot be saved, that has been logged, and the players still have their own buttons."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)
        return task

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        with suppress(Refused, asyncio.CancelledError):
            task.result()
