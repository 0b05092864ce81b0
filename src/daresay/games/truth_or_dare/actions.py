"""What the players of Truth or Dare can do."""

from typing import Literal

from daresay.core.actions import Action


class Choose(Action, frozen=True, tag="choose"):
    kind: Literal["truth", "dare"]


class Done(Action, frozen=True, tag="done"):
    needs_no_secret = True


class Skip(Action, frozen=True, tag="skip"):
    needs_no_secret = True


class StartClock(Action, frozen=True, tag="start-clock"):
    aside = survives_undo = needs_no_secret = True


class Answer(Action, frozen=True, tag="answer"):
    # Were one answer taken back and given again, two sets of totals would give it away.
    at_once = survives_undo = reveals = True
    choice: int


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


class ShowTotals(Action, frozen=True, tag="show-totals"):
    aside = passes_over = survives_undo = reveals = True
