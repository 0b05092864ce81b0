"""The cards of one game, sorted into a pack for each kind."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES, Card, Kind, Level
from daresay.core.refusal import Refused


class Selection(Struct, frozen=True):
    """Which cards a set-up plays with. It needs at least one of each of its kinds."""

    kinds: tuple[Kind, ...]
    levels: tuple[Level, ...]
    without: frozenset[str]


class Packs:
    """Never changed once made, so every game with the same decks and selection shares one."""

    def __init__(self, cards: Iterable[Card], selection: Selection) -> None:
        merged: dict[str, Card] = {}
        for card in cards:
            if card.kind in selection.kinds and card.level in selection.levels:
                id = card.id
                merged[id] = _stricter(merged[id], card, selection.levels) if id in merged else card
        self.by_id: Mapping[str, Card] = {
            id: card for id, card in merged.items() if selection.without.isdisjoint(card.tags)
        }
        self.by_kind: Mapping[Kind, tuple[Card, ...]] = {
            kind: tuple(card for card in self.by_id.values() if card.kind == kind) for kind in selection.kinds
        }
        self.tags = frozenset(tag for card in self.by_id.values() for tag in card.tags)
        if lacking := [str(KIND_NAMES[kind]) for kind, pack in self.by_kind.items() if not pack]:
            raise Refused(
                "lacking_cards",
                f"This set-up has no {', no '.join(lacking)}. Add a deck that has some, or allow more cards.",
            )


def _stricter(one: Card, twin: Card, levels: tuple[Level | None, ...]) -> Card:
    # A copy with fewer tags or a milder level must not carry a card past someone's limits.
    return replace(
        one,
        level=max(one.level, twin.level, key=levels.index),
        tags=tuple(dict.fromkeys(one.tags + twin.tags)),
        strip=max(one.strip, twin.strip),
    )
