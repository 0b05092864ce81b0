"""The screens that are open on a room, and how long the room has been without its host or its players."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from daresay.core.language import Language
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.limits import Limits
from daresay.rooms.permissions import Presence, may_answer
from daresay.rooms.state import RoomState


class Connection(Protocol):
    """One open page or terminal. No call may wait, so that a sleeping phone holds nobody up."""

    language: Language

    def show(self, frame: bytes) -> None: ...

    def cheer(self, message: bytes) -> None: ...

    def dismiss(self, why: Refused) -> None: ...


class Connections:
    """`waited` is called when the host's wait runs out, for the host or for everyone."""

    def __init__(self, limits: Limits, deserted_since: float, waited: Callable[[], None]) -> None:
        self.by_device: dict[int, list[Connection]] = {}
        self._limits = limits
        self._waited = waited
        self._expected: dict[int, float] = {}
        self._hostless_since: float | None = None
        self._deserted_since: float | None = deserted_since
        self._timer: asyncio.TimerHandle | None = None

    def expect(self, device: int) -> None:
        """A device has just been given a token, and has had no time to connect."""
        now = time.monotonic()
        self._expected = {
            other: since for other, since in self._expected.items() if not self._long_ago(since)
        }
        self._expected[device] = now

    def add(self, device: int, connection: Connection) -> None:
        self._expected.pop(device, None)
        tabs = self.by_device.setdefault(device, [])
        tabs.append(connection)
        if len(tabs) > self._limits.tabs_per_device:
            tabs.pop(0).dismiss(
                Refused("too_many_tabs", say("This game is open in newer tabs. Use one of those."))
            )

    def remove(self, device: int, connection: Connection) -> bool:
        """Says whether the device has now gone."""
        tabs = self.by_device.get(device, [])
        if connection not in tabs:
            return False
        tabs.remove(connection)
        if not tabs:
            del self.by_device[device]
        return not tabs

    def dismiss(self, device: int, why: Refused) -> None:
        for connection in self.by_device.pop(device):
            connection.dismiss(why)

    def here_or_coming(self) -> set[int]:
        return {
            *self.by_device,
            *(device for device, since in self._expected.items() if not self._long_ago(since)),
        }

    @property
    def deserted(self) -> bool:
        """Whether nobody who could answer the door has been connected for the host's wait."""
        return self._long_ago(self._deserted_since)

    def presence(self, room: RoomState) -> Presence:
        """Who is here now. Call it whenever that may have changed, since it also starts the waits."""
        now = time.monotonic()
        attended = any(may_answer(room, device) for device in self.by_device)
        self._deserted_since = None if attended else self._deserted_since or now
        self._hostless_since = None if room.record.host in self.by_device else self._hostless_since or now
        if self._timer:
            self._timer.cancel()
            self._timer = None
        waits = [
            since
            for since in (self._deserted_since, self._hostless_since)
            if since and not self._long_ago(since)
        ]
        if waits and self.by_device:
            delay = min(waits) + self._limits.host_wait_seconds - now
            self._timer = asyncio.get_running_loop().call_later(delay, self._waited)
        return Presence(frozenset(self.by_device), self._long_ago(self._hostless_since))

    def _long_ago(self, since: float | None) -> bool:
        return since is not None and time.monotonic() - since >= self._limits.host_wait_seconds
