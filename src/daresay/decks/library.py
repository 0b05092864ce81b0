"""The cards that come with the games."""

from functools import cache
from pathlib import Path

from daresay.core.cards import Card
from daresay.decks.reader import read_deck

_FOLDER = Path(__file__).parent / "builtin"


@cache
def builtin(game: str) -> tuple[Card, ...]:
    """The built-in deck of "dare" or "after-dark"."""
    files = sorted((_FOLDER / game).glob("*.csv"))
    return tuple(card for file in files for card in read_deck(file.read_bytes(), file.name).cards)
