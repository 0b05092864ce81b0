"""What the players of Dare! can do."""

from daresay.core.actions import Action
from daresay.core.ballots import Ballot, Count


class JudgeActivity(Action, frozen=True, tag="judge-activity"):
    kept: bool


class Roll(Action, frozen=True, tag="roll"):
    pass


class TurnIn(Action, frozen=True, tag="turn-in"):
    reveals = True


class StayOutside(Action, frozen=True, tag="stay-outside"):
    reveals = True


class ShowAnswer(Action, frozen=True, tag="show-answer"):
    reveals = True


class JudgeAnswer(Action, frozen=True, tag="judge-answer"):
    reveals = True
    right: bool


class Call(Action, frozen=True, tag="call"):
    """Say whether the answer will be right. It moves no chip."""

    aside = at_once = survives_undo = True
    right: bool


class Attempt(Action, frozen=True, tag="attempt"):
    pass


class Refuse(Action, frozen=True, tag="refuse"):
    """Turn a dare down and pay for it. On a Double Dare the rulebook calls this paying it off."""


class UsePass(Action, frozen=True, tag="use-pass"):
    pass


class Vote(Ballot, frozen=True, tag="vote"):
    for_all_seats = True
    done: bool


class ChangeVote(Vote, frozen=True, tag="vote"):
    aside = True


class TakeOn(Action, frozen=True, tag="take-on"):
    pass


class Propose(Action, frozen=True, tag="propose"):
    aside = reveals = True
    blanks = ("text",)
    text: str = ""


class Agree(Action, frozen=True, tag="agree"):
    for_all_seats = reveals = True


class Disagree(Action, frozen=True, tag="disagree"):
    pass


class UsePrinted(Action, frozen=True, tag="use-printed"):
    pass


class ReturnTo(Action, frozen=True, tag="return-to"):
    square: int


class ThrowOut(Action, frozen=True, tag="throw-out"):
    aside = survives_undo = True


class TakeOverReading(Action, frozen=True, tag="take-over-reading"):
    aside = reveals = True


class StepUp(Action, frozen=True, tag="step-up"):
    """Take a team's turn in place of the member who is up."""

    aside = True


# The host's own actions.


class PassOver(Action, frozen=True, tag="pass-over"):
    aside = True
    person: int


class CountVotes(Count, frozen=True, tag="count-votes"):
    pass
