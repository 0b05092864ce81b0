"""A device's place in the room: who else is there, and what it may do about them."""

from collections.abc import Callable

from msgspec import Raw, Struct
from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES
from daresay.core.language import Language
from daresay.core.message import Message, say
from daresay.rooms.permissions import Presence, is_host, keeps_door
from daresay.rooms.record import seat_titles
from daresay.rooms.state import RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.offers import Button, Offer
from daresay.rooms.views.room_offers import room_offers


class PersonView(Struct):
    name: str
    here: bool
    host: bool
    child: bool
    reads: bool


class SeatView(Struct, omit_defaults=True):
    name: str | Message
    colour: str
    pawn: str
    wins: int
    here: bool
    left: bool
    host: bool
    child: bool
    reads: bool
    members: list[PersonView] | None = None  # of a team


class RoomView(Struct, omit_defaults=True):
    code: str
    game: str
    discreet: bool
    locks: bool
    has_pin: bool
    options: object | None  # for the host to change, in the lobby
    summary: list[Message]
    seats: list[SeatView] | Raw
    mine: list[int]
    speaker: bool  # whether this is the one device that makes the noise
    tools: list[Button]
    you: str | None = None  # the name of this device's one person
    tv: bool = False  # whether one is connected
    is_tv: bool = False
    audience: list[PersonView] | None = None
    ends_at: int | None = None


class RoomMenu:
    """It changes far less often than the game does, so a room keeps it from move to move."""

    __slots__ = (
        "_device",
        "_encoded",
        "_own",
        "_shared",
        "actions",
        "is_host",
        "keeps_door",
        "people",
        "presence",
        "you",
    )

    def __init__(
        self,
        room: RoomState,
        presence: Presence,
        device: int,
        shared: Callable[[Language], RoomView],
        speaker: int | None,
    ) -> None:
        self.presence = presence
        self.people = room.record.people_on(device)
        self.you = self.people[0] if len(self.people) == 1 else None
        self.is_host = is_host(room, device)
        self.keeps_door = keeps_door(room, presence, device)
        self._device = device
        self.actions = [each for each in self.offers(room) if not each.aside]
        self._shared = shared
        self._own = {
            "mine": room.record.seats_of(self.people),
            "speaker": device == speaker,
            "you": None if self.you is None else room.name(self.you),
            "is_tv": not self.people,
        }
        self._encoded: dict[Language, Raw] = {}

    def offers(self, room: RoomState) -> list[Offer]:
        """Made afresh: most are seldom tapped, and keeping them adds to every idle table's memory."""
        return room_offers(room, self.presence, self._device)

    def encoded(self, room: RoomState, language: Language) -> Raw:
        if language not in self._encoded:
            tools = [each.on_the_wire for each in self.offers(room) if each.aside]
            self._encoded[language] = encode(
                replace(self._shared(language), tools=tools, **self._own), language
            )
        return self._encoded[language]


class RoomMenus:
    """Each device's menu, for as long as the same people are in the room and connected."""

    def __init__(self, room: RoomState, presence: Presence) -> None:
        self.presence = presence
        online = [device.id for device in room.record.devices if device.id in presence.online]
        tvs = [device for device in online if not room.record.people_on(device)]
        self.stages = tvs or online
        speaker = min(self.stages, key=lambda device: device != room.record.host, default=None)
        view = _view(room, presence, tv=bool(tvs))
        in_words: dict[Language, RoomView] = {}

        def shared(language: Language) -> RoomView:
            if language not in in_words:
                in_words[language] = replace(view, seats=encode(view.seats, language))
            return in_words[language]

        self._menus = {device: RoomMenu(room, presence, device, shared, speaker) for device in online}

    def of(self, device: int) -> RoomMenu | None:
        """None for a device at the door."""
        return self._menus.get(device)


def _view(room: RoomState, presence: Presence, *, tv: bool) -> RoomView:
    """What every device is told alike."""
    record, policy = room.record, room.rules.policy
    at: dict[int | None, list[PersonView]] = {}
    for person in record.present:
        here, host = person.device in presence.online, policy.hosted and person.device == record.host
        at.setdefault(person.seat, []).append(PersonView(person.name, here, host, person.child, person.reads))
    titles, wins, in_teams = seat_titles(room.rules, record), room.wins, room.rules.teams(record.options)
    seats = []
    for number, seat in enumerate(record.seats):
        people = at.get(number, [])
        view = SeatView(
            name=titles[number],
            colour=seat.colour,
            pawn=seat.pawn,
            wins=wins[number],
            here=any(person.here for person in people),
            left=not people,
            host=any(person.host for person in people),
            child=any(person.child for person in people),
            reads=any(person.reads for person in people),
            members=people if in_teams else None,
        )
        seats.append(view)
    return RoomView(
        code=record.code,
        game=room.rules.name,
        discreet=policy.discreet,
        locks=policy.locks,
        has_pin=record.pin is not None,
        options=record.options if policy.hosted and not room.match else None,
        summary=_summary(room),
        seats=seats,
        mine=[],
        speaker=False,
        tools=[],
        tv=tv,
        audience=at.get(None),
        ends_at=record.ends_at,
    )


def _summary(room: RoomState) -> list[Message]:
    summary = room.rules.describe(room.record.options)
    if not room.match and (borrowed := room.packs.borrowed(room.rules.selection(room.record.options))):
        summary.append(say("Built-in {kinds}", kinds=tuple(KIND_NAMES[kind] for kind in borrowed)))
    if not room.match and (mismatch := room.packs.mismatch(room.record.options.language)):
        summary.append(mismatch)
    return summary
