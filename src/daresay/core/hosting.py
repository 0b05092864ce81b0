"""The host's actions that the games for groups have in common. Each game says what they do."""

from daresay.core.actions import Action
from daresay.core.people import Person


class CallLastRound(Action, frozen=True, tag="last-round"):
    aside = anytime = survives_undo = True


class CallOff(Action, frozen=True, tag="call-off"):
    aside = anytime = True


class Arrive(Action, frozen=True, tag="arrive"):
    survives_undo = True
    name: str


class Leave(Action, frozen=True, tag="leave"):
    survives_undo = True
    person: int


class Update(Action, frozen=True, tag="update"):
    survives_undo = True
    number: int
    person: Person
