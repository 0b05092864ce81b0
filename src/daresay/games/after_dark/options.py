"""What a couple chooses together, in the open, before a game of After Dark."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import AFTER_DARK_CARDS
from daresay.core.packs import Selection
from daresay.core.words import count, typed, within

Pace = Literal["open", "steady", "quick"]


class Options(Struct, frozen=True):
    pace: Pace
    extra_tokens: int
    penalty: str  # only a proposal until both have agreed to it
    clothes_on: bool


DEFAULTS = Options(pace="open", extra_tokens=0, penalty="", clothes_on=False)


def check(options: Options) -> None:
    within(options.extra_tokens, range(21), "Extra tokens")
    if options.penalty:
        typed(options.penalty, "The penalty", 200)


def selection(options: Options) -> Selection:
    # The players' limits are private and come later, so they are applied at each draw.
    return Selection(AFTER_DARK_CARDS.kinds, AFTER_DARK_CARDS.levels, frozenset())


def describe(options: Options) -> list[str]:
    words = [f"{options.pace.title()} pace"]
    if options.extra_tokens:
        words.append(f"{count(options.extra_tokens, 'extra token')} each")
    if options.clothes_on:
        words.append("Clothes stay on")
    return words
