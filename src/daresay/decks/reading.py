"""What came of reading a deck file."""

from msgspec import Struct

from daresay.core.cards import Card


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
