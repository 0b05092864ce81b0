"""All that the rest of Daresay knows about a game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from daresay.core.actions import Action
from daresay.core.cards import CardSet, Kind
from daresay.core.chance import Luck
from daresay.core.history import Event, Line
from daresay.core.labels import Label
from daresay.core.message import Message, say
from daresay.core.packs import Selection
from daresay.core.people import Actor, Person
from daresay.core.policy import Policy
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns
from daresay.core.text_input import checked_tag

MOST_PEOPLE = 40


class GameOptions(Struct, frozen=True):
    """What every game lets a table choose."""

    language: str  # of the cards, since they are read aloud


S = TypeVar("S")
O = TypeVar("O", bound=GameOptions)  # noqa: E741


class Outcome(Struct, frozen=True):
    """How a game ended, and which seats won. One that was stopped has no winners."""

    winners: tuple[int, ...]
    reason: str

    @property
    def winner(self) -> int | None:
        """The seat that won alone, if one did."""
        return self.winners[0] if len(self.winners) == 1 else None


class Performance(Struct, frozen=True):
    """A dare that is being done, which the others may cheer."""

    person: int
    text: str


class LastRound(Struct, frozen=True):
    """The host's action that calls it, and about how long this round and a whole one take."""

    call: Action
    seconds_left: int
    seconds_a_round: int


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, O]):
    """A game, as pure functions of its frozen state `S` and its options `O`."""

    name: str
    title: Message
    cards: CardSet
    policy: Policy
    seats: range
    state_type: type[S]
    default_options: O
    stand_ins: type[StandIns]

    checked: Callable[[O], O]
    """The options as they are to be kept. Refuses those that are out of range."""
    options_in: Callable[[S], O]
    """The options as they stand in play, which a rematch keeps."""
    selection: Callable[[O], Selection]
    start: Callable[[Sequence[Person], O, Luck], S]
    actions: Callable[[S, Actor], Sequence[Action]]
    """Everything that an actor may do now, with the actions that are `aside` last."""
    apply: Callable[[S, Actor, Action, Luck], tuple[S, Sequence[Event]]]
    """Plays one of `actions`."""
    decision: Callable[[S], Hashable]
    """Stays equal while the same thing is being decided, as it is from one vote to the next."""
    outcome: Callable[[S], Outcome | None]

    arrival: Callable[[str], Action] | None = None
    """The host's action that seats a latecomer, in a game that takes them."""
    joining: Callable[[str, int | None], Action] | None = None
    """The host's action that adds a latecomer to a team or the audience, in a game that has those."""
    teams: Callable[[O], int] = lambda options: 0
    """How many the people are split into, or 0 for a seat each."""
    performance: Callable[[S], Performance | None] = lambda state: None
    last_round: Callable[[S], LastRound | None] | None = None
    """In a game that can have one. It gives None once there is no call to make."""
    departure: Callable[[int], Action] | None = None
    """The host's action that removes a person, in a game that can go on without them."""
    update: Callable[[int, Person], Action] | None = None
    """The host's action that tells of a change to a person, in a game that goes by what they are like."""
    unattended: Callable[[S], Action | None] = lambda state: None
    """The host's action that a room takes by itself once everyone it waits for has been away for a while."""
    guest_kinds: tuple[Kind, ...] = ()
    """The kinds of card that guests may write."""
    private_topics: Mapping[str, Message] = field(default_factory=dict)
    """Those that each person may rule out, which come to the game as `Person.topics`."""
    remembered: Callable[[S], bool] = lambda state: False
    """Whether the players of a finished game have asked for its rematch to be the same as last time."""
    rewind: Callable[[S, S, Luck], S] = lambda earlier, later, luck: earlier
    """The earlier state that an undo goes back to, with what `survives_undo` from the later one."""
    carry_over: Callable[[S, S], S] = lambda fresh, finished: fresh
    """A rematch's first state, with whatever it keeps from the game before."""

    backdrop: object = None
    """What never changes, such as a board. It is sent to a device once."""
    view: Callable[[S], object]
    """What everybody may see."""
    secret: Callable[[S, int], object | None]
    """What one person may see besides. No secret leaves by any other way."""

    # The last argument of `label` and `prompt` is the person to call "you", on their own phone.
    label: Callable[[S, Actor, Action, int | None], Label]
    prompt: Callable[[S, int | None, int | None], Message]
    """What to do now, for a person who can act, or for None: those who wait."""
    cover: Callable[[S, int], Label]
    """The press that uncovers a person's secret on a shared screen."""
    narrate: Callable[[S, Event], Line | None]
    describe: Callable[[O], list[Message]]
    """The options in a few words each, for the lobby."""

    def options(self, chosen: dict[str, Any], base: O | None = None) -> O:
        """The defaults, or `base`, with the `chosen` ones in their place."""
        known = msgspec.structs.asdict(base or self.default_options)
        if unknown := chosen.keys() - known.keys():
            why = say("{game} has no option called “{name}”.", game=self.title, name=min(unknown)[:40])
            raise Refused("bad_option", why)
        try:
            options = msgspec.convert(known | chosen, type(self.default_options))
        except msgspec.ValidationError as error:
            why = say("That option is not one that {game} knows: {cause}.", game=self.title, cause=str(error))
            raise Refused("bad_option", why) from None
        return self.checked(msgspec.structs.replace(options, language=checked_tag(options.language)))

    @property
    def most_people(self) -> int:
        return MOST_PEOPLE if self.joining else self.seats[-1]

    def check_people(self, count: int, options: O) -> None:
        """Refuses more players than this set-up has places for."""
        if self.joining and count > (MOST_PEOPLE if self.teams(options) else self.seats[-1]):
            why = say(
                "{game} takes {least} to {most} players, or up to {people} in teams, not {n}.",
                game=self.title,
                least=self.seats[0],
                most=self.seats[-1],
                people=MOST_PEOPLE,
                n=count,
            )
            raise Refused("full", why)

    def check_seats(self, count: int) -> None:
        if count in self.seats:
            return
        least, most = self.seats[0], self.seats[-1]
        if least == most:
            why = say("{game} takes exactly {most} players, not {n}.", game=self.title, most=most, n=count)
        else:
            why = say(
                "{game} takes {least} to {most} players, not {n}.",
                game=self.title,
                least=least,
                most=most,
                n=count,
            )
        raise Refused("seats", why)


AnyRules = Rules[Any, Any]
