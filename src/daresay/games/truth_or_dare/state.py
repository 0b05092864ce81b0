"""A game of Truth or Dare at one moment. These types are stored: see docs/architecture.md."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.ballots import Balloting
from daresay.core.cards import Card
from daresay.core.company import Company
from daresay.core.rules import GameState
from daresay.games.truth_or_dare.options import Options

SEATS = range(2, 41)
POINTS = {"truth": 1, "dare": 2}


class Player(Struct, frozen=True, array_like=True, gc=False):
    score: int
    truths: int  # told
    dares: int  # done
    right_guesses: int
    sitting_out: bool


class Turn(Struct, frozen=True):
    """One that could be picked as the best."""

    person: int
    card: Card
    other: int


class Saying(Struct, frozen=True):
    """An answer in Who said it?"""

    words: str
    writers: tuple[int, ...]  # more than one, if they typed the same
    guesses: dict[int, int]  # by person: whom they took for the writer


class Choosing(Struct, frozen=True, tag="choosing"):
    pass


class Performing(Struct, frozen=True, tag="performing"):
    kind: Literal["truth", "dare"]
    card: Card | None  # None if no card suits them
    other: int
    timing: bool  # its clock is running


class Picking(Balloting, frozen=True, tag="picking"):
    """The best of some turns. A ballot is a place in `turns`."""

    turns: tuple[Turn, ...]
    openly: bool  # with too few phones, the table points and anyone taps the name
    showdown: int  # 0 for the best of a lap; or else which pick of a showdown this is


class Polling(Balloting, frozen=True, tag="polling"):
    """For the whole table. A ballot is a seat, or 0 or 1. Each then guesses how the table answered."""

    card: Card
    guesses: dict[int, int]
    mixed_up: tuple[int, ...]  # whose ballots come from a save that did not say which was whose

    def blank(self) -> Self:
        return replace(self, ballots={}, guesses={}, mixed_up=())


class Showing(Struct, frozen=True, tag="showing"):
    """The totals, if there were enough secret answers. Those with no phone show their hands."""

    card: Card
    totals: dict[int, int]
    guessed_right: tuple[int, ...]


class Writing(Balloting, frozen=True, tag="writing"):
    """Who said it? begins. A ballot is a place in `words`, where a pass is empty."""

    card: Card
    words: tuple[str, ...]

    def blank(self) -> Self:
        return replace(self, ballots={}, words=())


class Guessing(Balloting, frozen=True, tag="guessing"):
    """A ballot is the person taken for the writer of the `nth` saying."""

    card: Card
    suspects: tuple[int, ...]
    sayings: tuple[Saying, ...]
    nth: int | None  # None while the host reads them first

    def blank(self) -> Self:
        return replace(self, ballots={}, sayings=())


class Unmasking(Struct, frozen=True, tag="unmasking"):
    """The writers come out. Only the right guesses are kept."""

    card: Card
    sayings: tuple[Saying, ...]


class Duelling(Struct, frozen=True, tag="duelling"):
    """The showdown: those who tie for first all try one dare, or pass."""

    card: Card
    tried: dict[int, bool]


class Pausing(Struct, frozen=True, tag="pausing"):
    """Fewer than two are playing."""


class Over(Struct, frozen=True, tag="over"):
    places: dict[int, int]  # of each person who was there at the end
    called_off: bool


Phase = (
    Choosing
    | Performing
    | Picking
    | Polling
    | Showing
    | Writing
    | Guessing
    | Unmasking
    | Duelling
    | Pausing
    | Over
)


class State(GameState, frozen=True, gc=False):
    """It goes by people's numbers. Screens go by seats."""

    options: Options
    players: tuple[Player, ...]  # one for each person
    mover: int | None  # whom the spinner last picked
    been: tuple[int, ...]  # those who have had their turn this time round
    turns: tuple[Turn | None, ...]  # since the last pick; None for one that was skipped
    laps: int  # times round that are complete
    rounds: int  # finished so far
    table_rounds: int  # of those, for the whole table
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
    def phones(self) -> list[int]:
        """Those who are playing, and can choose in secret."""
        return [person for person in self.playing if self.people[person].plays_on == "phone"]

    @property
    def leaders(self) -> list[int]:
        scores = {person: self.players[person].score for person in self.at_the_table}
        best = max(scores.values(), default=0)
        return [person for person, score in scores.items() if score == best]

    @property
    def is_last_lap(self) -> bool:
        return self.last_lap or self.laps + 1 == self.options.turns

    def takes_part(self, number: int) -> bool:
        """In a phase in which several people act at once."""
        phase, person = self.phase, self.people[number]
        if not person.present or self.players[number].sitting_out:
            return False
        if isinstance(phase, Duelling):
            return number in self.leaders
        if isinstance(phase, Picking):
            may_pick = (phase.openly or person.plays_on == "phone") and bool(self.choices(phase, number))
            return may_pick and not (phase.showdown and number in self.leaders)
        if isinstance(phase, Guessing) and phase.nth is None:
            return False
        return isinstance(phase, Balloting) and person.plays_on == "phone"

    def has_finished(self, person: int) -> bool:
        phase = self.phase
        if isinstance(phase, Polling):
            return person in phase.guesses or person in phase.mixed_up
        if isinstance(phase, Duelling):
            return person in phase.tried
        return isinstance(phase, Balloting) and person in phase.ballots

    @property
    def taking_part(self) -> list[int]:
        return list(filter(self.takes_part, range(len(self.people))))

    @property
    def awaited(self) -> list[int]:
        return [n for n in range(len(self.people)) if not self.has_finished(n) and self.takes_part(n)]

    def choices(self, pick: Picking, picker: int | None) -> list[int]:
        """The turns of those who are still here. In secret, nobody picks their own."""
        own = None if pick.openly else picker
        turns = enumerate(pick.turns)
        return [place for place, turn in turns if turn.person != own and self.people[turn.person].present]

    def seat(self, person: int) -> int:
        seat = self.people[person].seat
        assert seat is not None
        return seat

    def at(self, seat: int) -> int:
        return next(number for number, person in enumerate(self.people) if person.seat == seat)

    def company(self, performer: int | None) -> Company:
        """Those who take part in someone's card or, for None, in the whole table's."""
        return Company(self.people, performer, [other for other in self.playing if other != performer])
