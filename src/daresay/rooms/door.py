"""Devices coming in: straight away, when somebody inside agrees, or because nobody is there to ask."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.text_input import LONGEST_NAME, player_names, same_name
from daresay.rooms import seating
from daresay.rooms.permissions import may_answer
from daresay.rooms.record import Device, Knock
from daresay.rooms.state import RoomState

_MOST_KNOCKS = 12


def arrive(
    room: RoomState, token_digest: str, browser: str, names: Sequence[str], *, returning: bool, watching: bool
) -> RoomState:
    """A new device comes in, or knocks where somebody must agree first. With no names it is a TV."""
    record = room.record
    if len(names) > room.rules.most_people:
        raise seating.full(room)
    device = Device(record.next_device, (token_digest,))
    knock = Knock(device, browser, player_names(names), returning, watching, knows_pin=False)
    others = tuple(other for other in record.knocks if not _same_caller(other, knock))
    room = room.with_record(next_device=device.id + 1, knocks=others)
    if not room.rules.policy.watchable:
        # Whatever the name, a stranger gets the same answer: the door must not say who is inside.
        if len(names) != 1 or watching or not (returning or len(record.seats) < room.rules.seats[-1]):
            raise Refused("private", say("This is a private room, and it has no place for anyone else."))
        if not returning and record.person_called(knock.names[0]) is not None:
            knock = replace(knock, names=(f"{knock.names[0][: LONGEST_NAME - 2]} 2",))
    elif returning and names:
        for name in knock.names:
            seating.called(room, name)  # refuses a name that has no seat
    else:
        seated = _enter(room, knock)  # refuses now what the host could not agree to later
        if not names or record.door_open or (room.match is None and not room.rules.policy.open_door):
            return seated
    return room.with_record(
        knocks=(*(each for each in others if not _same_caller(each, knock)), knock)[-_MOST_KNOCKS:]
    )


def _same_caller(one: Knock, other: Knock) -> bool:
    return one.browser == other.browser or any(same_name(a, b) for a in one.names for b in other.names)


def let_in(room: RoomState, device: int) -> RoomState:
    knock = room.record.knock_of(device)
    assert knock
    room = _enter(turn_away(room, device), knock)
    if not room.rules.policy.watchable and not knock.returning:
        room = room.with_record(knocks=())
    return room


def turn_away(room: RoomState, device: int) -> RoomState:
    return room.with_record(knocks=tuple(knock for knock in room.record.knocks if knock.device.id != device))


def needs_nobody(room: RoomState, knock: Knock) -> bool:
    """Whether a knock is enough by itself, once nobody inside has been there for the host's wait."""
    seated = all(room.record.person_called(name) is not None for name in knock.names)
    return knock.returning and seated and (knock.knows_pin or not room.rules.policy.locks)


def let_back_in(room: RoomState, knock: Knock) -> RoomState:
    """Give a returning player's new device everyone who played on the lost one."""
    people = room.record.people
    lost = {people[seating.called(room, name)].device for name in knock.names}
    names = tuple(person.name for person in people if person.device in lost)
    return _enter(turn_away(room, knock.device.id), replace(knock, names=names))


def make_space(room: RoomState, most: int, here: Collection[int]) -> RoomState:
    """Forget as many watchers who have gone as it takes to fit one more device, the earliest first."""
    devices = room.record.devices
    gone = [device for device in devices if device.id not in here and not may_answer(room, device.id)]
    excess = max(0, len(devices) + 1 - most)
    if excess > len(gone):
        raise Refused("full", say("This room already has {most} devices, which is its limit.", most=most))
    return room.with_record(devices=tuple(device for device in devices if device not in gone[:excess]))


def _enter(room: RoomState, knock: Knock) -> RoomState:
    room = room.with_record(devices=(*room.record.devices, knock.device))
    for name in knock.names:
        if knock.returning:
            room = seating.move(room, seating.called(room, name), knock.device.id)
        else:
            room = seating.add_player(room, knock.device.id, name, watching=knock.watching)
    return room
