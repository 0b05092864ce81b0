"""What each player has privately ruled out."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from daresay.core.cards import Card
from daresay.core.packs import Packs
from daresay.core.topics import TOPICS, UNDRESSING, meant_by
from daresay.games.after_dark.options import CARDS

AdultLevel = Literal["sweet", "flirty", "steamy"]
Gender = Literal["woman", "man"]

MOST_OWN_TOPICS = 40


class Limits(Struct, frozen=True):
    level: AdultLevel
    topics: tuple[str, ...]  # off limits
    fits: tuple[Gender, ...]  # besides the cards that are for anyone


UNSET = Limits("sweet", (), ("woman", "man"))


def topics_to_offer(packs: Packs) -> tuple[str, ...]:
    """Ours, and then the commonest other tags on the cards."""
    tags = Counter(tag for pack in packs.by_kind.values() for card in pack.cards for tag in card.tags)
    others = [tag for tag, _ in tags.most_common(len(TOPICS) + MOST_OWN_TOPICS) if tag not in TOPICS]
    return (*TOPICS, *sorted(others[:MOST_OWN_TOPICS]))


def off_limits(both: Iterable[Limits], *, clothes_on: bool) -> frozenset[str]:
    topics = meant_by(topic for own in both for topic in own.topics)
    return topics | {UNDRESSING} if clothes_on else topics


def highest_level(both: Iterable[Limits]) -> AdultLevel:
    return min((own.level for own in both), key=CARDS.levels.index)


def fits(card: Card, doer: Limits) -> bool:
    return card.for_ == "anyone" or card.for_ in doer.fits


def added_to(old: Limits, new: Limits) -> Limits:
    """The new level, with all that either rules out."""
    fits = tuple(gender for gender in old.fits if gender in new.fits)
    return Limits(new.level, tuple(dict.fromkeys(old.topics + new.topics)), fits)
