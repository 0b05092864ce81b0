"""What a couple chooses together, in the open, before a game of After Dark."""

from typing import Literal

from msgspec.structs import replace

from daresay.core.cards import ADULT_LEVELS, CardSet
from daresay.core.message import Message, say, say_count
from daresay.core.packs import Selection
from daresay.core.rules import GameOptions
from daresay.core.text_input import typed, within

CARDS = CardSet(kinds=("truth", "dare", "closing"), levels=ADULT_LEVELS)

Pace = Literal["open", "steady", "quick"]
Length = Literal["open", "short", "long"]

ROUNDS: dict[Length, int] = {"short": 24, "long": 48}


class Options(GameOptions, frozen=True):
    pace: Pace
    extra_tokens: int
    penalty: str  # only a proposal until both have agreed to it
    clothes_on: bool
    warm_up: bool
    length: Length


DEFAULTS = Options(
    language="en", pace="open", extra_tokens=0, penalty="", clothes_on=False, warm_up=True, length="open"
)

_PACES = {"open": say("Open pace"), "steady": say("Steady pace"), "quick": say("Quick pace")}


def checked(options: Options) -> Options:
    within(options.extra_tokens, range(21), say("Extra tokens"))
    return replace(options, penalty=options.penalty and typed(options.penalty, say("The penalty"), 200))


def selection(options: Options) -> Selection:
    # The players' limits are private and come later, so they are applied at each draw.
    return Selection(CARDS.levels, frozenset(), unused=() if options.length in ROUNDS else ("closing",))


def describe(options: Options) -> list[Message]:
    words = [_PACES[options.pace]]
    if rounds := ROUNDS.get(options.length):
        words.append(say_count("{count} round", "{count} rounds", rounds))
    if not options.warm_up:
        words.append(say("No warming up"))
    if options.extra_tokens:
        words.append(say_count("{count} extra token each", "{count} extra tokens each", options.extra_tokens))
    if options.clothes_on:
        words.append(say("Clothes stay on"))
    return words
