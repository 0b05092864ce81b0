"""What happens in Truth or Dare. None of these holds an answer, a writer or a topic."""

from daresay.core.history import Event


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


class Guessed(Event, frozen=True, tag="Guessed"):
    """How the table would answer, and rightly."""

    seats: tuple[int, ...]


class Picked(Event, frozen=True, tag="Picked"):
    seats: tuple[int, ...]
    points: int
    showdown: bool


class PickTied(Event, frozen=True, tag="PickTied"):
    pass


class ShowdownBegun(Event, frozen=True, tag="ShowdownBegun"):
    pass


class AnswerDropped(Event, frozen=True, tag="AnswerDropped"):
    pass


class CardThrownOut(Event, frozen=True, tag="CardThrownOut"):
    pass


class Sat(Event, frozen=True, tag="Sat"):
    seat: int
    out: bool


class Ended(Event, frozen=True, tag="Ended"):
    pass


class NothingSaid(Event, frozen=True, tag="NothingSaid"):
    """Every answer in Who said it? was a pass, or was dropped."""
