"""Dice, wheels and draws, with no generator to save: the nth roll of a game follows from its seed.

Each kind of chance counts its own turns. So an undo brings back the same roll and the same card,
whatever is done differently in between, and a save stays the same size however long the game runs.
"""

from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2b

from msgspec import Struct

from daresay.core.cards import Card, Kind
from daresay.core.packs import Packs


class Place(Struct, frozen=True, gc=False):
    """How far a game has got through its luck."""

    counts: dict[str, int]
    passed: dict[str, tuple[int, ...]]  # cards kept back because they did not fit the player of the moment
    thrown: tuple[str, ...]


class Dealer:
    """The luck of one whole game. `seen` counts the host's earlier meetings with a card, by its id."""

    def __init__(self, packs: Packs, seed: str, seen: Mapping[str, int] | None = None) -> None:
        self.packs = packs
        self._seed = seed
        self._seen = seen or {}
        self._laps: dict[Kind, tuple[int, list[Card], Iterator[Card]]] = {}

    def number(self, source: str, nth: int, sides: int) -> int:
        """The nth throw of `source`, from 0 to `sides` - 1. Tests override this to script the dice."""
        digest = blake2b(f"{self._seed} {source} {nth}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides

    def card(self, kind: Kind, nth: int) -> Card:
        """The nth card dealt from a pack, which is reshuffled each time that it runs out."""
        lap, index = divmod(nth, len(self.packs.by_kind[kind]))
        if kind not in self._laps or self._laps[kind][0] != lap:
            self._laps[kind] = (lap, [], self._deal(kind, lap))
        _, dealt, rest = self._laps[kind]
        while len(dealt) <= index:
            dealt.append(next(rest))
        return dealt[index]

    def _deal(self, kind: Kind, lap: int) -> Iterator[Card]:
        # Fisher-Yates, a card at a time, so that a big pack costs no more than a small one.
        pack = self.packs.by_kind[kind]
        swapped: dict[int, int] = {}
        familiar: list[Card] = []
        for last in reversed(range(len(pack))):
            index = self.number(f"{kind} pack {lap}", last, last + 1)
            card = pack[swapped.get(index, index)]
            swapped[index] = swapped.pop(last, last)
            if self._seen and card.id in self._seen:
                familiar.append(card)
            else:
                yield card
        yield from sorted(familiar, key=lambda card: self._seen[card.id])


def _any_card(card: Card) -> bool:
    return True


class Luck:
    """What the rules may ask of chance during one move. `place` is where the game then stands."""

    def __init__(self, dealer: Dealer, place: Place) -> None:
        self.place = place
        self.packs = dealer.packs
        self.drawn: list[Card] = []
        self.reshuffled: list[Kind] = []
        self._dealer = dealer

    def pick(self, source: str, sides: int) -> int:
        """A number from 0 to `sides` - 1."""
        nth = self.place.counts.get(source, 0)
        self.place = Place({**self.place.counts, source: nth + 1}, self.place.passed, self.place.thrown)
        return self._dealer.number(source, nth, sides)

    def draw(
        self,
        kind: Kind,
        allowed: Callable[[Card], bool] = _any_card,
        fits: Callable[[Card], bool] = _any_card,
    ) -> Card | None:
        """The next card that is `allowed` at this table and `fits` this player, or None if there is none."""
        thrown = self.place.thrown
        size = len(self.packs.by_kind[kind])
        start = self.place.counts.get(kind, 0)
        passed = self.place.passed.get(kind, ())

        def in_play(card: Card) -> bool:
            return allowed(card) and not (thrown and card.id in thrown)

        for nth in passed:
            card = self._dealer.card(kind, nth)
            if fits(card) and in_play(card):
                return self._take(card, start, tuple(other for other in passed if other != nth))
        reshuffled = False
        for nth in range(start, (start // size + 2) * size):
            if nth and nth % size == 0:
                reshuffled, passed = True, ()
            card = self._dealer.card(kind, nth)
            if not in_play(card):
                continue
            if fits(card):
                if reshuffled:
                    self.reshuffled.append(kind)
                return self._take(card, nth + 1, passed)
            passed += (nth,)
        return None

    def throw_out(self, card: Card) -> None:
        self.place = Place(self.place.counts, self.place.passed, (*self.place.thrown, card.id))

    def _take(self, card: Card, count: int, passed: tuple[int, ...]) -> Card:
        place = self.place
        kept_back = {**place.passed, card.kind: passed} if passed or place.passed else place.passed
        self.place = Place({**place.counts, card.kind: count}, kept_back, place.thrown)
        self.drawn.append(card)
        return card
