"""Dealing to a group: what suits a child or someone who does not read, and who `{other}` is."""

from collections.abc import Callable, Sequence

from daresay.core.cards import Card, Level
from daresay.core.chance import Luck
from daresay.core.people import Person

CHILDRENS_LEVEL: Level = "kids"


def draw_suits(performer: Person, others: Sequence[Person]) -> Callable[[Card], bool]:
    """Whether a card can be played: its secret can be read, and somebody can be its `{other}`."""
    has_adult = any(not other.child for other in others)

    def suits(card: Card) -> bool:
        if card.secret and not performer.reads:
            return False
        return has_adult or card.level == CHILDRENS_LEVEL or not card.names_another

    return suits


def pick_other(luck: Luck, card: Card, others: dict[int, Person]) -> int:
    """The number of a card's `{other}`, at random. A child takes part only in children's cards."""
    fit = [number for number, other in others.items() if card.level == CHILDRENS_LEVEL or not other.child]
    choices = fit or list(others)
    return choices[luck.pick("other", len(choices)) if card.names_another else 0]
