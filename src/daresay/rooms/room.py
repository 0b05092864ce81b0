"""A live room: it accepts or refuses a tap, saves the result, and only then tells the devices."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from daresay.core.actions import Action
from daresay.core.message import say
from daresay.core.people import Actor
from daresay.core.refusal import Refused
from daresay.rooms import actions, door, lock
from daresay.rooms.apply import apply, start
from daresay.rooms.connections import Connection, Connections
from daresay.rooms.credentials import digest, new_token
from daresay.rooms.limits import Limits
from daresay.rooms.permissions import Presence
from daresay.rooms.record import Knock
from daresay.rooms.state import RoomState
from daresay.rooms.store import RoomStore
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
        self._decision_opened = rev if state.match else 0
        self._last_acted: dict[int, int] = {}
        self._readmitting: asyncio.Task[None] | None = None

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

    async def join(self, names: Sequence[str], browser: str, *, returning: bool = False) -> tuple[int, str]:
        """The id and token of a new device, which is either in or waiting at the door."""
        async with self._changing:
            self._check_open()
            state, device, token = self.state, self.state.record.next_device, new_token()
            if not (returning and names):
                state = door.make_space(
                    state, self._limits.devices_per_room, self._connections.here_or_coming()
                )
            state = door.arrive(state, digest(token), browser, names, returning=returning)
            await self._commit(self._readmitted(state, device))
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
                self._readmitted(lock.unlock(self.state, device, hashed, digest(token)), device)
            )
            return token

    async def act(self, device: int, rev: int, id: str, answers: dict[str, Any] | None = None) -> None:
        """Play the offer `id`, which the device saw at `rev`, or refuse it and change nothing."""
        async with self._changing:
            offer = self._accept(device, rev, id)
            action = offer.action.filled(answers) if answers else offer.action
            if type(action) is actions.Erase:
                await self._erase()
                return
            await self._commit(await self._apply(device, offer.actor, action), by=device)
            self._last_acted[device] = self.rev

    async def erase(self) -> Refused:
        """Returns what its players were told."""
        async with self._changing:
            return await self._erase()

    def _accept(self, device: int, rev: int, id: str) -> Offer:
        self._check_open()
        menu = self._menus.of(device)
        if menu is None:
            raise Refused("not_in", say("You have not been let in yet."))
        offer = self._frames.find(device, menu, id)
        if offer and offer.action.anytime:
            return offer
        if rev > self.rev:
            raise Refused("malformed", say("That tap names a moment that the game has not reached."))
        if rev < self._last_acted.get(device, 0):
            raise Refused("stale", say("Your first tap counted, so this one did not."))
        if rev < self._decision_opened:
            raise Refused("stale", say("The game had moved on before that tap arrived."))
        if offer is None:
            raise Refused("not_now", say("That is not one of your moves right now."))
        return offer

    def _check_open(self) -> None:
        if self.erased:
            raise no_room()

    async def _apply(self, device: int, actor: Actor | None, action: Action) -> RoomState:
        if isinstance(action, actions.Start | actions.Rematch):
            return await asyncio.to_thread(start, *await self._store.new_deal(self.state))
        if isinstance(action, actions.StrikeOut):
            return await self._store.strike(self.state, action.nth)
        if self.state.packs.size > _MOST_CARDS_ON_THE_LOOP:
            return await asyncio.to_thread(apply, self.state, self._menus.presence, device, actor, action)
        return apply(self.state, self._menus.presence, device, actor, action)

    async def _commit(self, state: RoomState, by: int | None = None) -> None:
        before, was_over = self.state, self._frames.over
        await self._store.save(self._file, before, state, self.rev + 1)
        self.state = state
        self.rev += 1
        self._frames = Frames(state, self.rev, moved=state.match is not before.match, by=by)
        if state.decision.since != before.decision.since:
            self._decision_opened = self.rev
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
        if self._unanswered_knock() and not self._readmitting:
            self._readmitting = asyncio.create_task(self._readmit())

    def _unanswered_knock(self) -> Knock | None:
        online = (
            knock for knock in self.state.record.knocks if knock.device.id in self._connections.by_device
        )
        waiting = (
            knock for knock in online if self._connections.deserted and door.needs_nobody(self.state, knock)
        )
        return next(waiting, None)

    async def _readmit(self) -> None:
        async with self._changing:
            self._readmitting = None
            if knock := self._unanswered_knock():
                with suppress(Refused):  # it stays at the door, and can ask again
                    await self._commit(door.let_back_in(self.state, knock))

    def _readmitted(self, state: RoomState, device: int) -> RoomState:
        knock = state.record.knock_of(device)
        if knock and self._connections.deserted and door.needs_nobody(state, knock):
            return door.let_back_in(state, knock)
        return state

    def _tell(self) -> None:
        for device, connections in self._connections.by_device.items():
            for connection in connections:
                connection.show(self._frames.encode(device, self._menus, connection.language))
