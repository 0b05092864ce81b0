"""What a couple chooses together, in the open, before a game of After Dark."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import ADULT_LEVELS, CardSet
from daresay.core.message import say
from daresay.core.packs import Selection
from daresay.core.text_input import typed, within
from daresay.core.words import count

CARDS = CardSet(kinds=("truth", "dare"), levels=ADULT_LEVELS)

Pace = Literal["open", "steady", "quick"]


class Options(Struct, frozen=True):
    pace: Pace
    extra_tokens: int
    penalty: str  # only a proposal until both have agreed to it
    clothes_on: bool


DEFAULTS = Options(pace="open", extra_tokens=0, penalty="", clothes_on=False)


def check(options: Options) -> None:
    within(options.extra_tokens, range(21), say("Extra tokens"))
    if options.penalty:
        typed(options.penalty, say("The penalty"), 200)


def selection(options: Options) -> Selection:
    # The players' limits are private and come later, so they are applied at each draw.
    return Selection(CARDS.kinds, CARDS.levels, frozenset())


def describe(options: Options) -> list[str]:
    words = [f"{options.pace.title()} pace"]
    if options.extra_tokens:
        words.append(f"{count(options.extra_tokens, 'extra token')} each")
    if options.clothes_on:
        words.append("Clothes stay on")
    return words
