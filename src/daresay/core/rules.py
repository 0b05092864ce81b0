"""All that the rest of Daresay knows about a game."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from daresay.core.actions import Action, Label
from daresay.core.cards import CardSet
from daresay.core.chance import Luck
from daresay.core.message import Message
from daresay.core.packs import Selection
from daresay.core.refusal import Refused
from daresay.core.stand_ins import StandIns

S = TypeVar("S")
O = TypeVar("O", bound=Struct)  # noqa: E741

HOST = -1
"""The seat that the host's own actions, such as passing over a player, are played from."""


class Event(Struct, frozen=True, tag_field="event", tag=True, gc=False):
    """Something that happened, in the past tense. Every device is told, so it holds no secret."""


class Outcome(Struct, frozen=True):
    """How a game ended. One that was stopped has no winner."""

    winner: int | None
    reason: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, O]):
    """A game, as pure functions of its frozen state `S` and its options `O`. Seats count from 0."""

    name: str
    title: Message
    cards: CardSet
    seats: range
    state_type: type[S]
    default_options: O

    check_options: Callable[[O], None]
    """Refuses options that are out of range."""
    options_in: Callable[[S], O]
    """The options as they stand in play, which a rematch keeps."""
    selection: Callable[[O], Selection]
    start: Callable[[Sequence[str], O, Luck], S]
    actions: Callable[[S, int], Sequence[Action]]
    """Everything that a seat, or `HOST`, may do now, with the actions that are `aside` last."""
    apply: Callable[[S, int, Action, Luck], tuple[S, Sequence[Event]]]
    """Plays one of `actions`."""
    arrival: Callable[[str], Action] | None
    """The host's action that seats a latecomer, in a game that takes them."""
    departure: Callable[[int], Action] | None
    """The host's action that removes a seat, in a game that can go on without it."""
    decision: Callable[[S], Hashable]
    """Stays equal while the same thing is being decided, as it is from one vote to the next."""
    outcome: Callable[[S], Outcome | None]

    backdrop: object
    """What never changes, such as a board. It is sent to a device once."""
    view: Callable[[S], object]
    """What everybody may see."""
    secret: Callable[[S, int], object | None]
    """What one seat may see besides. No secret leaves by any other way."""

    label: Callable[[S, int, Action], Label]
    cover: Callable[[S, int], Label]
    """The press that uncovers a seat's secret on a shared screen."""
    prompt: Callable[[S, int | None], str]
    """What to do now, for a seat that can act, or for None: those who wait."""
    narrate: Callable[[S, Event], str | None]
    """An event's line in the history, if it has one."""
    describe: Callable[[O], list[str]]
    """The options in a few words each, for the lobby."""

    stand_ins: type[StandIns]

    @property
    def private(self) -> bool:
        """A game for adults has no spectators and no host above the players, and it can be erased."""
        return self.cards.adult

    def options(self, chosen: dict[str, Any], base: O | None = None) -> O:
        """The defaults, or `base`, with the `chosen` ones in their place."""
        known = msgspec.structs.asdict(base or self.default_options)
        if unknown := chosen.keys() - known.keys():
            raise Refused("bad_option", f"{self.title} has no option called “{min(unknown)[:40]}”.")
        try:
            options = msgspec.convert(known | chosen, type(self.default_options))
        except msgspec.ValidationError as error:
            raise Refused("bad_option", f"That option is not one that {self.title} knows: {error}.") from None
        self.check_options(options)
        return options

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            takes = f"exactly {least}" if least == most else f"{least} to {most}"
            raise Refused("seats", f"{self.title} takes {takes} players, not {count}.")


AnyRules = Rules[Any, Any]
