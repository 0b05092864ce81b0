"""What happens in Dare!. Screens play these in order, and the history is written from them."""

from daresay.core.history import Event


class Rolled(Event, frozen=True, tag="Rolled"):
    seat: int
    roll: int


class Moved(Event, frozen=True, tag="Moved"):
    seat: int
    path: tuple[int, ...]


class Rested(Event, frozen=True, tag="Rested"):
    seat: int


class Answered(Event, frozen=True, tag="Answered"):
    seat: int
    right: bool
    answer: str  # a secret no longer, now that it has been judged


class Judged(Event, frozen=True, tag="Judged"):
    seat: int
    done: bool


class ActivityBegun(Event, frozen=True, tag="ActivityBegun"):
    seat: int


class ActivityJudged(Event, frozen=True, tag="ActivityJudged"):
    seat: int
    kept: bool


class Declined(Event, frozen=True, tag="Declined"):
    seat: int
    with_pass: bool


class ChipsMoved(Event, frozen=True, tag="ChipsMoved"):
    seat: int
    by: int


class TargetReached(Event, frozen=True, tag="TargetReached"):
    seat: int


class CentreReached(Event, frozen=True, tag="CentreReached"):
    seat: int
    short: bool


class ProposalDropped(Event, frozen=True, tag="ProposalDropped"):
    pass


class CardThrownOut(Event, frozen=True, tag="CardThrownOut"):
    pass


class ReaderChanged(Event, frozen=True, tag="ReaderChanged"):
    seat: int


class PassedOver(Event, frozen=True, tag="PassedOver"):
    person: int


class Arrived(Event, frozen=True, tag="Arrived"):
    seat: int


class Left(Event, frozen=True, tag="Left"):
    seat: int


class Ended(Event, frozen=True, tag="Ended"):
    winner: int | None
