"""Who has a say over whom."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from daresay.rooms.record import RoomRecord
from daresay.rooms.state import RoomState


class Presence(Struct, frozen=True):
    """Who is there, and so who is in charge. All of these are devices."""

    online: frozenset[int]
    host: int | None  # it has every tool of the host's, as the one that made the room does
    host_missing: bool  # the first in line has been away for the host's wait
    maker_missing: bool
    readers: tuple[int, ...]  # in the order in which they are asked to read what guests have written
    vetters: tuple[int, ...]  # those of them that are not missing


def presence_in(record: RoomRecord[Any], online: Collection[int], missing: Collection[int]) -> Presence:
    """The host's tools go to the maker's own phone, then to adults' as they came, then to others."""
    tvs = [device.id for device in record.devices if device.kind == "tv"]
    line = [d for d in answerers(record) if record.people_on(d) or d not in tvs]
    line.sort(key=lambda device: (device in tvs, device != record.host, is_a_childs(record, device)))
    host = next((device for device in line if device not in missing), next(iter(line), None))
    phones = [device for device in line if device not in tvs]
    readers = [device for device in phones if not is_a_childs(record, device)] or phones
    return Presence(
        online=frozenset(online),
        host=host,
        host_missing=bool(line) and line[0] in missing,
        maker_missing=record.host in missing,
        readers=tuple(readers),
        vetters=tuple(device for device in readers if device not in missing),
    )


def is_a_childs(record: RoomRecord[Any], device: int) -> bool:
    """By whoever came first, so that a child gains nothing by adding a player."""
    return any(record.people[person].child for person in record.people_on(device)[:1])


def is_host(room: RoomState, presence: Presence, device: int) -> bool:
    return room.rules.policy.hosted and device in (room.record.host, presence.host)


def may_unmark_a_child(room: RoomState, presence: Presence, device: int) -> bool:
    """Not on a child's phone that has the host's tools only for want of an adult's."""
    return device == room.record.host or (device == presence.host and not is_a_childs(room.record, device))


def answerers(record: RoomRecord[Any]) -> list[int]:
    """The devices that could be asked to let someone in. One that only watches cannot, nor one elsewhere."""
    holders = {record.host, *(person.device for person in record.people)}
    return [device.id for device in record.devices if device.id in holders and not device.elsewhere]


def keeps_door(room: RoomState, presence: Presence, device: int) -> bool:
    """Whether a device starts the game and lets others in. With no host, every player at home does."""
    if room.rules.policy.hosted and not presence.host_missing:
        return is_host(room, presence, device)
    return device in answerers(room.record)


def may_stand_in_for(room: RoomState, presence: Presence, person: int) -> bool:
    """Only for someone who is away, since the host then sees their secrets."""
    return room.record.people[person].device not in presence.online


def played_from(room: RoomState, presence: Presence, device: int) -> tuple[int, ...]:
    """A device's own people and, if it is the host's phone, those that it is playing for."""
    own = room.record.people_on(device)
    if not room.decision.standing_in or device != presence.host:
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
