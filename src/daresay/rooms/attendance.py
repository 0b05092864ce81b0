"""The screens that are open on a room, and how long each device has been away."""

import time
from typing import Any, Protocol

from daresay.core.language import Language
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.limits import ServerLimits
from daresay.rooms.permissions import Presence, answerers, presence_in
from daresay.rooms.record import RoomRecord
from daresay.rooms.views.frames import Held


class Connection(Protocol):
    """One open page or terminal. No call may wait, so that a sleeping phone holds nobody up."""

    language: Language
    held: Held | None  # None if it takes whole states

    def show(self, frame: bytes) -> None: ...

    def cheer(self, message: bytes) -> None: ...

    def dismiss(self, why: Refused) -> None: ...


class Attendance:
    """A device is missing once it has been away for the host's wait."""

    def __init__(self, limits: ServerLimits, empty_since: float) -> None:
        self.by_device: dict[int, list[Connection]] = {}
        self._limits = limits
        self._empty_since = empty_since
        self._away_since: dict[int, float] = {}
        self._coming: set[int] = set()
        self._looked_at = time.monotonic()

    def expect(self, device: int) -> None:
        """A device has just been given a token, and has had no time to connect."""
        self._away_since = {
            away: since for away, since in self._away_since.items() if not self._missing(away)
        }
        self._away_since[device] = time.monotonic()
        self._coming = {device, *(self._coming & self._away_since.keys())}

    def add(self, device: int, connection: Connection) -> None:
        self._coming.discard(device)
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
            self._away_since[device] = time.monotonic()
        return not tabs

    def dismiss(self, device: int, why: Refused) -> None:
        for connection in self.by_device.pop(device):
            connection.dismiss(why)

    def dismiss_those_left_out(self, before: RoomRecord[Any], record: RoomRecord[Any]) -> None:
        for device in [device for device in self.by_device if not record.expects(device)]:
            was_in = before.has(device)
            why = (
                say("This device no longer has a seat in the game.")
                if was_in
                else say("You were not let in.")
            )
            self.dismiss(device, Refused("no_seat", why))

    def here_or_coming(self) -> set[int]:
        return {*self.by_device, *(device for device in self._coming if not self._missing(device))}

    def presence(self, record: RoomRecord[Any]) -> Presence:
        self._looked_at = time.monotonic()
        return presence_in(record, self.by_device, set(filter(self._missing, answerers(record))))

    def is_deserted(self, record: RoomRecord[Any]) -> bool:
        """Whether everyone who could answer the door is missing."""
        return all(map(self._missing, answerers(record)))

    def next_to_go_missing(self, record: RoomRecord[Any]) -> float | None:
        """When, if anyone is here to notice. It may just have happened, since `presence` last looked."""
        away = [device for device in answerers(record) if device not in self.by_device]
        moments = [moment for moment in map(self._missing_from, away) if moment > self._looked_at]
        return min(moments) if moments and self.by_device else None

    def _missing(self, device: int) -> bool:
        return device not in self.by_device and time.monotonic() >= self._missing_from(device)

    def _missing_from(self, device: int) -> float:
        return self._away_since.get(device, self._empty_since) + self._limits.host_wait_seconds
