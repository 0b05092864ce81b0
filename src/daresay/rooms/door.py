"""Devices coming in: straight away, when somebody inside agrees, or because nobody is there to ask."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.text_input import LONGEST_NAME, player_names, same_name
from daresay.rooms import people
from daresay.rooms.permissions import answerers
from daresay.rooms.record import Device, Knock, kind_for
from daresay.rooms.state import RoomState

_MOST_KNOCKS = 12


def arrive(
    room: RoomState,
    token_digest: str,
    browser: str,
    names: Sequence[str],
    *,
    returning: bool,
    watching: bool,
    elsewhere: bool = False,
) -> RoomState:
    """A new device comes in, or knocks where somebody must agree first. With no names it is a TV."""
    record = room.record
    if len(names) > room.rules.most_people:
        raise people.full(room)
    if elsewhere and not names:
        raise Refused("not_yours", say("A screen elsewhere cannot be the TV. Join with your name."))
    if room.rules.policy.watchable and all(
        record.ever_called(name) not in (None, *record.present) for name in names
    ):
        returning = False  # they left, and so they join again
    device = Device(record.next_device, kind_for(len(names)), (token_digest,), elsewhere)
    knock = Knock(device, browser, player_names(names), returning, watching, knows_pin=False)
    others = tuple(other for other in record.knocks if not _same_caller(other, knock))
    room = room.with_record(next_device=device.id + 1, knocks=others)
    if not room.rules.policy.watchable:
        # Whatever the name, a stranger gets the same answer: the door must not say who is inside.
        if len(names) != 1 or watching or not (returning or record.seat_count < room.rules.seats[-1]):
            raise Refused("private", say("This is a private room, and it has no place for anyone else."))
        if not returning and record.person_called(knock.names[0]) is not None:
            knock = replace(knock, names=(f"{knock.names[0][: LONGEST_NAME - 2]} 2",))
    elif returning and names:
        for name in knock.names:
            room.called(name)  # refuses a name that has no seat
    else:
        if names and watching and not room.rules.has_audience:
            why = say("{game} has no audience. Join as a player.", game=room.rules.title)
            raise Refused("no_audience", why)
        if namesake := next((name for name in knock.names if record.person_called(name) is not None), None):
            why = say(
                "There is already a player called {name}. If that is you, ask for your seat back. "
                "If not, pick another name.",
                name=namesake,
            )
            raise Refused("name_taken", why)
        seated = _enter(room, knock)  # refuses now what the host could not agree to later
        is_open = not record.door_closed and (room.match is None or room.over or room.rules.policy.open_door)
        if elsewhere:
            # Whoever had the name before may have been removed, and their score and limits go with it.
            if is_open and all(record.ever_called(name) is None for name in knock.names):
                return seated
        elif not names or is_open or not answerers(record):
            return seated
    return room.with_record(
        knocks=(*(each for each in others if not _same_caller(each, knock)), knock)[-_MOST_KNOCKS:]
    )


def _same_caller(one: Knock, other: Knock) -> bool:
    return one.browser == other.browser or any(same_name(a, b) for a in one.names for b in other.names)


def let_in(room: RoomState, device: int, online: Collection[int] = ()) -> RoomState:
    knock = room.record.knock_of(device)
    assert knock
    if knock.returning:
        for name in knock.names:
            room = people.come_back(room, room.called(name))
        names = moving(room, knock, online)
        knock = replace(knock, names=names, device=replace(knock.device, kind=kind_for(len(names))))
    room = _enter(turn_away(room, device), knock)
    if not room.rules.policy.watchable and not knock.returning:
        room = room.with_record(knocks=())
    return room


def moving(room: RoomState, knock: Knock, online: Collection[int]) -> tuple[str, ...]:
    """Those whom a returning device asks for and, if their old one is lost, everyone else who was on it."""
    named, present = set(map(room.called, knock.names)), room.record.present
    lost = {present[person].device for person in named}.difference(online)
    return tuple(
        person.name for number, person in present.items() if number in named or person.device in lost
    )


def turn_away(room: RoomState, device: int) -> RoomState:
    return room.with_record(knocks=tuple(knock for knock in room.record.knocks if knock.device.id != device))


def needs_nobody(room: RoomState, knock: Knock) -> bool:
    """Whether a knock is enough by itself, once nobody at home has been there for the host's wait."""
    record = room.record
    if knock.device.elsewhere or not knock.returning:
        return False
    # A guest elsewhere may be playing still, though nobody is at home.
    seated = all(
        person is not None and not record.is_elsewhere(record.people[person].device)
        for person in map(record.person_called, knock.names)
    )
    return seated and (knock.knows_pin or not room.rules.policy.locks)


def readmit(room: RoomState, waiting: Collection[int]) -> RoomState:
    """Of the devices `waiting` at a deserted room's door, let in the first that needs nobody's yes."""
    for knock in room.record.knocks:
        if knock.device.id in waiting and needs_nobody(room, knock):
            return let_in(room, knock.device.id)
    return room


def make_space(room: RoomState, most: int, here: Collection[int]) -> RoomState:
    """Forget as many watchers who have gone as it takes to fit one more device, the earliest first."""
    devices = room.record.devices
    kept = {*here, room.record.host, *(person.device for person in room.record.people)}
    gone = [device for device in devices if device.id not in kept]
    excess = max(0, len(devices) + 1 - most)
    if excess > len(gone):
        raise Refused("full", say("This room already has {most} devices, which is its limit.", most=most))
    return room.with_record(devices=tuple(device for device in devices if device not in gone[:excess]))


def _enter(room: RoomState, knock: Knock) -> RoomState:
    room = room.with_record(devices=(*room.record.devices, knock.device))
    for name in knock.names:
        if knock.returning:
            room = people.move(room, room.called(name), knock.device.id)
        else:
            room = people.join(room, knock.device.id, name, watching=knock.watching)
    return room
