"""A game of After Dark at one moment. These types are stored: see docs/architecture.md."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.rules import GameState
from daresay.games.after_dark.limits import Limits
from daresay.games.after_dark.options import Options

Garment = Literal["jacket", "shoes", "socks", "trousers", "shirt", "under-top", "underwear"]
CardKind = Literal["truth", "dare"]
Pick = Literal["truth", "dare", "selector"]
Step = Literal["age", "limits", "wardrobe", "penalty", "ready"]
Ending = Literal["strip", "tokens", "counter", "stopped", "evening"]

WORTH: dict[Garment, int] = {
    "jacket": 1,
    "shoes": 1,
    "socks": 1,
    "trousers": 1,
    "shirt": 1,
    "under-top": 2,
    "underwear": 2,
}
HIGHEST_COUNT = 6
LONGEST_SEALED = 500


class Tally(Struct, frozen=True):
    """What a player did this evening."""

    truths: int
    dares: int
    skips: int


class Player(Struct, frozen=True):
    name: str
    step: Step  # how far they are through the set-up
    limits: Limits
    limits_set_on: int | None  # the device, once they have set any
    agrees_to_penalty: bool
    wearing: tuple[Garment, ...]
    tokens: int
    named_last: bool  # whether they named their last round rather than spun it
    last_pick: Pick | None
    came_in: tuple[Garment, ...]  # what they wore at the start
    record: Tally
    remembers: bool  # they have asked for the next evening to be the same
    sealed: str  # the lines that they have left, until their partner has read them


class Preparing(Struct, frozen=True, tag="preparing"):
    """Each player consents, sets limits and says what they are wearing."""

    as_last_time: bool  # both asked to be remembered, so one confirmation each will do
    asked_again: tuple[Step, ...]  # even so, since an option has changed


class Choosing(Struct, frozen=True, tag="choosing"):
    pick: Pick | None


class Deciding(Struct, frozen=True, tag="deciding"):
    """`seat` goes through with the card or skips it. A dare is `announced` once that is the partner."""

    card: Card
    times: int
    seat: int
    announced: bool
    short: bool  # they asked to skip without the tokens for it

    @property
    def price(self) -> int:
        return self.card.items * self.times

    @property
    def hidden(self) -> bool:
        return self.card.kind == "dare" and not self.announced


class Doing(Struct, frozen=True, tag="doing"):
    card: Card
    times: int
    seat: int
    taken: tuple[Garment, ...]  # by this dare, to be given back if another is drawn


class Skipped(Struct, frozen=True, tag="skipped"):
    """A skipped dare is shown to both."""

    card: Card
    times: int
    seat: int


class Stripping(Struct, frozen=True, tag="stripping"):
    seat: int
    owed: int
    dare: Doing | None  # what follows, if a dare asked for the garments and not the Selector


class NoCard(Struct, frozen=True, tag="no_card"):
    """The limits leave no card of this kind."""

    kind: CardKind


class Over(Struct, frozen=True, tag="over"):
    loser: int | None
    reason: Ending
    closing: Card | None


Phase = Preparing | Choosing | Deciding | Doing | Skipped | Stripping | NoCard | Over


class State(GameState, frozen=True):
    options: Options
    players: tuple[Player, ...]
    mover: int
    counter: int
    rounds: int  # played so far, counting one that is under way
    phase: Phase
    topics: tuple[str, ...]  # those that can be ruled out
    starred: tuple[str, ...]  # ids, from every evening that is remembered
    highlights: tuple[str, ...]  # this evening's last few starred cards, as they were read

    @property
    def player(self) -> Player:
        """The one whose turn it is."""
        return self.players[self.mover]

    @property
    def penalty(self) -> str | None:
        """The penalty, once both have agreed to it."""
        return self.options.penalty if all(player.agrees_to_penalty for player in self.players) else None

    @property
    def remembered(self) -> bool:
        return all(player.remembers for player in self.players)

    def may_show_limits(self, seat: int) -> bool:
        """Only on a phone that the player has to themselves, and on which they set them."""
        person = self.people[seat]
        return person.plays_on == "phone" and person.device == self.players[seat].limits_set_on

    def doer(self, card: Card) -> int:
        """The seat that answers or does a card of this round."""
        return self.mover if card.kind == "truth" else partner(self.mover)

    def read(self, card: Card) -> str:
        doer = self.doer(card)
        return card.read(self.players[doer].name, self.players[partner(doer)].name)


def partner(seat: int) -> int:
    return 1 - seat
