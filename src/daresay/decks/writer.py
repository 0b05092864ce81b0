"""Cards as a CSV table that reads back the same."""

import csv
import io
from collections.abc import Iterable

from daresay.core.cards import Card
from daresay.decks.formulas import guard

_HEADER = ("kind", "text", "answer", "level", "tags", "seconds", "items", "strip", "for")


def write_csv(cards: Iterable[Card]) -> str:
    """Encode the result as `utf-8-sig` for a download: without that mark, Excel garbles accents."""
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(_HEADER)
    writer.writerows(map(guard, _cells(card)) for card in cards)
    return table.getvalue()


def template() -> str:
    return write_csv(())


def _cells(card: Card) -> tuple[str, ...]:
    return (
        card.kind,
        card.text,
        card.answer,
        card.level or "",
        " ".join(card.tags),
        str(card.seconds or ""),
        str(card.items) if card.items != 1 else "",
        str(card.strip or ""),
        card.for_ if card.for_ != "anyone" else "",
    )
