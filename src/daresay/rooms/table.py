"""Who is in a room. These types are stored: see docs/architecture.md."""

from hashlib import sha256
from typing import Generic

from msgspec import Struct

from daresay.core.match import Snapshot
from daresay.core.rules import O, S
from daresay.core.text_input import same_name

COLOURS = (
    "red",
    "sky",
    "gold",
    "green",
    "violet",
    "orange",
    "pink",
    "teal",
    "lime",
    "blue",
    "brown",
    "white",
)
PAWNS = ("star", "moon", "bolt", "heart", "crown", "ghost", "cat", "fish", "flower", "rocket", "gem", "leaf")


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a quick hash will do."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Device(Struct, frozen=True):
    id: int
    token_digest: str


class Seat(Struct, frozen=True):
    name: str
    device: int | None  # None once the player has left the game under way
    colour: str
    pawn: str
    wins: int  # in the evening's earlier games


class Knock(Struct, frozen=True):
    """A device that waits to be let in, and is shown nothing meanwhile."""

    device: Device
    names: tuple[str, ...]
    returning: bool  # it asks for seats that exist


class Deal(Struct, frozen=True):
    """What fixes the luck of the game under way."""

    seed: str
    seen: dict[str, int]


class Table(Struct, Generic[O], frozen=True):
    code: str
    browser: str  # the one that made the room, whose unseen cards come first
    options: O
    decks: tuple[str, ...]  # versions
    host: int
    devices: tuple[Device, ...]
    seats: tuple[Seat, ...]
    knocks: tuple[Knock, ...]
    next_device: int
    deal: Deal | None

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.device is not None)

    def seats_of(self, device: int) -> tuple[int, ...]:
        return tuple([number for number, seat in enumerate(self.seats) if seat.device == device])

    def seat_called(self, name: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.device is not None and same_name(seat.name, name):
                return number
        return None

    def has(self, device: int) -> bool:
        return any(inside.id == device for inside in self.devices)

    def expects(self, device: int) -> bool:
        """Whether a device is inside, or at the door."""
        return self.has(device) or any(knock.device.id == device for knock in self.knocks)

    def device_with(self, token: str) -> int | None:
        wanted = digest(token)
        known = (*self.devices, *(knock.device for knock in self.knocks))
        return next((device.id for device in known if device.token_digest == wanted), None)


class Decision(Struct, frozen=True):
    """What lasts only as long as the thing being decided."""

    since: int  # milliseconds since 1970, for countdowns
    uncovered: dict[int, int]  # device: the seat whose secret it has asked to see
    standing_in: tuple[int, ...]  # seats that the host is playing for
    undo_asked_by: int | None


class Save(Struct, Generic[S], frozen=True):
    """What is written for each move."""

    snapshot: Snapshot[S]
    decision: Decision
    undoable: int  # how many of the snapshots before it an undo can reach
