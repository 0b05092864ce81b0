"""What came of reading a deck file."""

from msgspec import Struct

from daresay.core.cards import RANGES, Card, Range


class Problem(Struct, frozen=True):
    """Why a card was left out. One with no row is about more than a single card."""

    row: int | None
    message: str

    def __str__(self) -> str:
        return self.message if self.row is None else f"Row {self.row}: {self.message}"


class Reading(Struct, frozen=True):
    """The cards in file order, duplicates and all, and in `rows` where the person finds each in the file."""

    cards: list[Card]
    rows: list[int]
    problems: list[Problem]
    needs_kind: bool

    @property
    def needs_level(self) -> bool:
        return any(card.level is None for card in self.cards)


def games_of(card: Card) -> tuple[Range, ...]:
    """The game that a card will appear in or, while it has no level, those that it could."""
    if card.level:
        return tuple(game for game in RANGES if game.holds(card))
    return tuple(game for game in RANGES if card.kind in game.kinds and (game.adult or not card.strip))
