"""Dealing to a group. Whether a card suits its people is decided here, and nowhere else."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.cards import Card, Kind, Level
from daresay.core.chance import Luck
from daresay.core.dealing import Wanted
from daresay.core.packs import Selection
from daresay.core.people import People, Person
from daresay.core.topics import topics_of

CHILDRENS_LEVEL: Level = "kids"


class Company(Struct, frozen=True, gc=False):
    """A performer, and the `others` who could be drawn in. With no performer, they all take part."""

    people: People
    performer: int | None
    others: Sequence[int]

    def suits(self, card: Card, other: int | None = None) -> bool:
        """With this `{other}` or, until one is drawn, with anybody."""
        others = [self.people[number] for number in self.others]
        if self.performer is None:
            return all(_will_join(person, card) for person in others)
        performer = self.people[self.performer]
        if not _will_join(performer, card):
            return False
        if card.secret and (not performer.reads or performer.plays_on == "tv"):
            return False
        if card.names_another:
            return bool(willing := self._willing(card)) and (other is None or other in willing)
        # A card that touches somebody and names nobody could touch anyone.
        return all("contact" not in each.topics for each in others) or "contact" not in topics_of(card)

    def draw(self, luck: Luck, kind: Kind, selection: Selection, rung: int | None = None) -> Card | None:
        """The next card that suits them, if any does."""
        taking_part = self.others if self.performer is None else [self.performer]
        if any(self.people[number].child for number in taking_part):
            selection = replace(selection, levels=(CHILDRENS_LEVEL,))
        if self.performer is None:
            return luck.draw(kind, selection, Wanted(suits=self.suits))
        who = self.people[self.performer]
        return luck.draw(kind, selection, Wanted(seat=who.seat, name=who.name, suits=self.suits, rung=rung))

    def pick_other(self, luck: Luck, card: Card) -> int:
        """A card's `{other}`, at random among those whom it suits."""
        if not card.names_another:
            return self.performer or 0
        willing = self._willing(card)
        return willing[luck.pick("other", len(willing))]

    def _willing(self, card: Card) -> list[int]:
        return [number for number in self.others if _will_join(self.people[number], card)]


def _will_join(person: Person, card: Card) -> bool:
    if person.child and card.level != CHILDRENS_LEVEL:
        return False
    return not person.topics or topics_of(card).isdisjoint(person.topics)
