"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Hashable, Sequence

from daresay.core.actions import Action
from daresay.core.rules import HOST
from daresay.games.dare import actions as do
from daresay.games.dare.board import CORNERS, ENTRANCES, RING
from daresay.games.dare.state import (
    Asking,
    Checking,
    Daring,
    Forking,
    Judging,
    Over,
    Plotting,
    Returning,
    Rolling,
    State,
    TakingOn,
)

# Entrances come first because they are the nearest to another try.
_ANYWHERE = tuple(map(do.ReturnTo, (*ENTRANCES, *(square for square in RING if square not in ENTRANCES))))
_CORNERS = tuple(map(do.ReturnTo, CORNERS))
# Throwing a card out is the opponents' call, or any dare could be dodged for free.
_WATCHING = (do.ThrowOut(),)
_READING = (do.JudgeAnswer(right=True), do.JudgeAnswer(right=False), *_WATCHING)
_LISTENING = (do.TakeOverReading(), *_WATCHING)
_VOTING = (do.Vote(done=True), do.Vote(done=False))
_CHECKING = (do.JudgeActivity(kept=True), do.JudgeActivity(kept=False))


def actions(state: State, seat: int) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is Over:
        return ()
    if seat == HOST:
        return (*map(do.PassOver, _awaited(state)), do.CallOff())
    if seat == state.mover:
        return _for_the_mover(state)
    if state.players[seat].left or type(phase) is Rolling:
        return ()
    match phase:
        case Judging():
            return _VOTING if seat in phase.waiting else ()
        case Asking():
            return _READING if seat == state.reader else _LISTENING
        case Daring() | TakingOn():
            return _WATCHING
        case Checking():
            return _CHECKING
        case Plotting(None):
            return (do.UsePrinted(), do.Propose())
        case Plotting(_, agreed):
            return (do.UsePrinted(),) if seat in agreed else (do.Agree(), do.Disagree(), do.UsePrinted())
    return ()


def _for_the_mover(state: State) -> Sequence[Action]:
    match state.phase:
        case Rolling():
            return (do.Roll(),)
        case Judging() | Asking():
            return ()
        case Daring(card) if card.kind == "double_dare" and state.player.passes:
            return (do.Attempt(), do.UsePass(), do.Refuse())
        case Daring():
            return (do.Attempt(), do.Refuse())
        case TakingOn():
            return (do.TakeOn(),)
        case Forking():
            return (do.TurnIn(), do.StayOutside())
        case Returning(failed):
            return _CORNERS if failed else _ANYWHERE
    return ()


def _awaited(state: State) -> Sequence[int]:
    """Those whom the host can pass over."""
    match state.phase:
        case Judging(_, waiting, done, not_done):
            return waiting if done or not_done or waiting[1:] else ()  # somebody has to judge
        case Asking() if len(state.opponents) > 1:
            return (state.mover, state.reader)
    return (state.mover,)


def decision(state: State) -> Hashable:
    phase = state.phase
    subject = getattr(phase, "card", None) or getattr(phase, "proposal", None)
    return state.turns, type(phase), subject, state.reader if type(phase) is Asking else None
