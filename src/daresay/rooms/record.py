"""Who is in a room. These types are stored: see docs/architecture.md."""

from collections.abc import Iterable
from typing import Any, Generic

from msgspec import Struct

from daresay.core.awards import Award
from daresay.core.chance import GuestCard
from daresay.core.people import DeviceKind, People, Person
from daresay.core.rules import O
from daresay.core.text_input import same_name
from daresay.library.lending import Loan


class Device(Struct, frozen=True):
    id: int
    kind: DeviceKind
    token_digests: tuple[str, ...]  # the first, and one for each of its latest unlockings
    elsewhere: bool  # it came from the internet, and so is never in charge of anything


def kind_for(people: int) -> DeviceKind:
    """What a device is that comes in with this many."""
    return "shared" if people > 1 else "phone" if people else "tv"


class Pawn(Struct, frozen=True):
    colour: str
    shape: str


class Member(Struct, frozen=True):
    """A person, for as long as the room lasts. Their place in the list is their number in every game."""

    name: str
    device: int | None  # None once they have left
    seat: int | None  # in the present game; it is kept for them if they leave
    benched: bool  # they are back, but in the audience
    watching: bool  # by choice, and not for want of a seat
    pawn: Pawn
    team: Pawn | None  # a team is known by its pawn
    child: bool
    reads: bool
    topics: tuple[str, ...]  # privately ruled out
    topics_set_on: int | None  # the phone that may show them
    rung: int | None
    wins: int  # in the night's earlier games
    points: int  # the same

    @property
    def plays_at(self) -> int | None:
        return None if self.benched or self.device is None else self.seat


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


class WrongGuesses(Struct, frozen=True):
    """At the PIN, since the last right one."""

    device: int | None  # outsiders share one count, so that they cannot lock out those who are inside
    count: int
    at: int  # the latest, in seconds since 1970


class Deal(Struct, frozen=True):
    """What fixes the luck of the game under way."""

    seed: str
    number: int  # of the games in this room, from 0


class Ovation(Struct, frozen=True):
    name: str
    text: str
    cheers: int


class SetUp(Struct, frozen=True):
    """How a party last had a game, for when it comes back to it."""

    options: dict[str, Any]
    decks: tuple[str, ...]


class NextSetUp(SetUp, frozen=True):
    """A couple's next evening, with the names of the decks that it gains and loses."""

    added: tuple[str, ...]
    dropped: tuple[str | None, ...]  # None for one that has been deleted


class RoomRecord(Struct, Generic[O], frozen=True):
    code: str
    browser: str  # the one that made the room, whose unseen cards come first
    pin: str | None  # hashed
    pin_is_news_to: tuple[int, ...]  # the people who have yet to read that it was replaced
    wrong_guesses: tuple[WrongGuesses, ...]

    host: int  # the device that made the room, or took it over; it may have gone
    devices: tuple[Device, ...]
    next_device: int
    people: tuple[Member, ...]
    knocks: tuple[Knock, ...]
    door_closed: bool
    code_hidden: bool

    options: O
    decks: tuple[Loan, ...]
    lost_a_deck: bool  # one was deleted, or stopped being shared, since they were chosen
    deal: Deal | None  # of the latest game
    in_lobby: bool
    lobby_used: int  # when a tap last led to the lobby or changed it, in milliseconds since 1970; or 0
    ends_at: int | None  # when the table wants to have finished, in milliseconds since 1970

    set_ups: dict[str, SetUp]  # of the other games
    played: tuple[str, ...]  # the games that it knows by now
    thrown: tuple[str, ...]  # out, in earlier games
    guest_cards: tuple[GuestCard, ...]
    most_cheered: Ovation | None  # in the night's earlier games
    awards: tuple[Award, ...]  # of those games
    night_over: bool

    # Of a game that goes from evening to evening:
    struck: tuple[str, ...]  # out, and kept here so that they go when it is erased
    next_set_up: NextSetUp | None  # if it is to differ from that of the evening which has ended
    asked_again: tuple[int, ...]  # the people who want the next to begin

    @property
    def present(self) -> dict[int, Member]:
        return {number: person for number, person in enumerate(self.people) if person.device is not None}

    @property
    def seats_taken(self) -> list[int]:
        return sorted({person.plays_at for person in self.people if person.plays_at is not None})

    @property
    def seat_count(self) -> int:
        """With the seats of those who have left."""
        return max((person.seat + 1 for person in self.people if person.seat is not None), default=0)

    @property
    def roster(self) -> People:
        """The people as a game is handed them."""
        kinds: dict[int | None, DeviceKind] = {device.id: device.kind for device in self.devices}
        return tuple(
            Person(
                name=person.name,
                seat=None if person.benched else person.seat,
                device=person.device,
                plays_on=kinds.get(person.device, "phone"),
                would_rather_watch=person.watching,
                child=person.child,
                reads=person.reads,
                topics=person.topics,
                rung=person.rung,
            )
            for person in self.people
        )

    def at(self, seat: int) -> list[Member]:
        """A seat's people or, if they have all left, those who had it."""
        ever = [person for person in self.people if person.seat == seat]
        return [person for person in ever if person.plays_at == seat] or ever

    def people_on(self, device: int) -> tuple[int, ...]:
        return tuple([number for number, person in enumerate(self.people) if person.device == device])

    def seats_of(self, people: Iterable[int]) -> list[int]:
        seats = dict.fromkeys(self.people[person].plays_at for person in people)
        return [seat for seat in seats if seat is not None]

    def ever_called(self, name: str) -> int | None:
        # From the end, since a room of format 2 may list someone again who came back.
        numbers = reversed(range(len(self.people)))
        return next((number for number in numbers if same_name(self.people[number].name, name)), None)

    def person_called(self, name: str) -> int | None:
        """Of those who have not left."""
        number = self.ever_called(name)
        return None if number is None or self.people[number].device is None else number

    def kind_of(self, device: int) -> DeviceKind | None:
        """None for one that is not inside."""
        return next((inside.kind for inside in self.devices if inside.id == device), None)

    def has(self, device: int) -> bool:
        return self.kind_of(device) is not None

    def is_elsewhere(self, device: int | None) -> bool:
        known = (*self.devices, *(knock.device for knock in self.knocks))
        return any(each.elsewhere for each in known if each.id == device)

    def knock_of(self, device: int) -> Knock | None:
        return next((knock for knock in self.knocks if knock.device.id == device), None)

    def expects(self, device: int) -> bool:
        """Whether a device is inside, or at the door."""
        return self.has(device) or self.knock_of(device) is not None

    def device_with(self, token_digest: str) -> int | None:
        known = (*self.devices, *(knock.device for knock in self.knocks))
        return next((device.id for device in known if token_digest in device.token_digests), None)


def new_record(
    code: str, browser: str, pin: str | None, host: Device, options: O, decks: tuple[Loan, ...]
) -> RoomRecord[O]:
    return RoomRecord(
        code=code,
        browser=browser,
        pin=pin,
        pin_is_news_to=(),
        wrong_guesses=(),
        host=host.id,
        devices=(host,),
        next_device=host.id + 1,
        people=(),
        knocks=(),
        door_closed=False,
        code_hidden=False,
        options=options,
        decks=decks,
        lost_a_deck=False,
        deal=None,
        in_lobby=True,
        lobby_used=0,
        ends_at=None,
        set_ups={},
        played=(),
        thrown=(),
        guest_cards=(),
        most_cheered=None,
        awards=(),
        night_over=False,
        struck=(),
        next_set_up=None,
        asked_again=(),
    )
