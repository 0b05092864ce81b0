"""A live room: it accepts or refuses a tap, saves the result, and only then tells the devices."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any

from daresay.core.cards import Kind
from daresay.core.message import say
from daresay.core.people import HOST
from daresay.core.refusal import Refused
from daresay.core.rules import Timeout
from daresay.rooms import cheers, clock, door, guests, lock
from daresay.rooms.apply import perform, play
from daresay.rooms.attendance import Attendance, Connection
from daresay.rooms.credentials import digest, new_token
from daresay.rooms.limits import ServerLimits
from daresay.rooms.sharing import Sharing
from daresay.rooms.state import RoomState
from daresay.rooms.store import RoomStore
from daresay.rooms.taps import Tap, TapGuard
from daresay.rooms.timers import Timer, in_the_background
from daresay.rooms.views.frames import Frames
from daresay.rooms.views.menu import RoomMenus
from daresay.rooms.views.offers import Offer


def no_room() -> Refused:
    return Refused("no_room", say("There is no room with that code. Check the letters and try again."))


class Room:
    def __init__(
        self,
        state: RoomState,
        rev: int,
        store: RoomStore,
        limits: ServerLimits,
        sharing: Sharing,
        empty_since: float,
    ) -> None:
        self.state = state.quiet()
        self.rev = rev
        self.erased = False
        self.last_used = time.monotonic()
        self._store = store
        self._file = store.file_of(self.code)
        self._limits = limits
        self._sharing = sharing
        self._changing = asyncio.Lock()
        self._attendance = Attendance(limits, empty_since)
        self._menus = RoomMenus(self.state, self._attendance.presence(state.record), store.games, sharing)
        self._frames = Frames(self.state, rev)
        self._guard = TapGuard(decision_opened=rev if state.match else 0)
        self._cheers = cheers.Cheers(limits.cheers_per_second)
        self._waiting: list[Tap] = []
        self._absence, self._timeout = Timer(), Timer()

    @property
    def code(self) -> str:
        return self.state.record.code

    @property
    def empty(self) -> bool:
        return not self._attendance.by_device and not self._changing.locked()

    def connect(self, device: int, connection: Connection) -> None:
        was_online = device in self._attendance.by_device
        self._attendance.add(device, connection)
        if was_online:
            connection.show(self._frames.encode(device, self._menus, connection.language, connection.held))
        else:
            self._presence_changed()

    def disconnect(self, device: int, connection: Connection) -> None:
        self.last_used = time.monotonic()
        if self._attendance.remove(device, connection):
            self._presence_changed()

    def sharing_changed(self) -> None:
        if self.state.rules.party and not self.erased:
            self._presence_changed()

    async def join(
        self,
        names: Sequence[str],
        browser: str,
        *,
        returning: bool = False,
        watching: bool = False,
        elsewhere: bool = False,
    ) -> tuple[int, str]:
        """The id and token of a new device, which is either in or waiting at the door."""
        async with self._changing:
            self._check_open()
            state, device, token = self.state, self.state.record.next_device, new_token()
            if not (returning and names):
                state = door.make_space(
                    state, self._limits.devices_per_room, self._attendance.here_or_coming()
                )
            state = door.arrive(
                state,
                digest(token),
                browser,
                names,
                returning=returning,
                watching=watching,
                elsewhere=elsewhere,
            )
            state = self._readmitted(state, [device])
            self._attendance.expect(device)
            await self._commit(state)
            return device, token

    async def unlock(self, device: int, pin: str, names: Sequence[str]) -> str:
        """A new token for a device that is inside or at the door."""
        record = self.state.record
        await self._change(lambda state: lock.count_a_guess(state, device))
        await lock.check(record, pin, names)
        await self._change(lambda state: lock.forgive(state, device))
        hashed = await lock.pin_from_now_on(record, pin)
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
        self._waiting.append(tap)
        try:
            async with self._changing:
                if tap in self._waiting:  # or else it was saved along with another
                    await self._play(tap)
        finally:
            self._waiting = [other for other in self._waiting if other is not tap]

    async def send_in(self, kind: Kind, text: str, writer: str, meant_for: str) -> None:
        """A card from someone who has no seat."""
        async with self._changing:
            self._check_open()
            await self._commit(guests.send_in(self.state, kind, text, writer, meant_for))

    def cheer(self, device: int, kind: cheers.CheerKind) -> None:
        """Pass it on to the stages. One that is late, or one too many, is dropped."""
        menu = self._menus.of(device)
        if menu and self._frames.may_cheer(menu) and (message := self._cheers.add(self.state, device, kind)):
            for stage in self._menus.stages:
                for connection in self._attendance.by_device[stage] if stage != device else ():
                    connection.cheer(message)

    def sets_up(self, device: int) -> bool:
        """Whether a device may change the game's options now."""
        menu = self._menus.of(device)
        return menu is not None and self._frames.find(device, menu, "set-options") is not None

    async def erase(self) -> Refused:
        """Returns what its players were told."""
        async with self._changing:
            return await self._erase()

    async def shut(self, why: Refused) -> None:
        """Take no more moves, since what is saved is about to go."""
        async with self._changing:
            self._shut(why)

    async def _change(self, changed: Callable[[RoomState], RoomState]) -> None:
        async with self._changing:
            self._check_open()
            await self._commit(changed(self.state))

    async def _play(self, tap: Tap) -> None:
        offer = self._accept(tap)
        action = offer.action.filled(tap.answers) if tap.answers else offer.action
        state = await perform(self.state, self._store, self._menus.presence, tap.device, offer.actor, action)
        if state is None:
            await self._erase()
            return
        if state.match is None:
            state = state.with_record(lobby_used=clock.milliseconds())
        state, others = self._with_other_ballots(state, tap) if action.at_once else (state, [])
        devices = [each.device for each in (tap, *others)]
        await self._commit(state, by=devices)
        self._guard.last_acted |= dict.fromkeys(devices, self.rev)
        if others:
            self._waiting = [other for other in self._waiting if other not in others]

    def _with_other_ballots(self, state: RoomState, first: Tap) -> tuple[RoomState, list[Tap]]:
        """The room with those that are waiting played too, so that forty take one save; and their taps."""
        played = []
        for tap in self._waiting:
            if tap is first or state.decision.since != self.state.decision.since:
                continue
            with suppress(Refused):  # it is refused in its own turn
                offer = self._accept(tap)
                if offer.action.at_once and offer.actor is not None:
                    action = offer.action.filled(tap.answers) if tap.answers else offer.action
                    state = play(state, self._menus.presence, tap.device, offer.actor, action)
                    played.append(tap)
        return state, played

    def _accept(self, tap: Tap) -> Offer:
        self._check_open()
        menu = self._menus.of(tap.device)
        if menu is None:
            raise Refused("not_in", say("You have not been let in yet."))
        return self._guard.accept(tap, self._frames.find(tap.device, menu, tap.id), self.rev)

    def _check_open(self) -> None:
        if self.erased:
            raise no_room()

    async def _commit(self, state: RoomState, by: Collection[int] = ()) -> None:
        before, was_over, unsaved = self.state, self._frames.over, self._cheers.unsaved
        if state.record is not before.record:
            state = state.with_its_people()
        state = cheers.counted(before, state, unsaved)
        await self._store.save(self._file, before, state, self.rev + 1)
        self._cheers.unsaved -= unsaved
        self.state = state.quiet()
        self.rev += 1
        self._frames = Frames(state, self.rev, by)
        if state.decision.since != before.decision.since:
            self._guard.decision_opened, self._cheers.unsaved = self.rev, 0
        if state.record is before.record and not (was_over or self._frames.over):
            self._tell()
        else:
            self._attendance.dismiss_those_left_out(before.record, state.record)
            self._presence_changed()

    async def _erase(self) -> Refused:
        news = await self._store.erase(self.code)
        self._shut(Refused("erased", news.reason))
        return news

    def _shut(self, why: Refused) -> None:
        self.erased = True
        for device in list(self._attendance.by_device):
            self._attendance.dismiss(device, why)
        self._presence_changed()

    def _presence_changed(self) -> None:
        self._menus = RoomMenus(
            self.state, self._attendance.presence(self.state.record), self._store.games, self._sharing
        )
        self._tell()
        self._watch_the_absent()

    def _tell(self) -> None:
        for device, connections in self._attendance.by_device.items():
            for connection in connections:
                connection.show(
                    self._frames.encode(device, self._menus, connection.language, connection.held)
                )
        timeout = self._frames.timeout(self._menus)
        seconds = (timeout and timeout.seconds) or self._limits.host_wait_seconds
        self._timeout.set(timeout and (self.state.decision.since, timeout), seconds, self._time_out)

    async def _time_out(self) -> None:
        due = self._timeout.reason
        async with self._changing:
            timeout: Timeout | None = self._frames.timeout(self._menus)
            if timeout and due == (self.state.decision.since, timeout):
                await self._commit(play(self.state, self._menus.presence, None, HOST, timeout.action))

    def _watch_the_absent(self) -> None:
        moment = self._attendance.next_to_go_missing(self.state.record)
        self._absence.set(moment, (moment or 0) - time.monotonic(), self._someone_went_missing)
        if self._readmitted(self.state, self._attendance.by_device) is not self.state:
            in_the_background(self._readmit())

    async def _someone_went_missing(self) -> None:
        self._absence.reason = ()  # a loop's timer may be a little early, and must then be set again
        if self._attendance.presence(self.state.record) == self._menus.presence:
            self._watch_the_absent()
        else:
            self._presence_changed()

    def _readmitted(self, state: RoomState, waiting: Collection[int]) -> RoomState:
        is_deserted = bool(state.record.knocks) and self._attendance.is_deserted(state.record)
        return door.readmit(state, waiting) if is_deserted else state

    async def _readmit(self) -> None:
        async with self._changing:
            if (state := self._readmitted(self.state, self._attendance.by_device)) is not self.state:
                await self._commit(state)
