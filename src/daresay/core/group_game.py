"""What the games for groups have in common."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct

from daresay.core.actions import Action
from daresay.core.cards import GROUP_LEVELS, Card, Kind
from daresay.core.history import Event, for_all
from daresay.core.labels import Label
from daresay.core.message import Message, say
from daresay.core.packs import Selection
from daresay.core.rules import GameOptions
from daresay.core.topics import TITLES, meant_by

_LEVELS = {"kids": say("Kids cards"), "family": say("Family cards"), "party": say("Party cards")}


class GroupOptions(GameOptions, frozen=True):
    """These go with a party from one game to the next."""

    level: Literal["kids", "family", "party"]
    without: tuple[str, ...]  # tags that are switched off


@lru_cache(maxsize=256)
def selection(options: GroupOptions) -> Selection:
    return Selection(GROUP_LEVELS[: GROUP_LEVELS.index(options.level) + 1], meant_by(options.without))


def describe_cards(options: GroupOptions) -> list[Message]:
    topics = tuple(TITLES.get(tag, tag) for tag in options.without)
    left_out = [say("Left out: {topics}", topics=topics)] if topics else []
    return [_LEVELS[options.level], *left_out]


class CallLastRound(Action, frozen=True, tag="last-round"):
    aside = anytime = survives_undo = True


class CallOff(Action, frozen=True, tag="call-off"):
    aside = anytime = True


class LastRoundCalled(Event, frozen=True, tag="LastRoundCalled"):
    pass


LAST_ROUND_CALLED = for_all(say("The host called the last round."))


def places(scores: Mapping[int, Any]) -> dict[int, int]:
    """Each one's place, from 1, by a score that can be compared. Those who tie share the higher place."""
    return {who: 1 + sum(other > score for other in scores.values()) for who, score in scores.items()}


class CardView(Struct, gc=False, omit_defaults=True):
    kind: Kind
    text: str
    seconds: int | None
    number: int | None  # which of the card's six questions was rolled
    language: str
    picture: str = ""


def card_view(card: Card, player: str, other: str, number: int | None = None) -> CardView:
    return CardView(card.kind, card.read(player, other), card.seconds, number, card.language, card.picture)


class Secret(Struct):
    title: Message
    text: str


def secret_of(card: Card | None, player: str, other: str) -> Secret | None:
    return Secret(say("Your secret"), card.read_secret(player, other)) if card and card.secret else None


def show_the_secret(name: str) -> Label:
    return Label(say("Show {name} the secret", name=name), say("everyone else looks away"), "main")
