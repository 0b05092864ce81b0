"""What happens in Dare!. Screens play these in order, and the history is written from them."""

from daresay.core.rules import Event


class Rolled(Event, frozen=True):
    seat: int
    roll: int


class Moved(Event, frozen=True):
    seat: int
    path: tuple[int, ...]


class Rested(Event, frozen=True):
    seat: int


class Answered(Event, frozen=True):
    seat: int
    right: bool
    answer: str  # a secret no longer, now that it has been judged


class Judged(Event, frozen=True):
    seat: int
    done: bool


class ActivityBegun(Event, frozen=True):
    seat: int


class ActivityJudged(Event, frozen=True):
    seat: int
    kept: bool


class Declined(Event, frozen=True):
    seat: int
    with_pass: bool


class ChipsMoved(Event, frozen=True):
    seat: int
    by: int


class TargetReached(Event, frozen=True):
    seat: int


class CentreReached(Event, frozen=True):
    seat: int
    short: bool


class ProposalDropped(Event, frozen=True):
    pass


class CardThrownOut(Event, frozen=True):
    pass


class ReaderChanged(Event, frozen=True):
    seat: int


class PassedOver(Event, frozen=True):
    seat: int


class Arrived(Event, frozen=True):
    seat: int


class Left(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    winner: int | None
