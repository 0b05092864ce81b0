"""What the players of Dare! can do."""

from daresay.core.actions import Action


class JudgeActivity(Action, frozen=True):
    kept: bool


class Roll(Action, frozen=True):
    pass


class TurnIn(Action, frozen=True):
    reveals = True


class StayOutside(Action, frozen=True):
    reveals = True


class JudgeAnswer(Action, frozen=True):
    reveals = True
    right: bool


class Attempt(Action, frozen=True):
    pass


class Refuse(Action, frozen=True):
    """Turn a dare down and pay for it. On a Double Dare the rulebook calls this paying it off."""


class UsePass(Action, frozen=True):
    pass


class Vote(Action, frozen=True):
    together = True
    done: bool


class TakeOn(Action, frozen=True):
    pass


class Propose(Action, frozen=True):
    aside = reveals = True
    blanks = ("text",)
    text: str = ""


class Agree(Action, frozen=True):
    together = reveals = True


class Disagree(Action, frozen=True):
    pass


class UsePrinted(Action, frozen=True):
    pass


class ReturnTo(Action, frozen=True):
    square: int


class ThrowOut(Action, frozen=True):
    aside = lasting = True


class TakeOverReading(Action, frozen=True):
    aside = reveals = True


# The host's own actions.


class PassOver(Action, frozen=True):
    aside = True
    seat: int


class CallOff(Action, frozen=True):
    aside = anytime = True


class Arrive(Action, frozen=True):
    lasting = True
    name: str


class Leave(Action, frozen=True):
    lasting = True
    seat: int
