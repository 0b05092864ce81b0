"""The cards of one game, sorted into a pack for each kind."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES, Card, CardSet, Kind, Level
from daresay.core.language import main_tag, own_name
from daresay.core.message import Message, say
from daresay.core.refusal import Refused
from daresay.core.topics import topics_of

Source = Literal["own", "built_in", "spare"]
_CHOSEN: tuple[Source, ...] = ("own", "built_in")
_SPARE: tuple[Source, ...] = ("spare",)


class Selection(Struct, frozen=True):
    """Which of a game's cards a set-up plays with."""

    levels: tuple[Level, ...]
    without: frozenset[str]  # topics
    unused: tuple[Kind, ...] = ()
    optional: tuple[Kind, ...] = ()  # left out if the chosen decks lack them
    needs_an_optional: bool = False  # unless they lack them all


class Pile(Struct, frozen=True, cache_hash=True):
    """Part of a pack."""

    levels: tuple[Level, ...]
    sources: tuple[Source, ...]
    rung: int | None  # None for all; a card with no difficulty is on every rung
    even_if_seen: bool = False  # its cards come before later piles' unseen ones


class Pack:
    """The cards of one kind. Saves name a card by its place here, so the order must never change."""

    def __init__(self, cards: dict[str, tuple[Card, Source]]) -> None:
        self.ids = tuple(cards)
        self.places = {id: place for place, id in enumerate(self.ids)}
        self.cards = tuple(card for card, _ in cards.values())
        self._sources = tuple(source for _, source in cards.values())
        self.has_own = "own" in self._sources
        self._piles: dict[Pile, Sequence[int]] = {}
        self._topics: dict[int, frozenset[str]] = {}

    def pile(self, pile: Pile) -> Sequence[int]:
        if pile not in self._piles:
            self._piles[pile] = [
                place
                for place, card in enumerate(self.cards)
                if card.level in pile.levels
                and self._sources[place] in pile.sources
                and (pile.rung is None or card.difficulty in (None, pile.rung))
            ]
        return self._piles[pile]

    def avoids(self, place: int, topics: frozenset[str]) -> bool:
        if not topics:
            return True
        if place not in self._topics:
            self._topics[place] = topics_of(self.cards[place])
        return topics.isdisjoint(self._topics[place])

    def sources_for(self, selection: Selection, struck: Collection[str] = ()) -> tuple[Source, ...]:
        """The decks that were chosen or, if they have no card for this table, the spare one."""
        for sources in (_CHOSEN, _SPARE):
            for place in self.pile(Pile(selection.levels, sources, None)):
                if self.ids[place] not in struck and self.avoids(place, selection.without):
                    return sources
        return ()


class Packs:
    """Shared by every game with the same decks. `spare` cards fill in for a kind that the others lack."""

    def __init__(
        self, plays: CardSet, own: Iterable[Card], built_in: Iterable[Card] = (), spare: Iterable[Card] = ()
    ) -> None:
        merged: dict[Kind, dict[str, tuple[Card, Source]]] = {kind: {} for kind in plays.kinds}
        decks: dict[Source, Iterable[Card]] = {"own": own, "built_in": built_in, "spare": spare}
        languages = set()
        for source, cards in decks.items():
            for card in filter(plays.holds, cards):
                languages.add(card.language)
                pack, id = merged[card.kind], card.id
                if id not in pack:
                    pack[id] = (card, source)
                elif source != "spare":
                    pack[id] = (_stricter(pack[id][0], card, plays.levels), pack[id][1])
        self.by_kind = {kind: Pack(cards) for kind, cards in merged.items()}
        self.languages = sorted({main_tag(tag) for tag in languages})
        self.size = sum(map(len, merged.values()))

    def card(self, kind: Kind, id: str) -> Card:
        pack = self.by_kind[kind]
        return pack.cards[pack.places[id]]

    def find(self, id: str) -> Card | None:
        return next(
            (pack.cards[pack.places[id]] for pack in self.by_kind.values() if id in pack.places), None
        )

    def mismatch(self, language: str) -> Message | None:
        """A warning, if some of the cards are not in the table's language."""
        others = tuple(own_name(tag) for tag in self.languages if tag != main_tag(language))
        if not others:
            return None
        return say("Some of these cards are in another language: {languages}", languages=others)

    def own_are_too_bold(self, selection: Selection) -> bool:
        """Whether decks of people's own were chosen, and have nothing at the table's level."""
        packs = [pack for pack in self.by_kind.values() if pack.has_own]
        suited = Pile(selection.levels, ("own",), None)
        return bool(packs) and not any(pack.pile(suited) for pack in packs)

    def sources(self, kind: Kind, selection: Selection, struck: Collection[str] = ()) -> tuple[Source, ...]:
        """Where a kind of card comes from. An optional one does without the spare deck, if the game can."""
        sources = self.by_kind[kind].sources_for(selection, struck)
        if sources != _SPARE or kind not in selection.optional:
            return sources
        others = (self.by_kind[other].sources_for(selection, struck) for other in selection.optional)
        return sources if selection.needs_an_optional and _CHOSEN not in others else ()

    def left_out(self, selection: Selection, struck: Collection[str] = ()) -> list[Kind]:
        return [kind for kind in selection.optional if not self.sources(kind, selection, struck)]

    def borrowed(self, selection: Selection, struck: Collection[str] = ()) -> list[Kind]:
        """The kinds that come from the spare deck. Refuses a set-up that lacks a kind altogether."""
        left_out = self.left_out(selection, struck)
        if selection.needs_an_optional and len(left_out) == len(selection.optional):
            left_out = []
        needed = [kind for kind in self.by_kind if kind not in (*selection.unused, *left_out)]
        sources = {kind: self.sources(kind, selection, struck) for kind in needed}
        if lacking := tuple(KIND_NAMES[kind] for kind in sources if not sources[kind]):
            raise Refused(
                "lacking_cards",
                say(
                    "This set-up has no {kinds:or}. Add a deck that has some, or allow more cards.",
                    kinds=lacking,
                ),
            )
        return [kind for kind in sources if sources[kind] == _SPARE]


def _stricter(one: Card, twin: Card, levels: tuple[Level | None, ...]) -> Card:
    # A copy with fewer tags or a milder level must not carry a card past someone's limits.
    return replace(
        one,
        level=max(one.level, twin.level, key=levels.index),
        tags=tuple(dict.fromkeys(one.tags + twin.tags)),
        strip=max(one.strip, twin.strip),
    )
