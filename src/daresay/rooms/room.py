"""A live room: it accepts or refuses a tap, saves the result, and only then tells the devices."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from typing import Any, Protocol

from daresay.core.refusal import Refused
from daresay.rooms import frames, seating, verbs
from daresay.rooms.archive import Archive
from daresay.rooms.limits import Limits
from daresay.rooms.offers import Offer
from daresay.rooms.scene import Scene
from daresay.rooms.standing import Standing, standing
from daresay.rooms.steps import step
from daresay.rooms.table import digest

NO_ROOM = "There is no room with that code. Check the letters and try again."


class Screen(Protocol):
    """One open page or terminal. Neither call may wait, so that a sleeping phone holds nobody up."""

    def show(self, frame: bytes) -> None: ...

    def dismiss(self, why: Refused) -> None: ...


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Room:
    def __init__(self, scene: Scene, rev: int, archive: Archive, limits: Limits) -> None:
        self.scene = scene
        self.rev = rev
        self.erased = False
        self.last_used = time.monotonic()
        self._archive = archive
        self._limits = limits
        self._turn = asyncio.Lock()
        self._screens: dict[int, list[Screen]] = {}
        self._frames = frames.Frames(scene, rev, moved=False)
        self._standings: dict[int, Standing] = {}
        self._decision_opened = rev if scene.match else 0
        self._last_acted: dict[int, int] = {}
        self._host_missing = False
        self._host_wait: asyncio.TimerHandle | None = None

    @property
    def empty(self) -> bool:
        return not self._screens and not self._turn.locked()

    def connect(self, device: int, screen: Screen) -> None:
        was_online = device in self._screens
        screens = self._screens.setdefault(device, [])
        screens.append(screen)
        if len(screens) > self._limits.tabs_per_device:
            screens.pop(0).dismiss(
                Refused("too_many_tabs", "This game is open in newer tabs. Use one of those.")
            )
        if was_online:
            screen.show(self._frame(device))
        else:
            self._presence_changed()

    def disconnect(self, device: int, screen: Screen) -> None:
        self.last_used = time.monotonic()
        screens = self._screens.get(device, [])
        if screen in screens:
            screens.remove(screen)
            if not screens:
                del self._screens[device]
                self._presence_changed()

    async def join(self, names: Sequence[str], *, returning: bool = False) -> tuple[int, str]:
        """The id and token of a new device, which is either in or waiting at the door."""
        async with self._turn:
            self._check_open()
            scene, most = self.scene, self._limits.devices_per_room
            if len(scene.table.devices) >= most and not (returning and names):
                raise Refused("full", f"This room already has {most} devices, which is its limit.")
            device, token = scene.table.next_device, new_token()
            await self._commit(seating.arrive(scene, digest(token), names, returning=returning))
            return device, token

    async def act(self, device: int, rev: int, id: str, answers: dict[str, Any] | None = None) -> None:
        """Play the offer `id`, which the device saw at `rev`, or refuse it and change nothing."""
        async with self._turn:
            offer = self._accept(device, rev, id)
            if type(offer.action) is verbs.Erase:
                return await self._erase()
            action = offer.action.filled(answers) if answers else offer.action
            await self._commit(step(self.scene, device, offer.seat, action, self._archive), by=device)
            self._last_acted[device] = self.rev
            return None

    async def erase(self) -> None:
        async with self._turn:
            await self._erase()

    def _accept(self, device: int, rev: int, id: str) -> Offer:
        self._check_open()
        standing = self._standing(device)
        if standing is None:
            raise Refused("not_in", "You have not been let in yet.")
        offer = self._frames.find(device, standing, id)
        if offer and offer.action.anytime:
            return offer
        if rev > self.rev:
            raise Refused("malformed", "That tap names a moment that the game has not reached.")
        if rev < self._last_acted.get(device, 0):
            raise Refused("stale", "Your first tap counted, so this one did not.")
        if rev < self._decision_opened:
            raise Refused("stale", "The game had moved on before that tap arrived.")
        if offer is None:
            raise Refused("not_now", "That is not one of your moves right now.")
        return offer

    def _check_open(self) -> None:
        if self.erased:
            raise Refused("no_room", NO_ROOM)

    async def _commit(self, scene: Scene, by: int | None = None) -> None:
        before, was_over = self.scene, self._frames.over
        await self._archive.save(before, scene, self.rev + 1)
        self.scene = scene
        self.rev += 1
        self._frames = frames.Frames(scene, self.rev, moved=scene.match is not before.match, by=by)
        if scene.decision.since != before.decision.since:
            self._decision_opened = self.rev
        if scene.table is before.table and self._frames.over == was_over:
            self._tell()
            return
        for device in [device for device in self._screens if not scene.table.expects(device)]:
            was_in = before.table.has(device)
            why = "This device no longer has a seat in the game." if was_in else "You were not let in."
            self._dismiss(device, Refused("no_seat", why))
        self._presence_changed()

    async def _erase(self) -> None:
        await self._archive.erase(self.scene.table.code)
        self.erased = True
        why = Refused("erased", "This game has been erased.")
        try:
            await self._archive.scrub()
        except Refused as trouble:
            why = Refused("erased", trouble.message)
        for device in list(self._screens):
            self._dismiss(device, why)

    def _dismiss(self, device: int, why: Refused) -> None:
        for screen in self._screens.pop(device):
            screen.dismiss(why)

    def _presence_changed(self) -> None:
        if self.scene.table.host in self._screens:
            if self._host_wait:
                self._host_wait.cancel()
            self._host_wait, self._host_missing = None, False
        elif self._host_wait is None:
            self._host_wait = asyncio.get_running_loop().call_later(
                self._limits.host_wait_seconds, self._miss_host
            )
        self._standings.clear()
        self._tell()

    def _miss_host(self) -> None:
        self._host_missing = True
        self._presence_changed()

    def _standing(self, device: int) -> Standing | None:
        if device not in self._standings and self.scene.table.has(device):
            self._standings[device] = standing(
                self.scene, device, self._screens, host_missing=self._host_missing
            )
        return self._standings.get(device)

    def _frame(self, device: int) -> bytes:
        standing = self._standings.get(device) or self._standing(device)
        return self._frames.encode(device, standing) if standing else frames.AT_THE_DOOR

    def _tell(self) -> None:
        for device, screens in self._screens.items():
            frame = self._frame(device)
            for screen in screens:
                screen.show(frame)
