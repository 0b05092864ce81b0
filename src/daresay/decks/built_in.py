"""The cards that come with Daresay. Each game takes the kinds and levels that it plays."""

from functools import cache
from pathlib import Path

from daresay.core.cards import Card
from daresay.decks.reader import read_deck
from daresay.games import rules_of

_FOLDER = Path(__file__).parent / "builtin" / "en"


@cache
def builtin(game: str) -> tuple[Card, ...]:
    """The built-in deck of a game, such as "dare" or "after-dark"."""
    return tuple(filter(rules_of(game).cards.holds, _every_card()))


@cache
def _every_card() -> tuple[Card, ...]:
    files = sorted(_FOLDER.glob("*.csv"))
    return tuple(card for file in files for card in read_deck(file.read_bytes(), file.name).cards)
