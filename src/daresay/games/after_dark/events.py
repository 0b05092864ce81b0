"""What happens in After Dark. None of these names a card or a limit."""

from daresay.core.rules import Event
from daresay.games.after_dark.state import CardKind, Ending, Garment


class Began(Event, frozen=True):
    seat: int


class Named(Event, frozen=True):
    seat: int
    kind: CardKind


class Spun(Event, frozen=True):
    seat: int
    slice: int


class WentThrough(Event, frozen=True):
    seat: int
    kind: CardKind


class Announced(Event, frozen=True):
    seat: int


class Paid(Event, frozen=True):
    seat: int
    tokens: int


class Removed(Event, frozen=True):
    seat: int
    garment: Garment
    tokens: int


class Redrawn(Event, frozen=True):
    pass


class ClothesKeptOn(Event, frozen=True):
    pass


class WentAgain(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    reason: Ending
