"""What a table may choose before a game of Dare!."""

from typing import Literal

from msgspec import Struct

from daresay.core.cards import DARE_CARDS
from daresay.core.packs import Selection
from daresay.core.words import count, either, typed, within


class Options(Struct, frozen=True):
    target: int
    chips: int
    passes: int
    level: Literal["kids", "family", "party"]
    without: tuple[str, ...]  # tags that are switched off
    home_made: bool


DEFAULTS = Options(target=12, chips=2, passes=2, level="family", without=(), home_made=False)


def check(options: Options) -> None:
    within(options.target, range(1, 31), "The chip target")
    within(options.chips, range(31), "Starting chips")
    within(options.passes, range(10), "Pass cards")
    within(len(options.without), range(51), "The number of tags switched off")
    for tag in options.without:
        typed(tag, "A tag", 40)


def selection(options: Options) -> Selection:
    return Selection(DARE_CARDS.kinds, DARE_CARDS.up_to(options.level), frozenset(options.without))


def describe(options: Options) -> list[str]:
    words = [f"{count(options.target, 'chip')} to win", f"{options.level.title()} cards"]
    if options.without:
        words.append(f"Nothing tagged {either(options.without)}")
    if options.home_made:
        words.append("Home-made final dares")
    return words
