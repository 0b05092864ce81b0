"""What the players of Truth or Dare can do. One that changes a secret choice has the id of the first."""

from typing import Literal

from daresay.core.actions import Action
from daresay.core.ballots import Ballot, Count


class Choose(Action, frozen=True, tag="choose"):
    kind: Literal["truth", "dare"]


class Done(Action, frozen=True, tag="done"):
    needs_no_secret = True


class Skip(Action, frozen=True, tag="skip"):
    needs_no_secret = True


class StartClock(Action, frozen=True, tag="start-clock"):
    aside = survives_undo = needs_no_secret = True


class Answer(Ballot, frozen=True, tag="answer"):
    choice: int


class ChangeAnswer(Answer, frozen=True, tag="answer"):
    aside = True


class Guess(Ballot, frozen=True, tag="guess"):
    """How the table answered or, in Who said it?, the writer's seat."""

    choice: int


class ChangeGuess(Guess, frozen=True, tag="guess"):
    aside = True


class Pick(Ballot, frozen=True, tag="pick"):
    turn: int


class ChangePick(Pick, frozen=True, tag="pick"):
    aside = True


class Point(Action, frozen=True, tag="pick"):
    """At the turn that the table has picked aloud."""

    turn: int


class Write(Ballot, frozen=True, tag="write"):
    blanks = ("text",)
    text: str = ""


class Rewrite(Write, frozen=True, tag="write"):
    aside = True


class Pass(Ballot, frozen=True, tag="pass"):
    pass


class Duel(Action, frozen=True, tag="duel"):
    personal = True
    tried: bool


class Next(Action, frozen=True, tag="next"):
    pass


class ThrowOut(Action, frozen=True, tag="throw-out"):
    aside = survives_undo = True


class SitOut(Action, frozen=True, tag="sit-out"):
    aside = anytime = personal = True


class ComeBack(Action, frozen=True, tag="come-back"):
    aside = anytime = personal = comes_back = True


class GoOn(Action, frozen=True, tag="go-on"):
    """Without the mover, who sits out."""

    aside = passes_over = True


class ShowTotals(Count, frozen=True, tag="show-totals"):
    """Or whatever else comes once everyone has chosen."""

    passes_over = True


# The host's own actions.


class DropAnswer(Action, frozen=True, tag="drop-answer"):
    aside = survives_undo = reveals = True
    place: int


class DropUnseen(DropAnswer, frozen=True, tag="drop-answer"):
    vets = True


class ShowAnswers(Action, frozen=True, tag="show-answers"):
    vets = survives_undo = reveals = True
