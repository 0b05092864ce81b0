"""What a table may choose before a game of Truth or Dare."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from daresay.core import group_game
from daresay.core.cards import GROUP_LEVELS, CardSet, Kind
from daresay.core.message import Message, say, say_count
from daresay.core.packs import Selection
from daresay.core.rules import Variant
from daresay.core.text_input import tags_switched_off, within

TABLE_EVERY = 4  # rounds; in All Play, as many make a turn
FOR_THE_TABLE: tuple[Kind, ...] = ("who_said_it", "most_likely", "would_you_rather", "never_have_i")
CARDS = CardSet(("truth", "dare", *FOR_THE_TABLE), GROUP_LEVELS)


class Options(group_game.GroupOptions, frozen=True):
    turns: int  # for each player; 0 goes on until the host calls the last round
    table_rounds: Literal["some", "none", "only"]


DEFAULTS = Options(language="en", level="family", without=(), turns=3, table_rounds="some")
ALL_PLAY = Variant("all-play", say("All Play"), fixed={"table_rounds": "only"}, usual={"turns": 1})


def checked(options: Options) -> Options:
    within(options.turns, range(11), say("The number of turns"))
    return replace(options, without=tags_switched_off(options.without))


@lru_cache(maxsize=256)
def selection(options: Options) -> Selection:
    cards = group_game.selection(options)
    if options.table_rounds == "none":
        return replace(cards, unused=FOR_THE_TABLE)
    if options.table_rounds == "only":  # a dare is for a showdown
        return replace(cards, unused=("truth", "dare"), optional=FOR_THE_TABLE, needs_an_optional=True)
    return replace(cards, optional=FOR_THE_TABLE)


def describe(options: Options) -> list[Message]:
    if not options.turns:
        words = [say("No set end")]
    elif options.table_rounds == "only":
        words = [say_count("{count} round", "{count} rounds", TABLE_EVERY * options.turns)]
    else:
        words = [say_count("{count} turn each", "{count} turns each", options.turns)]
    if options.table_rounds == "none":
        words.append(say("No whole-table rounds"))
    return [*words, *group_game.describe_cards(options)]
