"""What happens in Truth or Dare. None of these holds an answer, a writer or a topic."""

from daresay.core.history import Event
from daresay.games.truth_or_dare.state import Status


class Spun(Event, frozen=True, tag="Spun"):
    seat: int


class Scored(Event, frozen=True, tag="Scored"):
    completes_a_dare = True
    seat: int
    points: int


class Skipped(Event, frozen=True, tag="Skipped"):
    seat: int


class TableAsked(Event, frozen=True, tag="TableAsked"):
    pass


class CardReplaced(Event, frozen=True, tag="CardReplaced"):
    pass


class StatusChanged(Event, frozen=True, tag="StatusChanged"):
    seat: int
    status: Status


class LastRoundCalled(Event, frozen=True, tag="LastRoundCalled"):
    pass


class Ended(Event, frozen=True, tag="Ended"):
    pass
