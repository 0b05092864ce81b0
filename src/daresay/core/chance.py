"""Dice, wheels and draws, with no generator to save: the nth roll of a game follows from its seed.

Each kind of chance counts its own turns, so an undo brings back the same roll whatever is done in between.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.cards import Card, Kind
from daresay.core.dealing import CYCLE, FAVOURITES_TURN, Wanted, piles_in_order
from daresay.core.packs import Pack, Packs, Pile, Selection
from daresay.core.text_input import same_name
from daresay.core.topics import topics_of

_TRIES = 12
_ANY = Wanted()


class DrawState(Struct, frozen=True, gc=False):
    """How far a game has got through its luck."""

    counts: dict[str, int]
    dealt: dict[str, tuple[int, ...]]  # places in each kind's pack, since it was last shuffled
    deferred: tuple[
        tuple[str, int | None], ...
    ]  # cards that an undo put back, each with the seat it waits for
    thrown: tuple[str, ...]
    guests_dealt: tuple[str, ...]


NO_DRAWS = DrawState({}, {}, (), (), ())


class GuestCard(Struct, frozen=True):
    """It goes by names, since a card can be sent in before its people have come."""

    card: Card
    writer: str  # known to the server alone
    meant_for: str  # empty if it is for anyone
    stage: Literal["written", "allowed", "played"]  # played: in one of the party's earlier games

    def may_go_to(self, name: str) -> bool:
        """With no name, it would be for the whole table, which only a Most likely to is."""
        if not name:
            return self.card.kind == "most_likely"
        return not same_name(name, self.writer) and (not self.meant_for or same_name(name, self.meant_for))


class Dealer:
    """The luck of one whole game.

    `seen` counts the host's meetings with a card in other games, and `struck` cards are never dealt.
    """

    def __init__(
        self, packs: Packs, seed: str, seen: Mapping[str, int] | None = None, struck: Collection[str] = ()
    ) -> None:
        self.packs = packs
        self.struck = struck
        self.guests: Sequence[GuestCard] = ()
        self._seed = seed
        self._seen = seen or {}

    def with_guests(self, guests: Sequence[GuestCard]) -> "Dealer":
        dealer = copy(self)
        dealer.guests = [guest for guest in guests if guest.stage == "allowed"]
        return dealer

    def number(self, source: str, nth: int, sides: int) -> int:
        """The nth throw of `source`, from 0 to `sides` - 1. Tests override this to script the dice."""
        digest = blake2b(f"{self._seed} {source} {nth}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides

    def choose(self, kind: Kind, nth: int, piles: Sequence[Pile], free: Callable[[int], bool]) -> int | None:
        """The place of one of the least seen `free` cards, from the first pile that has such a card."""
        pack = self.packs.by_kind[kind]

        def times_seen(place: int) -> int:
            return self._seen.get(pack.ids[place], 0)

        best: list[int] = []
        for pile in filter(pack.pile, piles):
            places = pack.pile(pile)
            # A few tries nearly always find a card, so that a big pack costs no more than a small one.
            for attempt in range(_TRIES):
                place = places[self.number(f"{kind} {attempt}", nth, len(places))]
                if not times_seen(place) and free(place):
                    return place
            if candidates := list(filter(free, places)):
                least = min(map(times_seen, candidates))
                if not best or least < times_seen(best[0]):
                    best = [place for place in candidates if times_seen(place) == least]
                if not least or pile.even_if_seen:
                    break
        return best[self.number(kind, nth, len(best))] if best else None


class Luck:
    """What the rules may ask of chance during one move. `draws` is where the game then stands."""

    def __init__(self, dealer: Dealer, draws: DrawState) -> None:
        self.draws = draws
        self.packs = dealer.packs
        self.drawn: list[Card] = []
        self.reshuffled: list[Kind] = []
        self._dealer = dealer

    def pick(self, source: str, sides: int) -> int:
        """A number from 0 to `sides` - 1."""
        nth = self.draws.counts.get(source, 0)
        self.draws = replace(self.draws, counts={**self.draws.counts, source: nth + 1})
        return self._dealer.number(source, nth, sides)

    def draw(self, kind: Kind, selection: Selection, wanted: Wanted = _ANY) -> Card | None:
        """The next card, or None if there is none such as is `wanted`."""
        pack, draws, struck = self.packs.by_kind[kind], self.draws, self._dealer.struck
        nth, dealt = draws.counts.get(kind, 0), draws.dealt.get(kind, ())
        levels, topics = wanted.levels or selection.levels, selection.without | wanted.without
        piles = piles_in_order(
            levels, self.packs.sources(kind, selection, struck), wanted.rung, nth % CYCLE, pack.has_own
        )

        def in_play(place: int) -> bool:
            card, id = pack.cards[place], pack.ids[place]
            out = id in draws.thrown or id in struck
            return not out and card.level in levels and wanted.suits(card) and pack.avoids(place, topics)

        def choose(besides: Collection[int]) -> int | None:
            return self._dealer.choose(kind, nth, piles, lambda at: at not in besides and in_play(at))

        waiting = {pack.places[id]: whose for id, whose in draws.deferred if id in pack.places}
        taken = {*dealt, *waiting}
        first = [at for at, whose in waiting.items() if whose == wanted.seat]
        # A card that an undo put back comes before any that has been allowed since.
        may_be_a_guests = self._dealer.guests and not any(map(in_play, first))
        if may_be_a_guests and (card := self._guests_card(kind, selection, wanted)):
            return card
        if nth % CYCLE == FAVOURITES_TURN:
            favourites = [pack.places[id] for id in wanted.favourites if id in pack.places]
            first += sorted(
                set(favourites) - taken, key=lambda at: self._dealer.number("favourite", at, 1000)
            )
        place = next(filter(in_play, first), None)
        if place is None:
            place = choose(besides=taken)
        if place is None:
            # The last card comes straight back only if it is the only one.
            place = choose(besides=dealt[-1:])
            place = choose(besides=()) if place is None else place
            if place is None:
                return None
            self.reshuffled.append(kind)
            dealt = tuple(at for at in dealt if not in_play(at))
        return self._take(kind, pack, place, dealt)

    def throw_out(self, card: Card) -> None:
        self.draws = replace(self.draws, thrown=(*self.draws.thrown, card.id))

    def put_back(self, card: Card, seat: int | None) -> None:
        """Keep a card that has been seen as this seat's next one, and from everybody else."""
        others = tuple(entry for entry in self.draws.deferred if entry[0] != card.id)
        self.draws = replace(self.draws, deferred=((card.id, seat), *others))

    def _guests_card(self, kind: Kind, selection: Selection, wanted: Wanted) -> Card | None:
        draws, waiting = self.draws, dict(self.draws.deferred)
        cards = [
            guest.card
            for guest in self._dealer.guests
            if guest.card.kind == kind
            and guest.may_go_to(wanted.name)
            and guest.card.id not in (*draws.guests_dealt, *draws.thrown)
            and waiting.get(guest.card.id, wanted.seat) == wanted.seat
            and guest.card.level in selection.levels
            and wanted.suits(guest.card)
            and selection.without.isdisjoint(topics_of(guest.card))
        ]
        if not cards:
            return None
        lot = self.pick("guest", len(cards))
        card = next((card for card in cards if card.id in waiting), cards[lot])
        waiting.pop(card.id, None)
        self.draws = replace(
            self.draws, guests_dealt=(*draws.guests_dealt, card.id), deferred=tuple(waiting.items())
        )
        return card

    def _take(self, kind: Kind, pack: Pack, place: int, dealt: tuple[int, ...]) -> Card:
        draws = self.draws
        self.draws = DrawState(
            counts={**draws.counts, kind: draws.counts.get(kind, 0) + 1},
            dealt={**draws.dealt, kind: (*dealt, place)},
            deferred=tuple(entry for entry in draws.deferred if entry[0] != pack.ids[place]),
            thrown=draws.thrown,
            guests_dealt=draws.guests_dealt,
        )
        self.drawn.append(pack.cards[place])
        return pack.cards[place]
