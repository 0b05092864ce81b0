"""What a table may choose before a game of Dare!."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import GROUP_LEVELS, CardSet
from daresay.core.message import say
from daresay.core.packs import Selection
from daresay.core.text_input import typed, within
from daresay.core.words import count, either

CARDS = CardSet(
    kinds=("question", "dare", "double_dare", "activity", "winner_question", "winner_dare"),
    levels=GROUP_LEVELS,
)


class Options(Struct, frozen=True):
    target: int
    chips: int
    passes: int
    level: Literal["kids", "family", "party"]
    without: tuple[str, ...]  # tags that are switched off
    home_made: bool


DEFAULTS = Options(target=12, chips=2, passes=2, level="family", without=(), home_made=False)


def check(options: Options) -> None:
    within(options.target, range(1, 31), say("The chip target"))
    within(options.chips, range(31), say("Starting chips"))
    within(options.passes, range(10), say("Pass cards"))
    within(len(options.without), range(51), say("The number of tags switched off"))
    for tag in options.without:
        typed(tag, say("A tag"), 40)


def selection(options: Options) -> Selection:
    return Selection(CARDS.kinds, CARDS.up_to(options.level), frozenset(options.without))


def describe(options: Options) -> list[str]:
    words = [f"{count(options.target, 'chip')} to win", f"{options.level.title()} cards"]
    if options.without:
        words.append(f"Nothing tagged {either(options.without)}")
    if options.home_made:
        words.append("Home-made final dares")
    return words
