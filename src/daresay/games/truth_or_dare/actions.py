"""What the players of Truth or Dare can do."""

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


class Next(Action, frozen=True, tag="next"):
    pass


class ThrowOut(Action, frozen=True, tag="throw-out"):
    aside = survives_undo = True


class SitOut(Action, frozen=True, tag="sit-out"):
    aside = anytime = personal = True


class ComeBack(Action, frozen=True, tag="come-back"):
    aside = anytime = personal = True


class GoOn(Action, frozen=True, tag="go-on"):
    """Without the mover, who sits out."""

    aside = passes_over = True


class ShowTotals(Count, frozen=True, tag="show-totals"):
    passes_over = True
