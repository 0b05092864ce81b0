"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Hashable, Sequence

from daresay.core import hosting
from daresay.core.actions import Action
from daresay.core.people import HOST, Actor
from daresay.core.rules import LastRound
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare.state import Choosing, Over, Performing, Polling, Showing, State

_TURN_SECONDS = 70  # a little over the simulator's average, with its share of the whole-table rounds


def actions(state: State, seat: Actor) -> Sequence[Action]:
    if isinstance(state.phase, Over):
        return ()
    if seat is HOST:
        return _for_the_host(state)
    match state.players[seat].status:
        case "playing":
            return (*_moves(state, seat), do.SitOut())
        case "sitting_out":
            return (do.ComeBack(),)
    return ()


def _moves(state: State, seat: int) -> Sequence[Action]:
    match state.phase:
        case Choosing() if seat == state.mover:
            return (do.Choose("truth"), do.Choose("dare"))
        case Performing(_, card, timing=False) if seat == state.mover and card and card.seconds:
            return (do.Done(), do.Skip(), do.StartClock())
        case Performing(_, card) if seat == state.mover:
            return (do.Done(), do.Skip()) if card else (do.Skip(),)
        case Performing(_, card) if card:
            return (do.ThrowOut(), do.GoOn())
        case Choosing() | Performing():
            return (do.GoOn(),)
        case Polling(card, _, waiting) if seat in waiting:
            choices = state.playing if card.kind == "most_likely" else (0, 1)
            return (*map(do.Answer, choices), do.ThrowOut(), do.ShowTotals())
        case Polling():
            return (do.ThrowOut(), do.ShowTotals())
        case Showing(_, totals):
            return (do.Next(),) if totals else (do.Next(), do.ThrowOut())
    return ()


def _for_the_host(state: State) -> Sequence[Action]:
    legal: list[Action] = [do.Next()] if isinstance(state.phase, Showing) else []
    if isinstance(state.phase, Choosing | Performing):
        legal.append(do.GoOn())
    if isinstance(state.phase, Polling):
        legal.append(do.ShowTotals())
    if not state.is_last_lap:
        legal.append(hosting.CallLastRound())
    return [*legal, hosting.CallOff()]


def last_round(state: State) -> LastRound | None:
    if state.is_last_lap or isinstance(state.phase, Over):
        return None
    to_go = sum(seat not in state.been for seat in state.playing)
    return LastRound(hosting.CallLastRound(), to_go * _TURN_SECONDS, len(state.playing) * _TURN_SECONDS)


def unattended(state: State) -> Action | None:
    # Not during a card: a phone goes to sleep while its owner tells a story.
    if isinstance(state.phase, Polling):
        return do.ShowTotals()
    return do.GoOn() if isinstance(state.phase, Choosing) else None


def decision(state: State) -> Hashable:
    phase = state.phase
    return (
        state.rounds,
        state.mover,
        type(phase),
        getattr(phase, "card", None),
        getattr(phase, "timing", False),
    )
