"""The rules of Truth or Dare."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core import hosting
from daresay.core.actions import Action, not_open
from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.people import Actor, Person
from daresay.core.rules import Outcome
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare import events, table
from daresay.games.truth_or_dare.options import Options
from daresay.games.truth_or_dare.rounds import Round, begin_round, count, deal, end_game, end_round
from daresay.games.truth_or_dare.state import (
    POINTS,
    Choosing,
    Over,
    Pausing,
    Performing,
    Player,
    Polling,
    Showing,
    State,
)


def start(people: Sequence[Person], options: Options, luck: Luck) -> State:
    players = tuple(Player(person, 0, 0, "playing") for person in people)
    state = State(options, players, mover=None, been=(), laps=0, rounds=0, last_lap=False, phase=Pausing())
    round = Transition(state, luck)
    begin_round(round)
    return round.state


def outcome(state: State) -> Outcome | None:
    if not isinstance(state.phase, Over):
        return None
    scores = {seat: player.score for seat, player in enumerate(state.players) if player.status != "left"}
    best = max(scores.values(), default=0)
    winners = tuple(seat for seat, score in scores.items() if score == best > 0)
    return Outcome(winners, "tie" if winners[1:] else "points")


def apply(state: State, actor: Actor, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    round = Transition(state, luck)
    match action, state.phase, actor:
        case do.Choose(kind), _, _:
            deal(round, kind)
        case do.Done(), Performing(kind), int(seat):
            was = state.players[seat]
            round.change(seat, score=was.score + POINTS[kind], dares=was.dares + (kind == "dare"))
            round.note(events.Scored(seat, POINTS[kind]))
            _end_turn(round, seat)
        case do.Skip(), _, int(seat):
            round.note(events.Skipped(seat))
            _end_turn(round, seat)
        case do.Answer(choice), Polling(card, voters, waiting, totals), int(seat):
            still = tuple(other for other in waiting if other != seat)
            count(round, Polling(card, voters, still, {**totals, choice: totals.get(choice, 0) + 1}))
        case do.StartClock(), Performing() as turn, _:
            round.enter(replace(turn, timing=True))
        case do.Next(), _, _:
            end_round(round)
        case do.ShowTotals(), Polling() as poll, _:
            count(round, replace(poll, waiting=()))
        case do.GoOn(), Choosing() | Performing(), _ if state.mover is not None:
            table.set_status(round, state.mover, "sitting_out")
        case do.ThrowOut(), Performing(_, card) | Polling(card) | Showing(card), _ if card:
            luck.throw_out(card)
            table.replace_card(round)
        case do.SitOut(), _, int(seat):
            table.set_status(round, seat, "sitting_out")
        case do.ComeBack(), _, int(seat):
            table.set_status(round, seat, "playing")
        case _:
            _host(round, action)
    return round.state, round.events


def _end_turn(round: Round, seat: int) -> None:
    round.set(been=(*round.state.been, seat))
    end_round(round)


def _host(round: Round, action: Action) -> None:
    match action:
        case hosting.CallLastRound():
            round.set(last_lap=True)
            round.note(events.LastRoundCalled())
        case hosting.CallOff():
            end_game(round)
        case hosting.Arrive(name):
            table.arrive(round, name)
        case hosting.Leave(seat):
            table.set_status(round, seat, "left")
        case hosting.Update(seat, person):
            table.update(round, seat, person)
        case _:
            raise not_open()
