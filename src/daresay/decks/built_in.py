"""The cards that come with Daresay. Each game takes the kinds and levels that it plays."""

import csv
from functools import cache
from pathlib import Path

from daresay.core.cards import Card
from daresay.decks.columns import card_of
from daresay.decks.export import unguard
from daresay.games import rules_of

_FOLDER = Path(__file__).parent / "builtin" / "en"


@cache
def builtin(game: str) -> tuple[Card, ...]:
    """The built-in deck of a game, such as "dare" or "after-dark"."""
    return tuple(filter(rules_of(game).cards.holds, _every_card()))


@cache
def _every_card() -> tuple[Card, ...]:
    """These files are written as an export is, so start-up need not wait for the importer."""
    cards: list[Card] = []
    for path in sorted(_FOLDER.glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                cards.append(card_of({name: unguard(cell) for name, cell in row.items() if cell}))
    return tuple(cards)
