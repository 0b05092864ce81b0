"""What a room does by itself, when those who would have to tap are not there."""

from collections.abc import Collection, Sequence

from daresay.core.actions import Action
from daresay.rooms import door
from daresay.rooms.record import Knock
from daresay.rooms.state import RoomState


def knock_to_admit(room: RoomState, waiting: Collection[int]) -> Knock | None:
    """Of the devices that are `waiting` at a deserted room's door, the first that needs nobody's yes."""
    knocks = (knock for knock in room.record.knocks if knock.device.id in waiting)
    return next((knock for knock in knocks if door.needs_nobody(room, knock)), None)


def way_on(room: RoomState, awaited: Sequence[int], online: Collection[int]) -> Action | None:
    """The action that goes on without the awaited, if all of them are away and some other player is not."""
    action = room.rules.unattended(room.match.state) if room.match else None
    if action is None:
        return None
    here = {number for number, person in enumerate(room.record.people) if person.device in online}
    return action if here and here.isdisjoint(awaited) else None
