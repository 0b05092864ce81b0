"""A device's place in the room: who else is there, and what it may do about the seats and the door."""

from msgspec import Raw, Struct
from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES
from daresay.core.labels import Blank, Group, Label
from daresay.core.language import Language
from daresay.core.message import Message, say
from daresay.core.people import seat_names
from daresay.rooms import actions
from daresay.rooms.permissions import Presence, is_host, keeps_door, may_hand_over
from daresay.rooms.state import RoomState
from daresay.rooms.views.encoding import encode
from daresay.rooms.views.offers import Offer, offer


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
    seats: list[SeatView]
    mine: list[int]
    speaker: bool  # whether this is the one device that makes the noise
    tools: list[Raw]


class RoomMenu:
    """It changes far less often than the game does, so a room keeps it from move to move."""

    __slots__ = ("_encoded", "_view", "actions", "is_host", "offers", "people", "presence", "you")

    def __init__(self, room: RoomState, presence: Presence, device: int) -> None:
        self.presence = presence
        self.people = room.record.people_on(device)
        self.you = room.record.people[self.people[0]].seat if len(self.people) == 1 else None
        self.is_host = is_host(room, device)
        self.offers = _offers(room, presence, device)
        self.actions = [each for each in self.offers if not each.aside]
        self._view = _view(room, presence, device)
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
        self._menus = {
            device.id: RoomMenu(room, presence, device.id)
            for device in room.record.devices
            if device.id in presence.online
        }

    def of(self, device: int) -> RoomMenu | None:
        """None for a device at the door."""
        return self._menus.get(device)


def _view(room: RoomState, presence: Presence, device: int) -> RoomView:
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
        seats=seats,
        mine=record.seats_of(record.people_on(device)),
        speaker=device == _speaker(room, presence),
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


def _offers(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    offers = []
    keeper = keeps_door(room, presence, device)
    if len(room.record.seats_taken) in room.rules.seats:
        if room.match is None and keeper:
            offers.append(offer(actions.Start(), Label(say("Start the game"), tone="main")))
        elif room.over and (room.record.people_on(device) or keeper):
            offers.append(offer(actions.Rematch(), Label(_again(room), tone="main", group=Group.MAIN)))
    if keeper:
        offers += _door(room, presence, device)
    if room.rules.policy.hosted:
        offers += _seats(room, device) + _hosting(room, presence, device)
    if room.rules.policy.scrubbed:
        offers.append(_erasing(room))
    return offers


def _again(room: RoomState) -> Message:
    return (
        say("Same as last time")
        if room.match and room.rules.remembered(room.match.state)
        else say("Play again")
    )


def _door(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    offers = []
    for knock in room.record.knocks:
        names, guest = knock.names, knock.device.id
        if knock.returning and not all(may_hand_over(room, presence, device, name) for name in names):
            continue
        text = (
            say("Move {names} to a new device", names=names)
            if knock.returning
            else say("Let {names} join", names=names)
        )
        # A lobby cannot go on until its missing player is in; a game under way can.
        aside = room.match is not None or knock.returning
        offers.append(offer(actions.LetIn(guest), Label(text, tone="good", group=Group.ASK), aside=aside))
        offers.append(
            offer(actions.TurnAway(guest), Label(say("Turn {names} away", names=names), group=Group.ASK))
        )
    return offers


def _seats(room: RoomState, device: int) -> list[Offer]:
    offers = []
    alone = len(room.record.people_on(device)) == 1
    for person in room.record.present:
        name, own = person.name, person.device == device
        if own and person.seat is not None:
            text = say("Change your pawn") if alone else say("Change {name}’s pawn", name=name)
            offers.append(offer(actions.Restyle(name), Label(text, group=Group.STYLE, about=name)))
        if room.rules.marking and (device == room.record.host or (own and not room.match)):
            text = say("Say what suits you") if own and alone else say("Say what suits {name}", name=name)
            offers.append(offer(actions.Mark(name), Label(text, group=Group.MARK, about=name)))
        if own and alone:
            text, warning = say("Leave the game"), say("Leave this game?")
        else:
            text, warning = say("Remove {name}", name=name), say("Remove {name} from the game?", name=name)
        if own or device == room.record.host:
            offers.append(
                offer(
                    actions.RemovePlayer(name), Label(text, warning=warning, group=Group.REMOVE, about=name)
                )
            )
    return offers


def _hosting(room: RoomState, presence: Presence, device: int) -> list[Offer]:
    if device == room.record.host:
        blank = Blank("name", say("Name of a player on this screen"), "text")
        offers = [offer(actions.AddPlayer(), Label(say("Add a player"), group=Group.ADD, blanks=(blank,)))]
        if room.match is None:
            offers.append(offer(actions.SetOptions(), Label(say("Change the options"), group=Group.OPTIONS)))
        return offers
    if not keeps_door(room, presence, device):
        return []
    if presence.host_missing:
        return [offer(actions.TakeHost(), Label(say("The host is away. Take over"), group=Group.ASK))]
    return [offer(actions.TakeHost(), Label(say("Host from this phone"), group=Group.AWAY))]


def _erasing(room: RoomState) -> Offer:
    if room.match is None:
        return offer(actions.Erase(), Label(say("Stop"), say("and erase this room"), group=Group.STOP))
    warning = say("Erase this game for both of you? Its names, penalty and history cannot be brought back.")
    group = Group.MAIN if room.over else Group.USUAL
    return offer(actions.Erase(), Label(say("Erase this game"), warning=warning, group=group))
