"""A device's place in the room: who else is there, and what it may do about them."""

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES
from daresay.core.language import Language
from daresay.core.message import Message, say
from daresay.core.people import seat_names
from daresay.rooms.permissions import Presence, is_host, keeps_door
from daresay.rooms.state import RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.room_offers import room_offers


class SeatView(Struct):
    name: str
    colour: str
    pawn: str
    wins: int
    here: bool
    left: bool
    host: bool
    child: bool
    reads: bool


class RoomView(Struct):
    code: str
    game: str
    discreet: bool
    locks: bool
    has_pin: bool
    options: object | None  # for the host to change, in the lobby
    summary: list[Message]
    seats: Raw
    mine: list[int]
    speaker: bool  # whether this is the one device that makes the noise
    tools: list[Raw]


class RoomMenu:
    """It changes far less often than the game does, so a room keeps it from move to move."""

    __slots__ = (
        "_encoded",
        "_view",
        "actions",
        "is_host",
        "keeps_door",
        "offers",
        "people",
        "presence",
        "you",
    )

    def __init__(
        self, room: RoomState, presence: Presence, device: int, shared: RoomView, speaker: int | None
    ) -> None:
        self.presence = presence
        self.people = room.record.people_on(device)
        self.you = room.record.people[self.people[0]].seat if len(self.people) == 1 else None
        self.is_host = is_host(room, device)
        self.keeps_door = keeps_door(room, presence, device)
        self.offers = room_offers(room, presence, device)
        self.actions = [each for each in self.offers if not each.aside]
        self._view = replace(shared, mine=room.record.seats_of(self.people), speaker=device == speaker)
        self._encoded: dict[Language, Raw] = {}

    def encoded(self, language: Language) -> Raw:
        if language not in self._encoded:
            tools = [each.button(language) for each in self.offers if each.aside]
            self._encoded[language] = encode(replace(self._view, tools=tools), language)
        return self._encoded[language]


class RoomMenus:
    """Each device's menu, for as long as the same people are in the room and connected."""

    def __init__(self, room: RoomState, presence: Presence) -> None:
        self.presence = presence
        shared, speaker = _view(room, presence), _speaker(room, presence)
        self._menus = {
            device.id: RoomMenu(room, presence, device.id, shared, speaker)
            for device in room.record.devices
            if device.id in presence.online
        }

    def of(self, device: int) -> RoomMenu | None:
        """None for a device at the door."""
        return self._menus.get(device)


def _view(room: RoomState, presence: Presence) -> RoomView:
    """What every device is told alike."""
    record, policy = room.record, room.rules.policy
    seats = []
    for number, (seat, name, wins) in enumerate(
        zip(record.seats, seat_names(record.roster), room.wins, strict=True)
    ):
        people = [person for person in record.people if person.seat == number]
        devices = {person.device for person in people}
        here, host = not presence.online.isdisjoint(devices), policy.hosted and record.host in devices
        seats.append(
            SeatView(
                name,
                seat.colour,
                seat.pawn,
                wins,
                here,
                devices == {None},
                host,
                people[0].child,
                people[0].reads,
            )
        )
    return RoomView(
        code=record.code,
        game=room.rules.name,
        discreet=policy.discreet,
        locks=policy.locks,
        has_pin=record.pin is not None,
        options=record.options if policy.hosted and not room.match else None,
        summary=_summary(room),
        seats=Raw(msgspec.json.encode(seats)),
        mine=[],
        speaker=False,
        tools=[],
    )


def _summary(room: RoomState) -> list[Message]:
    summary = room.rules.describe(room.record.options)
    if not room.match and (borrowed := room.packs.borrowed(room.rules.selection(room.record.options))):
        summary.append(say("Built-in {kinds}", kinds=tuple(KIND_NAMES[kind] for kind in borrowed)))
    return summary


def _speaker(room: RoomState, presence: Presence) -> int | None:
    record = room.record
    awake = [device.id for device in record.devices if device.id in presence.online]
    return min(
        awake, key=lambda device: (bool(record.people_on(device)), device != record.host), default=None
    )
