"""What happens in Dare!. Screens play these in order, and the history is written from them."""

from msgspec import Struct

from daresay.core.history import Event


class Rolled(Event, frozen=True, tag="Rolled"):
    seat: int
    roll: int


class Moved(Event, frozen=True, tag="Moved"):
    seat: int
    path: tuple[int, ...]


class Rested(Event, frozen=True, tag="Rested"):
    seat: int


class Caller(Struct, frozen=True):
    name: str
    seat: int | None
    said_right: bool


class Called(Event, frozen=True, tag="Called"):
    calls: tuple[Caller, ...]
    right: bool


class Answered(Event, frozen=True, tag="Answered"):
    seat: int
    right: bool
    answer: str  # a secret no longer, now that it has been judged


class Judged(Event, frozen=True, tag="Judged"):
    completes_a_dare = True
    seat: int
    done: bool
    votes_for: int | None  # None if the totals would tell how somebody voted
    votes_against: int | None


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


class NothingSuited(Event, frozen=True, tag="NothingSuited"):
    pass


class ReaderChanged(Event, frozen=True, tag="ReaderChanged"):
    person: int


class PassedOver(Event, frozen=True, tag="PassedOver"):
    person: int


class Ended(Event, frozen=True, tag="Ended"):
    winners: tuple[int, ...]
