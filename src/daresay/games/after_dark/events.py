"""What happens in After Dark. None of these names a card or a limit."""

from daresay.core.history import Event
from daresay.games.after_dark.state import CardKind, Ending, Garment


class Began(Event, frozen=True, tag="Began"):
    seat: int


class PenaltySettled(Event, frozen=True, tag="PenaltySettled"):
    counts: bool


class Named(Event, frozen=True, tag="Named"):
    seat: int
    kind: CardKind


class Spun(Event, frozen=True, tag="Spun"):
    seat: int
    slice: int


class WentThrough(Event, frozen=True, tag="WentThrough"):
    seat: int
    kind: CardKind


class Announced(Event, frozen=True, tag="Announced"):
    seat: int


class Paid(Event, frozen=True, tag="Paid"):
    seat: int
    tokens: int


class Removed(Event, frozen=True, tag="Removed"):
    seat: int
    garment: Garment
    tokens: int


class Redrawn(Event, frozen=True, tag="Redrawn"):
    pass


class ClothesKeptOn(Event, frozen=True, tag="ClothesKeptOn"):
    pass


class WentAgain(Event, frozen=True, tag="WentAgain"):
    seat: int


class Ended(Event, frozen=True, tag="Ended"):
    reason: Ending
