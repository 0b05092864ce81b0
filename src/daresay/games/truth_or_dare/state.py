"""A game of Truth or Dare at one moment. These types are stored: see docs/architecture.md."""

from typing import Literal

from msgspec import Struct

from daresay.core.ballots import Balloting
from daresay.core.cards import Card
from daresay.core.company import Company
from daresay.core.rules import GameState
from daresay.games.truth_or_dare.options import Options

SEATS = range(2, 41)
POINTS = {"truth": 1, "dare": 2}


class Player(Struct, frozen=True, array_like=True, gc=False):
    score: int
    dares: int  # done
    sitting_out: bool


class Choosing(Struct, frozen=True, tag="choosing"):
    pass


class Performing(Struct, frozen=True, tag="performing"):
    kind: Literal["truth", "dare"]
    card: Card | None  # None if no card suits them
    other: int
    timing: bool  # its clock is running


class Polling(Balloting, frozen=True, tag="polling"):
    """A round for the whole table. A ballot is a seat, or 0 or 1."""

    mixed_up: tuple[int, ...]  # whose ballots come from a save that did not say which was whose


class Showing(Struct, frozen=True, tag="showing"):
    """The totals, if there were enough secret answers. Those with no phone show their hands."""

    card: Card
    totals: dict[int, int]


class Pausing(Struct, frozen=True, tag="pausing"):
    """Fewer than two are playing."""


class Over(Struct, frozen=True, tag="over"):
    places: dict[int, int]  # of each person who was there at the end
    called_off: bool


Phase = Choosing | Performing | Polling | Showing | Pausing | Over


class State(GameState, frozen=True, gc=False):
    """It goes by people's numbers. Screens go by seats."""

    options: Options
    players: tuple[Player, ...]  # one for each person
    mover: int | None  # whom the spinner last picked
    been: tuple[int, ...]  # those who have had their turn this time round
    laps: int  # times round that are complete
    rounds: int  # finished so far
    last_lap: bool  # the host has called it
    phase: Phase

    @property
    def at_the_table(self) -> list[int]:
        """Those who have not left, or had not at the end."""
        if isinstance(self.phase, Over):
            return list(self.phase.places)
        return [number for number, person in enumerate(self.people) if person.present]

    @property
    def playing(self) -> list[int]:
        return [person for person in self.at_the_table if not self.players[person].sitting_out]

    @property
    def voters(self) -> list[int]:
        return [person for person in self.playing if self.people[person].plays_on == "phone"]

    @property
    def is_last_lap(self) -> bool:
        return self.last_lap or self.laps + 1 == self.options.turns

    def seat(self, person: int) -> int:
        seat = self.people[person].seat
        assert seat is not None
        return seat

    def at(self, seat: int) -> int:
        return next(number for number, person in enumerate(self.people) if person.seat == seat)

    def company(self, performer: int | None) -> Company:
        """Those who take part in someone's card or, for None, in the whole table's."""
        return Company(self.people, performer, [other for other in self.playing if other != performer])
