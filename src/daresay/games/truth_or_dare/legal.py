"""The one list of legal actions, which drives buttons, the terminal, stand-in players and validation."""

from collections.abc import Callable, Collection, Hashable, Sequence

from daresay.core.actions import Action
from daresay.core.ballots import Balloting
from daresay.core.group_game import CallLastRound, CallOff
from daresay.core.people import HOST, Actor
from daresay.core.rules import TimeLeft, Timeout
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare import polls
from daresay.games.truth_or_dare.options import TABLE_EVERY
from daresay.games.truth_or_dare.state import (
    Choosing,
    Duelling,
    Guessing,
    Over,
    Performing,
    Picking,
    Polling,
    Showing,
    State,
    Unmasking,
    Writing,
)

# A little over the simulator's averages. A turn has its share of the picks and whole-table rounds.
_TURN_SECONDS = 100
_TABLE_ROUND_SECONDS = 140


def actions(state: State, actor: Actor) -> Sequence[Action]:
    if isinstance(state.phase, Over):
        return ()
    if actor is HOST:
        return _for_the_host(state)
    if not state.people[actor].present:
        return ()
    return (do.ComeBack(),) if state.players[actor].sitting_out else (*_moves(state, actor), do.SitOut())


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
        case Showing(_, totals):
            return (do.Next(),) if totals else (do.Next(), do.ThrowOut())
        case Unmasking():
            return (do.Next(),)
        case Guessing(nth=None):
            return (do.ThrowOut(),)
        case Polling() | Writing():
            return (*_own_part(state, person), do.ThrowOut(), do.ShowTotals())
        case Duelling() if person not in state.leaders:
            return (do.ThrowOut(), do.ShowTotals())
        case Duelling() | Guessing() | Picking():
            return (*_own_part(state, person), do.ShowTotals())
    return ()


def _own_part(state: State, person: int) -> Sequence[Action]:
    """In a phase in which several people act at once."""
    if not state.takes_part(person):
        return ()
    match state.phase:
        case Polling(ballots, card) if person not in ballots:
            return list(map(do.Answer, polls.answers(state, card)))
        case Polling(ballots, card, guesses, mixed_up) if person not in mixed_up:
            return [
                *_choose(do.Guess, do.ChangeGuess, polls.guesses(state, card), guesses.get(person)),
                *_choose(do.Answer, do.ChangeAnswer, polls.answers(state, card), ballots[person]),
            ]
        case Writing(ballots):
            return (do.Rewrite(),) if person in ballots else (do.Write(), do.Pass())
        case Guessing(ballots, _, suspects):
            seats = [state.seat(suspect) for suspect in suspects if suspect != person]
            return _choose(
                do.Guess, do.ChangeGuess, seats, state.seat(ballots[person]) if person in ballots else None
            )
        case Picking(openly=True) as pick:
            return list(map(do.Point, state.choices(pick, person)))
        case Picking(ballots) as pick:
            return _choose(do.Pick, do.ChangePick, state.choices(pick, person), ballots.get(person))
        case Duelling(_, tried) if person not in tried:
            return (do.Duel(tried=True), do.Duel(tried=False))
    return ()


def _choose(
    first: Callable[[int], Action], change: Callable[[int], Action], choices: list[int], chosen: int | None
) -> list[Action]:
    return [first(each) if chosen is None else change(each) for each in choices if each != chosen]


def _for_the_host(state: State) -> Sequence[Action]:
    legal: list[Action] = []
    match state.phase:
        case Showing() | Unmasking():
            legal.append(do.Next())
        case Choosing() | Performing():
            legal.append(do.GoOn())
        case Guessing(sayings=sayings, nth=None):
            legal += [do.ShowAnswers(), *map(do.DropUnseen, range(len(sayings)))]
        case Guessing(nth=int(nth)):
            legal += [do.DropAnswer(nth), do.ShowTotals()]
        case Balloting() | Duelling():
            legal.append(do.ShowTotals())
    if not state.is_last_lap:
        legal.append(CallLastRound())
    return [*legal, CallOff()]


def performer(state: State) -> int | None:
    return state.mover if isinstance(state.phase, Choosing | Performing) else None


def time_left(state: State) -> TimeLeft | None:
    if state.is_last_lap or isinstance(state.phase, Over):
        return None
    if state.options.table_rounds == "only":
        to_go = TABLE_EVERY - state.rounds % TABLE_EVERY
        return TimeLeft(to_go * _TABLE_ROUND_SECONDS, TABLE_EVERY * _TABLE_ROUND_SECONDS)
    to_go = sum(person not in state.been for person in state.playing)
    return TimeLeft(to_go * _TURN_SECONDS, len(state.playing) * _TURN_SECONDS)


def timeout(state: State, here: Collection[int]) -> Timeout | None:
    """Not during a card or a showdown: a phone goes to sleep while its owner tells a story."""
    if isinstance(state.phase, Choosing):
        return None if state.mover in here else Timeout(do.GoOn())
    awaited = state.awaited if isinstance(state.phase, Balloting) else []
    return Timeout(do.ShowTotals()) if awaited and not any(person in here for person in awaited) else None


def decision(state: State) -> Hashable:
    match state.phase:
        case Performing(_, card, _, timing):
            subject: Hashable = card, timing
        case Picking(_, _, openly, showdown):
            subject = openly, showdown
        case Guessing(_, card, _, sayings, nth):
            subject = card, nth, len(sayings)
        case phase:
            subject = getattr(phase, "card", None)
    return state.rounds, state.mover, type(state.phase), subject
