"""All that the rest of Daresay knows about a game."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from daresay.core.actions import Action
from daresay.core.awards import Award
from daresay.core.cards import CardSet, Kind
from daresay.core.chance import Luck
from daresay.core.history import Event, Line
from daresay.core.labels import Label
from daresay.core.message import Message, say
from daresay.core.packs import Selection
from daresay.core.people import Actor, People
from daresay.core.policy import Policy
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns
from daresay.core.text_input import checked_tag

MOST_PEOPLE = 40


class GameOptions(Struct, frozen=True):
    """What every game lets a table choose."""

    language: str  # of the cards, since they are read aloud


class GameState(Struct, frozen=True):
    people: People  # the room's own list, which a game is handed and never changes, saves or takes back

    def name(self, person: int) -> str:
        return self.people[person].name


S = TypeVar("S", bound=GameState)
O = TypeVar("O", bound=GameOptions)  # noqa: E741


class Outcome(Struct, frozen=True):
    """How a game ended, and which seats won. One that was called off has no places."""

    winners: tuple[int, ...]
    reason: str
    places: Mapping[int, int] = {}  # by person, from 1

    @property
    def winner(self) -> int | None:
        """The seat that won alone, if one did."""
        return self.winners[0] if len(self.winners) == 1 else None


class Performance(Struct, frozen=True):
    """A dare that is being done, which the others may cheer."""

    person: int
    text: str


class TimeLeft(Struct, frozen=True):
    """About how many seconds this round will take, and a whole one."""

    this_round: int
    a_round: int


class Timeout(Struct, frozen=True):
    """The host's action that a room takes by itself, after some seconds or else after the host's wait."""

    action: Action
    seconds: int | None = None


class Variant(Struct, frozen=True):
    """A way of playing a game that has a name of its own. Its `fixed` options make it what it is."""

    name: str
    title: Message
    fixed: dict[str, Any]
    usual: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[S, O]):
    """The last argument of `label` and `prompt` is the person to call "you", on their own phone."""

    label: Callable[[S, Actor, Action, int | None], Label]
    prompt: Callable[[S, int | None, int | None], Message]
    """What to do now, for a person who can act, or for None: those who wait."""
    cover: Callable[[S, int], Label]
    """The press that uncovers a person's secret on a shared screen."""
    narrate: Callable[[S, Event], Line | None]
    describe: Callable[[O], list[Message]]
    """The options in a few words each, for the lobby."""
    undo_warning: Callable[[S], Message | None] = lambda state: None
    """Where an undo would take back more than one move."""


@dataclass(frozen=True, kw_only=True)
class PartyGame(Generic[S]):
    """A game that a party can choose. People come and go in it, and it goes by their marks and limits."""

    adjust: Callable[[S, Luck], tuple[S, Sequence[Event]]]
    """Puts the present moment right, after any change of people and after an undo."""
    performer: Callable[[S], int | None]
    """The person whose turn it is."""
    performance: Callable[[S], Performance | None]
    time_left: Callable[[S], TimeLeft | None]
    """None once the last round cannot be called."""
    timeout: Callable[[S, Collection[int]], Timeout | None]
    """Given the people who are connected."""
    guest_kinds: tuple[Kind, ...]
    """The kinds of card that guests may write."""
    variants: tuple[Variant, ...] = ()
    lobby_notes: Callable[[Any, People], dict[Kind, Message]] = lambda options, people: {}
    """The kinds of card that these people cannot play yet, each with why."""
    has_audience: bool = False
    has_teams: bool = False
    """Its option `teams` then says how many."""
    rungs: Callable[[S], Mapping[int, int]] = lambda state: {}
    """Where each person stands, for their next game."""
    awards: Callable[[S], Sequence[Award]] = lambda state: ()
    """Of a finished game."""


@dataclass(frozen=True, kw_only=True)
class Evenings(Generic[S, O]):
    """A game that goes straight on from one evening to the next."""

    options_in: Callable[[S], O]
    """The options as they stand at the end."""
    changes: Callable[[O, O, list[Message]], list[Message]]
    """All that differs from the first options to the second, with the changes of deck in their place."""
    carry_over: Callable[[S, S], S]
    """A fresh state, with whatever it keeps from the finished one."""
    remembered: Callable[[S], bool]
    """Whether the players of a finished game have asked for the next to be the same as last time."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, O]):
    """A game, as pure functions of its frozen state `S` and its options `O`."""

    name: str
    title: Message
    cards: CardSet
    policy: Policy
    seats: range
    state_type: type[S]
    stand_ins: type[StandIns]

    default_options: O
    checked: Callable[[O], O]
    """The options as they are to be kept. Refuses those that are out of range."""
    selection: Callable[[O], Selection]

    start: Callable[[People, O, Luck], S]
    actions: Callable[[S, Actor], Sequence[Action]]
    """Everything that an actor may do now, with the actions that are `aside` last."""
    apply: Callable[[S, Actor, Action, Luck], tuple[S, Sequence[Event]]]
    """Plays one of `actions`."""
    decision: Callable[[S], Hashable]
    """Stays equal while the same thing is being decided, as it is from one vote to the next."""
    outcome: Callable[[S], Outcome | None]
    rewind: Callable[[S, S, Luck], S] = lambda earlier, later, luck: earlier
    """The earlier state that an undo goes back to, with what `survives_undo` from the later one."""

    backdrop: object = None
    """What never changes, such as a board. It is sent to a device once."""
    view: Callable[[S], object]
    """What everybody may see."""
    secret: Callable[[S, int], object | None]
    """What one person may see besides. No secret leaves by any other way."""

    wording: Wording[S, O]
    party: PartyGame[S] | None = None
    evenings: Evenings[S, O] | None = None
    sole_reader: Callable[[S], int | None] = lambda state: None
    """The person who alone has read the card in play, and so alone may strike it out."""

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
    def has_audience(self) -> bool:
        return self.party is not None and self.party.has_audience

    @property
    def has_teams(self) -> bool:
        return self.party is not None and self.party.has_teams

    @property
    def most_people(self) -> int:
        return MOST_PEOPLE if self.has_audience else self.seats[-1]

    @property
    def variants(self) -> tuple[Variant, ...]:
        return self.party.variants if self.party else ()

    def variant(self, options: O) -> Variant | None:
        held = msgspec.structs.asdict(options).items()
        return next((variant for variant in self.variants if variant.fixed.items() <= held), None)

    def played_as(self, variant: Variant | None) -> "Rules[S, O]":
        """With its title and options as the usual ones, for a set-up form."""
        if variant is None:
            return self
        return replace(self, title=variant.title, default_options=self.options(variant.usual | variant.fixed))

    def teams(self, options: Any) -> int:
        """How many the people are split into, or 0 for a seat each."""
        return options.teams if self.has_teams else 0

    def check_people(self, count: int, options: O) -> None:
        """Refuses more players than this set-up has places for."""
        if self.has_teams and count > (MOST_PEOPLE if self.teams(options) else self.seats[-1]):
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
