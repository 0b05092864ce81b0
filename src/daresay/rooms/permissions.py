"""Who has a say over whom."""

from msgspec import Struct

from daresay.rooms.state import RoomState


class Presence(Struct, frozen=True):
    online: frozenset[int]  # devices
    host_missing: bool  # for longer than the host's wait


def is_host(room: RoomState, device: int) -> bool:
    return device == room.record.host and room.rules.policy.hosted


def may_answer(room: RoomState, device: int) -> bool:
    """Whether a device could be asked to let someone in. One that only watches cannot."""
    return device == room.record.host or bool(room.record.people_on(device))


def keeps_door(room: RoomState, presence: Presence, device: int) -> bool:
    """Whether a device starts the game and lets others in. With no host to do it, every player does."""
    record = room.record
    if device == record.host or not room.rules.policy.hosted or presence.host_missing:
        return may_answer(room, device)
    # A TV is out of reach, so when it is the host the first player who is there stands beside it.
    phones = [person.device for person in record.people if person.device in presence.online]
    return not record.people_on(record.host) and phones[:1] == [device]


def may_stand_in_for(room: RoomState, presence: Presence, person: int) -> bool:
    """Only for someone who is away, since the host then sees their secrets."""
    return room.record.people[person].device not in presence.online


def played_from(room: RoomState, presence: Presence, device: int) -> tuple[int, ...]:
    """A device's own people and, if it is the host's, those that it is playing for."""
    own = room.record.people_on(device)
    if not room.decision.standing_in or not is_host(room, device):
        return own
    return own + tuple(who for who in room.decision.standing_in if may_stand_in_for(room, presence, who))


def may_hand_over(room: RoomState, presence: Presence, device: int, name: str) -> bool:
    """Whether a keeper of the door may give this person's seat to a new device."""
    person = room.record.person_called(name)
    if person is None:
        return False
    # Among equals, nobody gives away the seat of someone who is there to answer for it.
    holder = room.record.people[person].device
    return room.rules.policy.hosted or holder == device or holder not in presence.online
