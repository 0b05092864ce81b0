"""Dealing to a group: a card must suit everyone who takes part in it."""

from collections.abc import Mapping

from daresay.core.cards import Card, Level
from daresay.core.chance import Luck
from daresay.core.dealing import Wanted
from daresay.core.people import Person
from daresay.core.topics import meant_by, topics_of

CHILDRENS_LEVEL: Level = "kids"


def wanted_for(performer: Person, others: Mapping[int, Person], rung: int | None = None) -> Wanted:
    """A card whose secret the performer can read, and in which somebody else can take any part."""

    def suits(card: Card) -> bool:
        if not will_join(performer, card) or (card.secret and not performer.reads):
            return False
        if card.names_another:
            return any(will_join(other, card) for other in others.values())
        # A card that touches somebody and names nobody could touch anyone.
        return all(
            "contact" not in other.topics or "contact" not in topics_of(card) for other in others.values()
        )

    return Wanted(seat=performer.seat, name=performer.name, suits=suits, rung=rung)


def pick_other(luck: Luck, card: Card, others: Mapping[int, Person]) -> int:
    """The number of a card's `{other}`, at random among those whom it suits."""
    choices = [number for number, other in others.items() if will_join(other, card)] or list(others)
    return choices[luck.pick("other", len(choices)) if card.names_another else 0]


def will_join(person: Person, card: Card) -> bool:
    if person.child and card.level != CHILDRENS_LEVEL:
        return False
    return not person.topics or meant_by(person.topics).isdisjoint(topics_of(card))
