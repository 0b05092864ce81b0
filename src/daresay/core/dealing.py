"""Which part of a pack each draw comes from. The shares are taken in turn, so that luck cannot spoil them."""

from collections.abc import Callable, Collection
from functools import cache

from msgspec import Struct

from daresay.core.cards import RUNGS, Card, Level
from daresay.core.packs import Pile, Source

CYCLE = 9
FAVOURITES_TURN = 4
# On the first of these, the host's own cards come round again even if earlier games have had them all.
_OWN_TURNS = (0, 3, 6)
# At least 7 in 10 of any first few cards are of the table's level. These turns are among the host's own,
# whose cards may be milder too.
_MILDER_TURNS = (3, 6)


def _any_card(card: Card) -> bool:
    return True


class Wanted(Struct, frozen=True, kw_only=True, gc=False):
    """What one draw asks for, within the table's selection."""

    seat: int | None = None  # whose card it is
    name: str = ""  # of its performer, which guests' cards go by
    suits: Callable[[Card], bool] = _any_card
    without: frozenset[str] = frozenset()  # topics
    levels: tuple[Level, ...] | None = None  # if not all of the table's
    rung: int | None = None  # for a question, in place of the levels' shares
    favourites: Collection[str] = ()  # ids of cards that come up now and then, however often they were seen


@cache
def piles_in_order(
    levels: tuple[Level, ...], sources: tuple[Source, ...], rung: int | None, turn: int, has_own: bool
) -> tuple[Pile, ...]:
    """Where to look on this turn of the `CYCLE`, best first. The last of `levels` is the table's."""
    parts: list[tuple[tuple[Level, ...], int | None]]
    if rung:
        parts = [(levels, other) for other in sorted(RUNGS, key=lambda other: abs(other - rung))]
    elif turn in _MILDER_TURNS:
        parts = [(levels[:-1], None), (levels[-1:], None)]
    else:
        parts = [((level,), None) for level in reversed(levels)]
    own_first = has_own and "own" in sources and turn in _OWN_TURNS
    decks: list[tuple[Source, ...]] = [("own",), sources] if own_first else [sources]
    return tuple(
        Pile(wanted, deck, on, even_if_seen=own_first and deck == ("own",) and turn == _OWN_TURNS[0])
        for deck in decks
        for wanted, on in parts
    )
