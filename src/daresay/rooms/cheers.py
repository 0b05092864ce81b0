"""Cheers are passed on at once, and counted in memory. The count is saved with the next move."""

import time
from typing import Literal

import msgspec
from msgspec import Struct

from daresay.rooms.record import Ovation
from daresay.rooms.state import RoomState

CheerKind = Literal["heart", "star", "laugh", "fire"]


class CheerHeard(Struct, tag_field="type", tag="cheer"):
    kind: CheerKind
    seat: int | None


class Cheers:
    def __init__(self, a_second: int) -> None:
        self.unsaved = 0
        self._a_second = a_second
        self._second = 0
        self._sent: dict[int, int] = {}

    def add(self, room: RoomState, device: int, kind: CheerKind) -> bytes | None:
        """The message to pass on, or None if this cheer is one too many."""
        if (second := int(time.monotonic())) != self._second:
            self._second, self._sent = second, {}
        if self._sent.get(device, 0) >= self._a_second:
            return None
        self._sent[device] = self._sent.get(device, 0) + 1
        self.unsaved += 1
        seat = room.record.people[room.record.people_on(device)[0]].plays_at
        return msgspec.json.encode(CheerHeard(kind, seat))


def counted(before: RoomState, room: RoomState, unsaved: int) -> RoomState:
    """The room after a change, with the cheers that came before it. A dare that is skipped loses its own."""
    cheers = before.decision.cheers + unsaved
    if not cheers or not before.match or not room.match:
        return room
    dare = before.performance
    if dare == room.performance:
        return room.with_decision(cheers=cheers)
    best = room.decision.most_cheered
    if dare and any(e.completes_a_dare for e in room.match.events) and cheers > (best.cheers if best else 0):
        return room.with_decision(most_cheered=Ovation(room.name(dare.person), dare.text, cheers))
    return room
