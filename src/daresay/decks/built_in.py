"""The cards that come with Daresay. Each game takes the kinds and levels that it plays."""

import csv
from functools import cache
from pathlib import Path

from daresay.core.cards import Card
from daresay.core.language import ENGLISH, main_tag
from daresay.decks.columns import card_of
from daresay.decks.export import unguard
from daresay.games import rules_of

_FOLDER = Path(__file__).parent / "builtin"
LANGUAGES = tuple(sorted({path.parent.name for path in _FOLDER.glob("*/*.csv")}))


def builtin(game: str, language: str = ENGLISH.tag) -> tuple[Card, ...]:
    """The built-in deck of a game, such as "dare". It is in English if it has none in that language."""
    return _deck(game, dealt_in(language))


def dealt_in(language: str) -> str:
    return main_tag(language) if main_tag(language) in LANGUAGES else ENGLISH.tag


@cache
def _deck(game: str, language: str) -> tuple[Card, ...]:
    """A kind of card that a language has yet to get comes in English."""
    cards = tuple(filter(rules_of(game).cards.holds, _every_card(language)))
    lacking = set(rules_of(game).cards.kinds) - {card.kind for card in cards}
    if not lacking or language == ENGLISH.tag:
        return cards
    return cards + tuple(card for card in _deck(game, ENGLISH.tag) if card.kind in lacking)


@cache
def _every_card(language: str) -> tuple[Card, ...]:
    """These files are written as an export is, so start-up need not wait for the importer."""
    cards: list[Card] = []
    for path in sorted((_FOLDER / language).glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                cells = {name: unguard(cell) for name, cell in row.items() if cell}
                cards.append(card_of(cells | {"language": language}))
    return tuple(cards)
