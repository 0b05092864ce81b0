"""Colours and shapes. Each is one player's own until there are too few, and then only the pair is."""

from collections.abc import Collection

from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.rooms.record import Pawn

COLOURS = (
    *("red", "sky", "gold", "green", "violet", "orange"),
    *("pink", "teal", "lime", "blue", "brown", "white"),
)
SHAPES = ("star", "moon", "bolt", "heart", "crown", "ghost", "cat", "fish", "flower", "rocket", "gem", "leaf")
# Each colour with its own shape first, and then with each other shape.
_PAWNS = [
    Pawn(colour, SHAPES[(place + shift) % len(SHAPES)])
    for shift in range(len(SHAPES))
    for place, colour in enumerate(COLOURS)
]


def free_pawn(taken: Collection[Pawn], wanted: Pawn | None = None) -> Pawn:
    return next(pawn for pawn in filter(None, (wanted, *_PAWNS)) if not _clash(pawn, taken))


def check_pawn(pawn: Pawn, owners: dict[Pawn, str]) -> None:
    if pawn not in _PAWNS:
        raise Refused("malformed", say("There is no such colour or pawn."))
    if rival := _clash(pawn, owners):
        if rival.colour == pawn.colour and len(owners) < len(COLOURS):
            raise Refused("taken", say("{name} has that colour.", name=owners[rival]))
        raise Refused("taken", say("{name} has that pawn.", name=owners[rival]))


def _clash(pawn: Pawn, others: Collection[Pawn]) -> Pawn | None:
    alike = all if len(others) >= len(COLOURS) else any
    return next(
        (other for other in others if alike([other.colour == pawn.colour, other.shape == pawn.shape])), None
    )
