"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Hashable, Sequence

from daresay.core.actions import Action
from daresay.core.people import HOST, Actor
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
_JUDGING = (do.JudgeAnswer(right=True), do.JudgeAnswer(right=False))
_READING = (*_JUDGING, *_WATCHING)
_LISTENING = (do.TakeOverReading(), *_WATCHING)
_VOTING = (do.Vote(done=True), do.Vote(done=False))
_CALL_OFF = do.CallOff()
_CHECKING = (do.JudgeActivity(kept=True), do.JudgeActivity(kept=False))


def actions(state: State, actor: Actor) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is Over:
        return ()
    if actor is HOST:
        return (*map(do.PassOver, _awaited(state)), _CALL_OFF)
    if type(phase) is Judging:
        return _VOTING if actor in phase.voters and actor not in phase.ballots else ()
    seat = state.people[actor].seat
    if seat == state.mover:
        return _for_the_mover(state)
    if seat is None or state.players[seat].left or type(phase) is Rolling:
        return ()
    match phase:
        case Asking():
            return (
                _READING if seat == state.reader else _LISTENING if state.people[actor].reads else _WATCHING
            )
        case Daring() | TakingOn():
            return _WATCHING
        case Checking():
            return _CHECKING
        case Plotting(None):
            return (do.UsePrinted(), do.Propose())
        case Plotting(_, agreed):
            return (do.UsePrinted(),) if actor in agreed else (do.Agree(), do.Disagree(), do.UsePrinted())
    return ()


def _for_the_mover(state: State) -> Sequence[Action]:
    match state.phase:
        case Rolling():
            return (do.Roll(),)
        case Asking(_, shown) if state.reader == state.mover:
            return _JUDGING if shown else (do.ShowAnswer(),)
        case Asking():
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
    """The people whom the host can pass over."""
    match state.phase:
        case Judging(_, voters) as vote:
            return vote.waiting if voters[1:] else ()  # somebody has to judge
        case Plotting(_, agreed, passed_over):
            return [person for person in state.opponents if person not in (*agreed, *passed_over)]
        case Asking() if state.reader_after(state.reader, state.mover) == state.reader:
            pass  # somebody has to read
        case Asking() | Checking():
            judge = state.after(state.mover) if state.reader == state.mover else state.reader
            return state.people_of(state.mover) + state.people_of(judge)
    return state.people_of(state.mover)


def decision(state: State) -> Hashable:
    phase = state.phase
    subject = getattr(phase, "card", None) or getattr(phase, "proposal", None)
    return state.turns, type(phase), subject, (state.reader, phase.shown) if type(phase) is Asking else None
