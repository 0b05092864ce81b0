"""The rules of Truth or Dare."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action, not_open
from daresay.core.chance import Luck
from daresay.core.group_game import CallLastRound, CallOff, LastRoundCalled
from daresay.core.history import Event
from daresay.core.people import Actor, People
from daresay.core.rules import Outcome
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare import events, table
from daresay.games.truth_or_dare.options import Options
from daresay.games.truth_or_dare.rounds import (
    Round,
    await_answers,
    begin_round,
    deal,
    end_game,
    end_round,
    show_totals,
)
from daresay.games.truth_or_dare.state import (
    POINTS,
    Over,
    Pausing,
    Performing,
    Polling,
    Showing,
    State,
)


def start(people: People, options: Options, luck: Luck) -> State:
    state = State(people, options, (), mover=None, been=(), laps=0, rounds=0, last_lap=False, phase=Pausing())
    round = Transition(table.with_everyone(state), luck)
    begin_round(round)
    return round.state


def outcome(state: State) -> Outcome | None:
    over = state.phase
    if not isinstance(over, Over):
        return None
    best = [person for person, place in over.places.items() if place == 1 and state.players[person].score]
    winners = tuple(sorted(map(state.seat, best)))
    return Outcome(winners, "tie" if winners[1:] else "points", {} if over.called_off else over.places)


def apply(state: State, actor: Actor, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    round = Transition(state, luck)
    match action, state.phase, actor:
        case do.Choose(kind), _, _:
            deal(round, kind)
        case do.Done(), Performing(kind), int(person):
            was = state.players[person]
            round.change(person, score=was.score + POINTS[kind], dares=was.dares + (kind == "dare"))
            round.note(events.Scored(state.seat(person), POINTS[kind]))
            _end_turn(round, person)
        case do.Skip(), _, int(person):
            round.note(events.Skipped(state.seat(person)))
            _end_turn(round, person)
        case do.Answer(choice), Polling(_, ballots) as poll, int(person):
            await_answers(round, replace(poll, ballots={**ballots, person: choice}))
        case do.StartClock(), Performing() as turn, _:
            round.enter(replace(turn, timing=True))
        case do.Next(), _, _:
            end_round(round)
        case do.ShowTotals(), Polling() as poll, _:
            show_totals(round, poll)
        case do.GoOn(), _, _ if state.mover is not None:
            table.sit(round, state.mover, out=True)
        case do.ThrowOut(), Performing(_, card) | Polling(card) | Showing(card), _ if card:
            luck.throw_out(card)
            round.note(events.CardThrownOut())
            table.go_on_with_those_playing(round)
        case do.SitOut() | do.ComeBack(), _, int(person):
            table.sit(round, person, out=isinstance(action, do.SitOut))
        case CallLastRound(), _, _:
            round.set(last_lap=True)
            round.note(LastRoundCalled())
        case CallOff(), _, _:
            end_game(round, called_off=True)
        case _:
            raise not_open()
    return round.state, round.events


def _end_turn(round: Round, person: int) -> None:
    round.set(been=(*round.state.been, person))
    end_round(round)
