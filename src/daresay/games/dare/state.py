"""A game of Dare! at one moment. These types are stored: see docs/architecture.md."""

from msgspec import Struct

from daresay.core.ballots import Balloting
from daresay.core.cards import Card
from daresay.core.company import Company
from daresay.core.message import Message
from daresay.core.people import team_name
from daresay.core.rules import GameState
from daresay.games.dare.options import Options


class Deeds(Struct, frozen=True, array_like=True, gc=False):
    """What one person has done."""

    right_answers: int
    attempts: int
    activities_kept: int
    right_calls: int
    climbed: int  # rungs up, or down, from the one that they started on


class Player(Struct, frozen=True, array_like=True, gc=False):
    """One person, or one team."""

    name: str  # a team goes by its first member's
    chips: int
    passes: int
    square: int
    activity: Card | None
    up: int  # the person who holds its activity or, with none, takes its next turn
    other: int  # the person whom their card, or their activity, calls {other}


class Checking(Struct, frozen=True, tag="checking"):
    """An opponent says whether the activity was kept up."""


class Rolling(Struct, frozen=True, tag="rolling"):
    pass


class Forking(Struct, frozen=True, tag="forking"):
    """The player has the chips, and chooses whether to turn in."""


class Asking(Struct, frozen=True, tag="asking"):
    """With no reader who could keep it secret, the answer is `shown` to everyone after the guess."""

    card: Card
    shown: bool
    calls: dict[int, bool]  # whether each who has called it says that the answer will be right


class Daring(Struct, frozen=True, tag="daring"):
    """A dare of any kind is shown, and the player chooses whether to attempt it."""

    card: Card


class Judging(Balloting, frozen=True, tag="judging"):
    """A ballot is 1 for done, and 0 for not."""

    card: Card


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
    places: dict[int, int]  # of each person who was playing at the end


Phase = Checking | Rolling | Forking | Asking | Daring | Judging | TakingOn | Plotting | Returning | Over


class Chart(Struct, frozen=True, gc=False):
    """Everybody's chips after each `every` turns."""

    every: int
    rows: tuple[tuple[int, ...], ...]


class State(GameState, frozen=True, gc=False):
    options: Options
    deeds: tuple[Deeds, ...]  # one for each person
    players: tuple[Player, ...]  # one for each seat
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
        """The seats that are still in the game, or were at its end."""
        if type(self.phase) is Over:
            people = [self.people[person] for person in self.phase.places]
        else:
            people = [person for person in self.people if person.present]
        return sorted({person.seat for person in people if person.seat is not None})

    @property
    def opponents(self) -> list[int]:
        return self.rivals_of(self.mover)

    @property
    def voters(self) -> list[int]:
        return list(filter(self.votes, range(len(self.people))))

    @property
    def readers(self) -> list[int]:
        """Who may read, from the next seat round. If nobody can, anyone will do."""
        people, seats = self.people, len(self.players)

        def order(person: int) -> tuple[int, bool]:
            seat = people[person].seat or 0
            return (seat - self.mover) % seats, person != self.players[seat].up

        opponents = sorted(self.opponents, key=order)
        able = [person for person in opponents if people[person].reads]
        with_phones = [person for person in able if people[person].plays_on != "tv"]
        return with_phones or able or ([self.performer] if people[self.performer].reads else opponents[:1])

    @property
    def reads_openly(self) -> bool:
        """Whether the reader cannot be given the answer in secret."""
        return self.reader == self.performer or self.people[self.reader].plays_on == "tv"

    def votes(self, number: int) -> bool:
        """Opponents and the audience do. All can see a TV, so it votes only if no opponent has a phone."""
        person = self.people[number]
        if not person.present or person.seat == self.mover:
            return False
        if person.seat is not None and person.plays_on != "tv":
            return True
        phones_vote = any(self.people[opponent].plays_on != "tv" for opponent in self.opponents)
        if person.plays_on == "tv":
            return person.seat is not None and not phones_vote
        return phones_vote

    def title(self, seat: int) -> str | Message:
        name = self.players[seat].name
        return team_name(name) if self.options.teams else name

    def people_of(self, seat: int) -> list[int]:
        return [n for n, person in enumerate(self.people) if person.seat == seat and person.present]

    def rivals_of(self, seat: int) -> list[int]:
        return [
            n for n, person in enumerate(self.people) if person.seat not in (None, seat) and person.present
        ]

    def company(self, seat: int) -> Company:
        """Those who take part in a seat's cards."""
        return Company(self.people, self.players[seat].up, self.rivals_of(seat))

    def reader_after(self, reader: int) -> int:
        readers = self.readers
        return readers[(readers.index(reader) + 1) % len(readers)]

    def turns_left_in_round(self) -> int:
        """Counting this one."""
        seats = len(self.players)
        return sum((seat - self.first) % seats >= (self.mover - self.first) % seats for seat in self.seated)

    def after(self, seat: int) -> int:
        """The next seat in turn order that is still at the table."""
        seated = self.seated
        return next((later for later in seated if later > seat), seated[0])
