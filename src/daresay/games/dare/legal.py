"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Hashable, Sequence

from daresay.core import hosting
from daresay.core.actions import Action
from daresay.core.people import HOST, Actor
from daresay.core.rules import LastRound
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

_TURN_SECONDS = 55  # a little over the simulator's average

# Entrances come first because they are the nearest to another try.
_ANYWHERE = tuple(map(do.ReturnTo, (*ENTRANCES, *(square for square in RING if square not in ENTRANCES))))
_CORNERS = tuple(map(do.ReturnTo, CORNERS))
# Throwing a card out is the opponents' call, or any dare could be dodged for free.
_WATCHING = (do.ThrowOut(),)
_JUDGING = (do.JudgeAnswer(right=True), do.JudgeAnswer(right=False))
_READING = (*_JUDGING, *_WATCHING)
_LISTENING = (do.TakeOverReading(), *_WATCHING)
_VOTING = (do.Vote(done=True), do.Vote(done=False))
_CALLING = (do.Call(right=True), do.Call(right=False))
_CALL_OFF = hosting.CallOff()
_LAST_ROUND = hosting.CallLastRound()
_CHECKING = (do.JudgeActivity(kept=True), do.JudgeActivity(kept=False))


def actions(state: State, actor: Actor) -> Sequence[Action]:
    phase = state.phase
    if type(phase) is Over:
        return ()
    if actor is HOST:
        ending = (_CALL_OFF,) if state.last_round else (_LAST_ROUND, _CALL_OFF)
        return (*map(do.PassOver, _awaited(state)), *ending)
    if type(phase) is Judging:
        return _VOTING if actor in phase.voters and actor not in phase.ballots else ()
    if actor == state.players[state.mover].up:
        return _for_the_performer(state)
    if actor in state.gone:
        return ()
    person = state.people[actor]
    opposes = person.seat is not None and person.seat != state.mover
    if type(phase) is Asking:
        if actor == state.reader:
            return _READING
        # On a shared screen a call could not be kept from the others.
        calls = _CALLING if person.own_phone and actor not in phase.calls and not phase.shown else ()
        return (*calls, *(_LISTENING if person.reads else _WATCHING)) if opposes else calls
    if type(phase) is Rolling:
        return (do.StepUp(),) if person.seat == state.mover else ()
    if not opposes:
        return ()
    match phase:
        case Daring() | TakingOn():
            return _WATCHING
        case Checking():
            return _CHECKING
        case Plotting(None):
            return (do.UsePrinted(), do.Propose())
        case Plotting(_, agreed):
            return (do.UsePrinted(),) if actor in agreed else (do.Agree(), do.Disagree(), do.UsePrinted())
    return ()


def _for_the_performer(state: State) -> Sequence[Action]:
    match state.phase:
        case Rolling():
            return (do.Roll(),)
        case Asking(_, shown) if state.reader == state.performer:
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
        case Asking() if state.reader_after(state.reader) == state.reader:
            pass  # somebody has to read
        case Asking() | Checking():
            neighbour = state.players[state.after(state.mover)].up
            return state.performer, neighbour if state.reader == state.performer else state.reader
    return (state.performer,)


def last_round(state: State) -> LastRound | None:
    if state.last_round or type(state.phase) is Over:
        return None
    return LastRound(
        _LAST_ROUND, state.turns_left_in_round() * _TURN_SECONDS, len(state.seated) * _TURN_SECONDS
    )


def decision(state: State) -> Hashable:
    phase = state.phase
    subject = getattr(phase, "card", None) or getattr(phase, "proposal", None)
    reading = (state.reader, phase.shown) if type(phase) is Asking else None
    return state.turns, state.performer, type(phase), subject, reading
