"""What a couple chooses together, in the open, before a game of After Dark."""

from typing import Literal

from msgspec.structs import replace

from daresay.core.cards import ADULT_LEVELS, CardSet
from daresay.core.language import own_name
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
    words = _in_words(options)
    unusual = ("length", "warm_up", "extra_tokens", "clothes_on")
    return [words["pace"], *(words[name] for name in unusual if _differs(name, DEFAULTS, options))]


def changes(was: Options, now: Options, decks: list[Message]) -> list[Message]:
    """Whatever could ask more of a player comes first."""
    changed = {name: words for name, words in _in_words(now).items() if _differs(name, was, now)}
    bolder = {
        "clothes_on": not now.clothes_on,
        "warm_up": not now.warm_up,
        "penalty": bool(now.penalty),
        "pace": now.pace != "open",  # the Selector is then forced, and has Strip on it
    }
    first = [changed.pop(name) for name, is_bolder in bolder.items() if is_bolder and name in changed]
    return [*first, *decks, *changed.values()]


def _differs(name: str, one: Options, other: Options) -> bool:
    return bool(getattr(one, name) != getattr(other, name))


def _in_words(options: Options) -> dict[str, Message]:
    rounds, tokens = ROUNDS.get(options.length), options.extra_tokens
    return {
        "clothes_on": say("Clothes stay on") if options.clothes_on else say("Clothes come off"),
        "warm_up": say("Warming up first") if options.warm_up else say("No warming up"),
        "penalty": say("A new penalty to agree on") if options.penalty else say("No penalty"),
        "pace": _PACES[options.pace],
        "length": say_count("{count} round", "{count} rounds", rounds) if rounds else say("No round limit"),
        "extra_tokens": say_count("{count} extra token each", "{count} extra tokens each", tokens)
        if tokens
        else say("No extra tokens"),
        "language": say("Cards in {language}", language=own_name(options.language)),
    }
