"""A game of Dare! at one moment. These types are stored: see docs/architecture.md."""

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.people import Person
from daresay.games.dare.options import Options

SEATS = range(2, 13)


class Record(Struct, frozen=True, array_like=True, gc=False):
    """What a player did, for the awards."""

    right_answers: int
    attempts: int
    activities_kept: int


class Player(Struct, frozen=True, array_like=True, gc=False):
    name: str
    chips: int
    passes: int
    square: int
    activity: Card | None
    left: bool
    record: Record
    rung: int  # how hard their next question is
    other: int  # the person whom their card, or their activity, calls {other}


class Checking(Struct, frozen=True, tag="checking"):
    """An opponent says whether the activity was kept up."""


class Rolling(Struct, frozen=True, tag="rolling"):
    pass


class Forking(Struct, frozen=True, tag="forking"):
    """The player has the chips, and chooses whether to turn in."""


class Asking(Struct, frozen=True, tag="asking"):
    """With no opponent who reads, the mover is the reader, and has the answer `shown` after their guess."""

    card: Card
    shown: bool


class Daring(Struct, frozen=True, tag="daring"):
    """A dare of any kind is shown, and the player chooses whether to attempt it."""

    card: Card


class Judging(Struct, frozen=True, tag="judging"):
    """The voters are people, fixed when the vote opens, less any who have been passed over since."""

    card: Card
    voters: tuple[int, ...]
    ballots: dict[int, bool]  # whether each who has voted says that it was done

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple([voter for voter in self.voters if voter not in self.ballots])

    @property
    def done(self) -> int:
        return sum(self.ballots.values())

    @property
    def not_done(self) -> int:
        return len(self.ballots) - self.done


class TakingOn(Struct, frozen=True, tag="taking_on"):
    """The player reads the square's activity."""

    card: Card


class Plotting(Struct, frozen=True, tag="plotting"):
    """The opponents make up a Game Winner dare, or settle for the printed one."""

    proposal: str | None
    agreed: tuple[int, ...]  # people
    passed_over: tuple[int, ...]


class Returning(Struct, frozen=True, tag="returning"):
    """The player leaves the centre: for a corner after a failure, or else for any outside square."""

    failed: bool


class Over(Struct, frozen=True, tag="over"):
    winner: int | None
    reason: str


Phase = Checking | Rolling | Forking | Asking | Daring | Judging | TakingOn | Plotting | Returning | Over


class Chart(Struct, frozen=True, gc=False):
    """Everybody's chips after each `every` turns."""

    every: int
    rows: tuple[tuple[int, ...], ...]


class State(Struct, frozen=True, gc=False):
    options: Options
    people: tuple[Person, ...]
    players: tuple[Player, ...]  # one for each seat
    tasks: tuple[str, ...]  # the card id for each of board.ACTIVITIES
    turns: int  # finished so far
    mover: int
    reader: int
    roll: int | None  # the last one
    phase: Phase
    chart: Chart

    @property
    def player(self) -> Player:
        """The one whose turn it is."""
        return self.players[self.mover]

    @property
    def seated(self) -> list[int]:
        """The seats that are still in the game."""
        return [seat for seat, player in enumerate(self.players) if not player.left]

    @property
    def opponents(self) -> tuple[int, ...]:
        """The people of every seat but the mover's."""
        return tuple(person for person in self.voters if self.people[person].seat is not None)

    @property
    def voters(self) -> tuple[int, ...]:
        """The opponents and the audience."""
        return tuple(
            number
            for number, person in enumerate(self.people)
            if person.seat is None or (person.seat != self.mover and not self.players[person.seat].left)
        )

    def people_of(self, seat: int) -> list[int]:
        return [number for number, person in enumerate(self.people) if person.seat == seat]

    def person_at(self, seat: int) -> Person:
        """The one who speaks for a seat."""
        return next(person for person in self.people if person.seat == seat)

    def reader_after(self, seat: int, mover: int) -> int:
        """The next opponent who reads or, if none does, the mover. If nobody reads, anyone will do."""
        order = [(seat + step) % len(self.players) for step in range(1, len(self.players) + 1)]
        opponents = [other for other in order if other != mover and not self.players[other].left]
        return next((other for other in (*opponents, mover) if self.person_at(other).reads), opponents[0])

    def after(self, seat: int) -> int:
        """The next seat in turn order that is still at the table."""
        while True:
            seat = (seat + 1) % len(self.players)
            if not self.players[seat].left:
                return seat
