"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Collection, Hashable, Sequence

from daresay.core.actions import Action
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.people import HOST, Actor
from daresay.core.rules import TimeLeft, Timeout
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare.state import Choosing, Over, Performing, Polling, Showing, State

_TURN_SECONDS = 70  # a little over the simulator's average, with its share of the whole-table rounds


def actions(state: State, person: Actor) -> Sequence[Action]:
    if isinstance(state.phase, Over):
        return ()
    if person is HOST:
        return _for_the_host(state)
    if not state.people[person].present:
        return ()
    return (do.ComeBack(),) if state.players[person].sitting_out else (*_moves(state, person), do.SitOut())


def _moves(state: State, person: int) -> Sequence[Action]:
    match state.phase:
        case Choosing() if person == state.mover:
            return (do.Choose("truth"), do.Choose("dare"))
        case Performing(_, card, timing=False) if person == state.mover and card and card.seconds:
            return (do.Done(), do.Skip(), do.StartClock())
        case Performing(_, card) if person == state.mover:
            return (do.Done(), do.Skip()) if card else (do.Skip(),)
        case Performing(_, card) if card:
            return (do.ThrowOut(), do.GoOn())
        case Choosing() | Performing():
            return (do.GoOn(),)
        case Polling() as poll:
            return (*_answers(state, poll, person), do.ThrowOut(), do.ShowTotals())
        case Showing(_, totals):
            return (do.Next(),) if totals else (do.Next(), do.ThrowOut())
    return ()


def _answers(state: State, poll: Polling, person: int) -> Sequence[Action]:
    if state.people[person].plays_on != "phone" or (person in poll.ballots and person in poll.mixed_up):
        return ()
    choices = sorted(map(state.seat, state.playing)) if poll.card.kind == "most_likely" else [0, 1]
    if person in poll.ballots:
        return [do.ChangeAnswer(choice) for choice in choices if choice != poll.ballots[person]]
    return [do.Answer(choice) for choice in choices]


def _for_the_host(state: State) -> Sequence[Action]:
    legal: list[Action] = [do.Next()] if isinstance(state.phase, Showing) else []
    if isinstance(state.phase, Choosing | Performing):
        legal.append(do.GoOn())
    if isinstance(state.phase, Polling):
        legal.append(do.ShowTotals())
    if not state.is_last_lap:
        legal.append(CallLastRound())
    return [*legal, CallOff()]


def performer(state: State) -> int | None:
    return state.mover if isinstance(state.phase, Choosing | Performing) else None


def time_left(state: State) -> TimeLeft | None:
    if state.is_last_lap or isinstance(state.phase, Over):
        return None
    to_go = sum(person not in state.been for person in state.playing)
    return TimeLeft(to_go * _TURN_SECONDS, len(state.playing) * _TURN_SECONDS)


def timeout(state: State, here: Collection[int]) -> Timeout | None:
    """Not during a card: a phone goes to sleep while its owner tells a story."""
    match state.phase:
        case Polling() as poll if here and not any(voter in here for voter in poll.awaited(state.voters)):
            return Timeout(do.ShowTotals())
        case Choosing() if here and state.mover not in here:
            return Timeout(do.GoOn())
    return None


def decision(state: State) -> Hashable:
    phase = state.phase
    return (
        state.rounds,
        state.mover,
        type(phase),
        getattr(phase, "card", None),
        getattr(phase, "timing", False),
    )
