"""What a table may choose before a game of Truth or Dare."""

from msgspec.structs import replace

from daresay.core.cards import GROUP_LEVELS, CardSet, Kind
from daresay.core.group_game import GroupOptions, describe_cards
from daresay.core.message import Message, say, say_count
from daresay.core.text_input import tags_switched_off, within

FOR_THE_TABLE: tuple[Kind, ...] = ("most_likely", "would_you_rather", "never_have_i")
CARDS = CardSet(("truth", "dare", *FOR_THE_TABLE), GROUP_LEVELS)


class Options(GroupOptions, frozen=True):
    turns: int  # for each player; 0 goes on until the host calls the last round


DEFAULTS = Options(language="en", level="family", without=(), turns=3)


def checked(options: Options) -> Options:
    within(options.turns, range(11), say("The number of turns"))
    return replace(options, without=tags_switched_off(options.without))


def describe(options: Options) -> list[Message]:
    length = say_count("{count} turn each", "{count} turns each", options.turns)
    return [length if options.turns else say("No set end"), *describe_cards(options)]
