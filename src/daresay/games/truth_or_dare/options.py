"""What a table may choose before a game of Truth or Dare."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from daresay.core.cards import GROUP_LEVELS, CardSet, Kind
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.message import Message, say, say_count
from daresay.core.packs import Selection
from daresay.core.rules import GameOptions
from daresay.core.text_input import tags_switched_off, within
from daresay.core.topics import PERSONAL, TOPICS, meant_by

FOR_THE_TABLE: tuple[Kind, ...] = ("most_likely", "would_you_rather", "never_have_i")
CARDS = CardSet(("truth", "dare", *FOR_THE_TABLE), GROUP_LEVELS)
PRIVATE_TOPICS = PERSONAL | {topic: TOPICS[topic].title for topic in ("contact", "active", "loud")}

_LEVELS = {"kids": say("Kids cards"), "family": say("Family cards"), "party": say("Party cards")}


class Options(GameOptions, frozen=True):
    level: Literal["kids", "family", "party"]
    without: tuple[str, ...]  # tags that are switched off
    turns: int  # for each player; 0 goes on until the host calls the last round


DEFAULTS = Options(language="en", level="family", without=(), turns=3)


def checked(options: Options) -> Options:
    within(options.turns, range(11), say("The number of turns"))
    return replace(options, without=tags_switched_off(options.without))


@lru_cache(maxsize=256)
def selection(options: Options, *, for_a_child: bool = False) -> Selection:
    return Selection(
        CARDS.up_to(CHILDRENS_LEVEL if for_a_child else options.level), meant_by(options.without)
    )


def describe(options: Options) -> list[Message]:
    length = say_count("{count} turn each", "{count} turns each", options.turns)
    words = [length if options.turns else say("No set end"), _LEVELS[options.level]]
    if options.without:
        words.append(say("Nothing tagged {tags:or}", tags=options.without))
    return words
