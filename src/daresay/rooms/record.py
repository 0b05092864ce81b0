"""Who is in a room. These types are stored: see docs/architecture.md."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Generic

from msgspec import Struct

from daresay.core.chance import GuestCard
from daresay.core.message import Message
from daresay.core.people import Person, seat_names, team_name
from daresay.core.rules import AnyRules, O
from daresay.core.text_input import same_name
from daresay.library.lending import Loan


class Device(Struct, frozen=True):
    id: int
    token_digests: tuple[str, ...]  # the first, and one for each of its latest unlockings


class Member(Struct, frozen=True):
    """A person in the room. Their place in the list is their number in the game."""

    name: str
    device: int | None  # None once they have left the game under way
    seat: int | None  # None in the audience
    watching: bool  # by choice, and not for want of a seat
    child: bool
    reads: bool
    topics: tuple[str, ...]  # privately ruled out


class Seat(Struct, frozen=True):
    colour: str
    pawn: str
    wins: int  # in the evening's earlier games


class Knock(Struct, frozen=True):
    """A device that waits to be let in, and is shown nothing meanwhile."""

    device: Device
    browser: str
    names: tuple[str, ...]
    returning: bool  # it asks for seats that exist
    watching: bool  # it asks to be in the audience
    knows_pin: bool

    def asks_for(self, name: str) -> bool:
        return self.returning and any(same_name(name, wanted) for wanted in self.names)


class Deal(Struct, frozen=True):
    """What fixes the luck of the game under way."""

    seed: str
    number: int  # of the games in this room, from 0


class RoomRecord(Struct, Generic[O], frozen=True):
    code: str
    browser: str  # the one that made the room, whose unseen cards come first
    options: O
    decks: tuple[Loan, ...]
    host: int
    devices: tuple[Device, ...]
    people: tuple[Member, ...]
    seats: tuple[Seat, ...]
    knocks: tuple[Knock, ...]
    next_device: int
    deal: Deal | None  # of the latest game
    in_lobby: bool
    ends_at: int | None  # when the table wants to have finished, in milliseconds since 1970
    pin: str | None  # hashed
    door_open: bool
    guest_cards: tuple[GuestCard, ...]

    @property
    def present(self) -> tuple[Member, ...]:
        return tuple(person for person in self.people if person.device is not None)

    @property
    def seats_taken(self) -> list[int]:
        return sorted({person.seat for person in self.present if person.seat is not None})

    @property
    def roster(self) -> list[Person]:
        """The people as a game knows them."""
        on_device = Counter(person.device for person in self.people)
        return [
            Person(
                person.name,
                person.seat,
                person.child,
                person.reads,
                on_device[person.device] == 1,
                person.topics,
            )
            for person in self.people
        ]

    def people_on(self, device: int) -> tuple[int, ...]:
        return tuple([number for number, person in enumerate(self.people) if person.device == device])

    def seats_of(self, people: Iterable[int]) -> list[int]:
        seats: list[int] = []
        for person in people:
            seat = self.people[person].seat
            if seat is not None and seat not in seats:
                seats.append(seat)
        return seats

    def person_called(self, name: str) -> int | None:
        for number, person in enumerate(self.people):
            if person.device is not None and same_name(person.name, name):
                return number
        return None

    def has(self, device: int) -> bool:
        return any(inside.id == device for inside in self.devices)

    def knock_of(self, device: int) -> Knock | None:
        return next((knock for knock in self.knocks if knock.device.id == device), None)

    def expects(self, device: int) -> bool:
        """Whether a device is inside, or at the door."""
        return self.has(device) or self.knock_of(device) is not None

    def device_with(self, token_digest: str) -> int | None:
        known = (*self.devices, *(knock.device for knock in self.knocks))
        return next((device.id for device in known if token_digest in device.token_digests), None)


def seat_titles(rules: AnyRules, record: RoomRecord[Any]) -> list[str | Message]:
    return [team_name(name) if rules.teams(record.options) else name for name in seat_names(record.roster)]
