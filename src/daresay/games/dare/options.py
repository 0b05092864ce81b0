"""What a table may choose before a game of Dare!."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from daresay.core.cards import GROUP_LEVELS, CardSet
from daresay.core.company import CHILDRENS_LEVEL
from daresay.core.message import Message, say, say_count
from daresay.core.packs import Selection
from daresay.core.rules import GameOptions
from daresay.core.text_input import tags_switched_off, within
from daresay.core.topics import meant_by

SEATS = range(2, 13)
CARDS = CardSet(
    kinds=("question", "dare", "double_dare", "activity", "winner_question", "winner_dare"),
    levels=GROUP_LEVELS,
)


class Options(GameOptions, frozen=True):
    target: int
    chips: int
    passes: int
    level: Literal["kids", "family", "party"]
    without: tuple[str, ...]  # tags that are switched off
    home_made: bool
    same_questions: bool  # the same mixture for everyone, in place of each player's rung
    teams: int  # how many; 0 is none


DEFAULTS = Options(
    language="en",
    target=12,
    chips=2,
    passes=2,
    level="family",
    without=(),
    home_made=False,
    same_questions=False,
    teams=0,
)

_LEVELS = {"kids": say("Kids cards"), "family": say("Family cards"), "party": say("Party cards")}


def checked(options: Options) -> Options:
    within(options.target, range(1, 31), say("The chip target"))
    within(options.chips, range(31), say("Starting chips"))
    within(options.passes, range(10), say("Pass cards"))
    if options.teams:
        within(options.teams, SEATS, say("The number of teams"))
    return replace(options, without=tags_switched_off(options.without))


@lru_cache(maxsize=256)
def selection(options: Options, *, for_a_child: bool = False) -> Selection:
    return Selection(
        CARDS.up_to(CHILDRENS_LEVEL if for_a_child else options.level), meant_by(options.without)
    )


def describe(options: Options) -> list[Message]:
    words = [say_count("{count} chip to win", "{count} chips to win", options.target), _LEVELS[options.level]]
    if options.teams:
        words.append(say_count("{count} team", "{count} teams", options.teams))
    if options.without:
        words.append(say("Nothing tagged {tags:or}", tags=options.without))
    if options.home_made:
        words.append(say("Home-made final dares"))
    if options.same_questions:
        words.append(say("The same questions for all"))
    return words
