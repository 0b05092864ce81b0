"""A game of Dare! at one moment. These types are stored: see docs/architecture.md."""

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.message import Message
from daresay.core.people import Person, team_name
from daresay.games.dare.options import Options


class Record(Struct, frozen=True, array_like=True, gc=False):
    """What one person has done."""

    right_answers: int
    attempts: int
    activities_kept: int
    right_calls: int
    rung: int  # how hard their next question is


class Player(Struct, frozen=True, array_like=True, gc=False):
    """One person, or one team."""

    name: str
    chips: int
    passes: int
    square: int
    activity: Card | None
    left: bool
    up: int  # the person who holds its activity or, with none, takes its next turn
    other: int  # the person whom their card, or their activity, calls {other}


class Checking(Struct, frozen=True, tag="checking"):
    """An opponent says whether the activity was kept up."""


class Rolling(Struct, frozen=True, tag="rolling"):
    pass


class Forking(Struct, frozen=True, tag="forking"):
    """The player has the chips, and chooses whether to turn in."""


class Asking(Struct, frozen=True, tag="asking"):
    """With no opponent who reads, the performer is the reader, and has the answer `shown` after a guess."""

    card: Card
    shown: bool
    calls: dict[int, bool]  # whether each who has called it says that the answer will be right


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
    winners: tuple[int, ...]
    reason: str


Phase = Checking | Rolling | Forking | Asking | Daring | Judging | TakingOn | Plotting | Returning | Over


class Chart(Struct, frozen=True, gc=False):
    """Everybody's chips after each `every` turns."""

    every: int
    rows: tuple[tuple[int, ...], ...]


class State(Struct, frozen=True, gc=False):
    options: Options
    people: tuple[Person, ...]
    records: tuple[Record, ...]  # one for each person
    gone: tuple[int, ...]  # people
    players: tuple[Player, ...]  # one for each seat
    tasks: tuple[str, ...]  # the card id for each of board.ACTIVITIES
    turns: int  # finished so far
    first: int  # the seat that begins each round
    last_round: bool
    mover: int  # a seat
    reader: int  # a person
    roll: int | None  # the last one
    phase: Phase
    chart: Chart

    @property
    def player(self) -> Player:
        """The one whose turn it is."""
        return self.players[self.mover]

    @property
    def performer(self) -> int:
        """The person who answers and performs in this turn."""
        return self.players[self.mover].up

    @property
    def seated(self) -> list[int]:
        """The seats that are still in the game."""
        return [seat for seat, player in enumerate(self.players) if not player.left]

    @property
    def present(self) -> list[int]:
        return [person for person in range(len(self.people)) if person not in self.gone]

    @property
    def opponents(self) -> tuple[int, ...]:
        """The people of every seat but the mover's."""
        return tuple(person for person in self.voters if self.people[person].seat is not None)

    @property
    def voters(self) -> tuple[int, ...]:
        """The opponents and the audience."""
        return tuple(person for person in self.present if self.people[person].seat != self.mover)

    def name(self, person: int) -> str:
        return self.people[person].name

    def title(self, seat: int) -> str | Message:
        name = self.players[seat].name
        return team_name(name) if self.options.teams else name

    def people_of(self, seat: int) -> list[int]:
        return [person for person in self.present if self.people[person].seat == seat]

    def first_reader(self) -> int:
        """The next opponent who reads or, if none does, the performer. If nobody reads, anyone will do."""
        neighbour = self.players[self.after(self.mover)].up
        if self.people[neighbour].reads:
            return neighbour
        return next(
            (p for p in (*self._round_the_table(), self.performer) if self.people[p].reads), neighbour
        )

    def reader_after(self, reader: int) -> int:
        readers = [person for person in self._round_the_table() if self.people[person].reads]
        return (
            readers[(readers.index(reader) + 1) % len(readers)] if reader in readers else self.first_reader()
        )

    def _round_the_table(self) -> list[int]:
        seats = len(self.players)
        return sorted(
            self.opponents, key=lambda person: ((self.people[person].seat or 0) - self.mover) % seats
        )

    def turns_left_in_round(self) -> int:
        """Counting this one."""
        seats = len(self.players)
        return sum((seat - self.first) % seats >= (self.mover - self.first) % seats for seat in self.seated)

    def after(self, seat: int) -> int:
        """The next seat in turn order that is still at the table."""
        while True:
            seat = (seat + 1) % len(self.players)
            if not self.players[seat].left:
                return seat
