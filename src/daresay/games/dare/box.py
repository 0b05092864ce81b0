"""The contents of a boxed game, for printing."""

import re
from string import ascii_uppercase

from msgspec import Struct

from daresay.core.cards import Card, Kind
from daresay.core.chance import Dealer
from daresay.games.dare.board import ACTIVITIES

_QUESTIONS_ON_A_CARD = 6


class Box(Struct):
    tasks: dict[str, Card]  # by the letter on the Activity square
    dare_cards: list[tuple[list[Card], Card]]
    double_dares: list[Card]
    game_winners: list[tuple[Card, Card]]


def on_paper(card: Card) -> str:
    """A card's text for a table whose names are not known."""
    return re.sub(r"(^|[.!?] )the (?=player|reader)", r"\1The ", card.read("the player", "the reader"))


def box(dealer: Dealer, size: int) -> Box:
    """At most `size` Dare cards, and the other packs in proportion. A small pack is used again."""

    def deal(kind: Kind, count: int) -> list[Card]:
        return [dealer.card(kind, nth) for nth in range(count)]

    has = {kind: len(pack) for kind, pack in dealer.packs.by_kind.items()}
    count = min(size, max(1, has["question"] // _QUESTIONS_ON_A_CARD))
    questions = deal("question", count * _QUESTIONS_ON_A_CARD)
    finales = min(size // 4, max(has["winner_question"], has["winner_dare"]))
    return Box(
        tasks=dict(zip(ascii_uppercase, deal("activity", len(ACTIVITIES)), strict=False)),
        dare_cards=[(questions[nth::count], dare) for nth, dare in enumerate(deal("dare", count))],
        double_dares=deal("double_dare", min(size // 2, has["double_dare"])),
        game_winners=list(zip(deal("winner_question", finales), deal("winner_dare", finales), strict=True)),
    )
