"""What a table may choose before a game of Dare!."""

from msgspec.structs import replace

from daresay.core.cards import GROUP_LEVELS, CardSet
from daresay.core.group_game import GroupOptions, describe_cards
from daresay.core.message import Message, say, say_count
from daresay.core.text_input import tags_switched_off, within

SEATS = range(2, 13)
CARDS = CardSet(
    kinds=("question", "dare", "double_dare", "activity", "winner_question", "winner_dare"),
    levels=GROUP_LEVELS,
)


class Options(GroupOptions, frozen=True):
    target: int
    chips: int
    passes: int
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


def checked(options: Options) -> Options:
    within(options.target, range(1, 31), say("The chip target"))
    within(options.chips, range(31), say("Starting chips"))
    within(options.passes, range(10), say("Pass cards"))
    if options.teams:
        within(options.teams, SEATS, say("The number of teams"))
    return replace(options, without=tags_switched_off(options.without))


def describe(options: Options) -> list[Message]:
    words = [
        say_count("{count} chip to win", "{count} chips to win", options.target),
        *describe_cards(options),
    ]
    if options.home_made:
        words.append(say("Home-made final dares"))
    if options.same_questions:
        words.append(say("The same questions for all"))
    return words
