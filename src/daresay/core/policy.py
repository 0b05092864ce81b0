"""How a game's rooms are run."""

from msgspec import Struct


class Policy(Struct, frozen=True, kw_only=True):
    hosted: bool  # one device has powers over the others
    watchable: bool  # anyone with the code may come in and look
    open_door: bool  # latecomers join a game under way unasked, until the host closes the door
    undo_by_agreement: bool
    locks: bool  # a browser needs the PIN to come back
    scrubbed: bool  # it can be erased, leaving no trace
    discreet: bool  # no names outside the room, and no sound unless it is asked for


OPEN_ROOM = Policy(
    hosted=True,
    watchable=True,
    open_door=False,
    undo_by_agreement=False,
    locks=False,
    scrubbed=False,
    discreet=False,
)
PRIVATE_ROOM = Policy(
    hosted=False,
    watchable=False,
    open_door=False,
    undo_by_agreement=True,
    locks=True,
    scrubbed=True,
    discreet=True,
)
