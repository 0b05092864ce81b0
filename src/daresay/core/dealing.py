"""Which part of a pack each draw comes from. The shares are taken in turn, so that luck cannot spoil them."""

from functools import cache

from daresay.core.cards import Level
from daresay.core.packs import Pile, Source

_CYCLE = 9
_OWN_TURNS = (0, 3, 6)
# At least 7 in 10 of any first few cards are of the table's level. These turns are among the host's own,
# whose cards may be milder too.
_MILDER_TURNS = (3, 6)


def piles_in_order(
    levels: tuple[Level, ...], sources: tuple[Source, ...], nth: int, *, has_own: bool
) -> tuple[Pile, ...]:
    """Where to look for the nth card of a kind, best first. The last of `levels` is the table's."""
    return _piles(levels, sources, nth % _CYCLE, has_own)


@cache
def _piles(
    levels: tuple[Level, ...], sources: tuple[Source, ...], turn: int, has_own: bool
) -> tuple[Pile, ...]:
    boldest_first = [(level,) for level in reversed(levels)]
    by_level = [levels[:-1], levels[-1:]] if turn in _MILDER_TURNS else boldest_first
    own_first = has_own and "own" in sources and turn in _OWN_TURNS
    own = [Pile(wanted, ("own",)) for wanted in by_level if own_first]
    return (*own, *(Pile(wanted, sources) for wanted in by_level))
