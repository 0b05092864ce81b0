"""The board: a ring of 40 squares, four inner tracks of four, and the Game Winner in the centre."""

from typing import Literal

from msgspec import Struct

SquareKind = Literal["corner", "dare", "activity", "double_dare", "winner"]

_SIDE: tuple[SquareKind, ...] = (
    *("corner", "dare", "activity", "dare", "double_dare"),
    *("dare", "activity", "dare", "double_dare", "dare"),
)
_TRACK: tuple[SquareKind, ...] = ("dare", "activity", "double_dare", "dare")

START = 0
RING = range(40)
CORNERS = (0, 10, 20, 30)
ENTRANCES = (5, 15, 25, 35)
CENTRE = len(RING) + len(ENTRANCES) * len(_TRACK)


class Square(Struct, frozen=True):
    """`x` and `y` run from 0 to 10, with Start at the top left."""

    kind: SquareKind
    x: int
    y: int


def _turned(kind: SquareKind, x: int, y: int, side: int) -> Square:
    for _ in range(side):
        x, y = 10 - y, x
    return Square(kind, x, y)


SQUARES = (
    *(_turned(kind, x, 0, side) for side in range(4) for x, kind in enumerate(_SIDE)),
    *(_turned(kind, 5, y, side) for side in range(4) for y, kind in enumerate(_TRACK, 1)),
    Square("winner", 5, 5),
)
ACTIVITIES = tuple(number for number, square in enumerate(SQUARES) if square.kind == "activity")


def walk(start: int, steps: int, *, turn_in: bool = False) -> tuple[int, ...]:
    """The squares stepped on, in order. Steps that are left over at the centre are dropped."""
    path = [start]
    while len(path) <= steps and path[-1] != CENTRE:
        path.append(_after(path[-1], turn_in))
    return tuple(path[1:])


def passes_entrance(start: int, steps: int) -> bool:
    """Whether a move starts on an entrance, or reaches one with a step to spare."""
    return any(square in ENTRANCES for square in (start, *walk(start, steps - 1)))


def _after(square: int, turn_in: bool) -> int:
    if turn_in and square in ENTRANCES:
        return len(RING) + ENTRANCES.index(square) * len(_TRACK)
    if square in RING:
        return (square + 1) % len(RING)
    last_of_track = (square - len(RING)) % len(_TRACK) == len(_TRACK) - 1
    return CENTRE if last_of_track else square + 1
