"""The way in for guests elsewhere: whether it is open, and the keys that stand for rooms' codes there.

Keys are not stored. The address is a new one at each start, so no link could outlast it.
"""

import secrets
from collections.abc import Collection
from typing import Any, Literal

from msgspec import Struct

from daresay.rooms.record import RoomRecord

Status = Literal["off", "missing", "opening", "open", "interrupted", "ended"]
Purpose = Literal["join", "write"]


class SharingView(Struct, omit_defaults=True):
    status: Status
    link: str = ""
    cards_link: str = ""
    cut_off: tuple[str, ...] = ()  # the names of those who came by an earlier start's link


class Sharing:
    def __init__(self) -> None:
        self.status: Status = "off"
        self.address = ""
        self._keys: dict[tuple[Purpose, str], str] = {}
        self._codes: dict[tuple[Purpose, str], str] = {}
        self._first_device: dict[str, int] = {}  # by room: the first that can have come by this start's link

    def code_for(self, purpose: Purpose, key: str) -> str | None:
        return self._codes.get((purpose, key))

    def view(self, record: RoomRecord[Any], online: Collection[int]) -> SharingView | None:
        """For a room of a game for groups. No other is ever given a key."""
        if self.status != "open":
            return None if self.status == "off" else SharingView(self.status)
        first = self._first_device.setdefault(record.code, record.next_device)
        lost = {
            each.id for each in record.devices if each.elsewhere and each.id < first and each.id not in online
        }
        return SharingView(
            self.status,
            self.link(self._key("join", record.code)),
            f"{self.link(self._key('write', record.code))}/write",
            tuple(person.name for person in record.people if person.device in lost),
        )

    def link(self, key: str) -> str:
        return f"{self.address}/r/{key}"

    def _key(self, purpose: Purpose, code: str) -> str:
        if (purpose, code) not in self._keys:
            key = self._keys[purpose, code] = secrets.token_hex(16)
            self._codes[purpose, key] = code
        return self._keys[purpose, code]
