"""What each player has privately ruled out. No card is drawn but through `allowed`."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from daresay.core.cards import Card
from daresay.games.after_dark.options import CARDS

AdultLevel = Literal["sweet", "flirty", "steamy"]
Gender = Literal["woman", "man"]

UNDRESSING = "undressing"
TOPICS = {
    "contact": "Any touching",
    "kissing": "Kissing",
    "massage": "Massage",
    UNDRESSING: "Cards about undressing",
    "blindfold": "Eyes covered",
    "body": "Talk about bodies",
    "fantasies": "Fantasies",
    "past": "Past relationships",
    "food": "Food",
    "props": "Props",
    "active": "Moving about",
    "loud": "Making noise",
}


class Limits(Struct, frozen=True):
    level: AdultLevel
    topics: tuple[str, ...]  # off limits
    fits: tuple[Gender, ...]  # besides the cards that are for anyone


def allowed(card: Card, both: Iterable[Limits], *, clothes_on: bool) -> bool:
    tags = {*card.tags, UNDRESSING} if card.strip else set(card.tags)
    if clothes_on and UNDRESSING in tags:
        return False
    return all(card.level in CARDS.up_to(own.level) and tags.isdisjoint(own.topics) for own in both)


def fits(card: Card, doer: Limits) -> bool:
    return card.for_ == "anyone" or card.for_ in doer.fits
