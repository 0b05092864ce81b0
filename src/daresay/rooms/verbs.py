"""What a device can do to a room, whichever game is in it."""

from typing import Any

from daresay.core.actions import Action


class Verb(Action, frozen=True):
    aside = True


class Start(Verb, frozen=True):
    aside = False


class Rematch(Verb, frozen=True):
    pass


class SetOptions(Verb, frozen=True):
    blanks = ("options",)
    options: dict[str, Any] | None = None


class Uncover(Verb, frozen=True):
    aside = False
    seat: int


class Cover(Verb, frozen=True):
    anytime = True


class Undo(Verb, frozen=True):
    pass


class AskUndo(Verb, frozen=True):
    pass


class DeclineUndo(Verb, frozen=True):
    pass


class StandIn(Verb, frozen=True):
    seat: int


class LetIn(Verb, frozen=True):
    anytime = True
    device: int


class TurnAway(Verb, frozen=True):
    anytime = True
    device: int


class AddPlayer(Verb, frozen=True):
    anytime = True
    blanks = ("name",)
    name: str = ""


class RemovePlayer(Verb, frozen=True):
    anytime = True
    name: str


class Restyle(Verb, frozen=True):
    anytime = True
    blanks = ("colour", "pawn")
    name: str
    colour: str = ""
    pawn: str = ""


class TakeHost(Verb, frozen=True):
    anytime = True


class Erase(Verb, frozen=True):
    anytime = True
