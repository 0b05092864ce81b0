"""A game of Truth or Dare at one moment. These types are stored: see docs/architecture.md."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.people import Person
from daresay.games.truth_or_dare.options import Options

SEATS = range(2, 41)
POINTS = {"truth": 1, "dare": 2}
FEWEST_BALLOTS = 3
"""With fewer, the totals would tell who answered what."""

Status = Literal["playing", "sitting_out", "left"]


class Player(Struct, frozen=True, array_like=True, gc=False):
    person: Person
    score: int
    dares: int  # done
    status: Status


class Choosing(Struct, frozen=True, tag="choosing"):
    pass


class Performing(Struct, frozen=True, tag="performing"):
    kind: Literal["truth", "dare"]
    card: Card | None  # None if no card suits them
    other: int
    timing: bool  # its clock is running


class Polling(Struct, frozen=True, tag="polling"):
    """A round for the whole table. Only totals are kept, so nothing can ever tell who answered what."""

    card: Card
    voters: tuple[int, ...]  # fixed when it opens
    waiting: tuple[int, ...]
    totals: dict[int, int]  # by choice: a seat, or 0 and 1


class Showing(Struct, frozen=True, tag="showing"):
    """The totals, if there were enough secret answers. Those with no phone show their hands."""

    card: Card
    totals: dict[int, int]


class Pausing(Struct, frozen=True, tag="pausing"):
    """Fewer than two are playing."""


class Over(Struct, frozen=True, tag="over"):
    pass


Phase = Choosing | Performing | Polling | Showing | Pausing | Over


class State(Struct, frozen=True, gc=False):
    options: Options
    players: tuple[Player, ...]
    mover: int | None  # whom the spinner last picked
    been: tuple[int, ...]  # those who have had their turn this time round
    laps: int  # times round that are complete
    rounds: int  # finished so far
    last_lap: bool  # the host has called it
    phase: Phase

    @property
    def playing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.status == "playing"]

    @property
    def is_last_lap(self) -> bool:
        return self.last_lap or self.laps + 1 == self.options.turns

    def name(self, seat: int | None) -> str:
        assert seat is not None
        return self.players[seat].person.name

    def others(self, seat: int | None) -> dict[int, Person]:
        """Who is playing, but for this seat."""
        return {other: self.players[other].person for other in self.playing if other != seat}
