"""The rules of Truth or Dare."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action, not_open
from daresay.core.cards import Card
from daresay.core.chance import Luck
from daresay.core.group_game import CallLastRound, CallOff, LastRoundCalled
from daresay.core.history import Event
from daresay.core.people import Actor, People
from daresay.core.rules import Outcome
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import actions as do
from daresay.games.truth_or_dare import events, picks, table, who_said_it
from daresay.games.truth_or_dare.options import Options
from daresay.games.truth_or_dare.rounds import (
    after_the_pick,
    begin_round,
    deal,
    end_game,
    end_round,
    go_on_now,
    go_on_once_all_have,
)
from daresay.games.truth_or_dare.scoring import Round, score
from daresay.games.truth_or_dare.state import (
    POINTS,
    Duelling,
    Guessing,
    Over,
    Pausing,
    Performing,
    Picking,
    Polling,
    State,
    Turn,
    Writing,
)


def start(people: People, options: Options, luck: Luck) -> State:
    state = State(
        people=people,
        options=options,
        players=(),
        mover=None,
        been=(),
        turns=(),
        laps=0,
        rounds=0,
        table_rounds=0,
        last_lap=False,
        phase=Pausing(),
    )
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
        case do.Done(), Performing(kind, Card() as card, other), int(person):
            score(round, [person], POINTS[kind], "truths" if kind == "truth" else "dares")
            round.note(events.Scored(state.seat(person), POINTS[kind]))
            _end_turn(round, person, Turn(person, card, other))
        case do.Skip(), _, int(person):
            round.note(events.Skipped(state.seat(person)))
            _end_turn(round, person, None)
        case do.StartClock(), Performing() as turn, _:
            round.enter(replace(turn, timing=True))
        case do.Next(), _, _:
            end_round(round)
        case do.Point(best), Picking() as pick, _:
            picks.settle(round, pick, [best])
            after_the_pick(round, pick)
        case do.ShowTotals(), _, _:
            go_on_now(round)
        case do.GoOn(), _, _ if state.mover is not None:
            table.sit(round, state.mover, out=True)
        case do.ThrowOut(), _, _ if thrown := table.card_in_play(state):
            luck.throw_out(thrown)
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
            _at_once(round, actor, action)
            go_on_once_all_have(round)
    return round.state, round.events


def _at_once(round: Round, actor: Actor, action: Action) -> None:
    """One part of what several people do together."""
    match action, round.state.phase, actor:
        case do.Answer(choice) | do.Pick(choice), Polling(ballots) | Picking(ballots) as phase, int(person):
            round.enter(replace(phase, ballots={**ballots, person: choice}))
        case do.Guess(choice), Polling(guesses=guesses) as poll, int(person):
            round.enter(replace(poll, guesses={**guesses, person: choice}))
        case do.Guess(seat), Guessing(ballots) as guessing, int(person):
            round.enter(replace(guessing, ballots={**ballots, person: round.state.at(seat)}))
        case do.Write(text), Writing() as writing, int(person):
            who_said_it.write(round, writing, person, text)
        case do.Pass(), Writing() as writing, int(person):
            who_said_it.write(round, writing, person, "")
        case do.ShowAnswers(), Guessing() as guessing, _:
            round.enter(replace(guessing, nth=0))
        case do.DropAnswer(place), Guessing() as guessing, _:
            who_said_it.drop(round, guessing, place)
            if guessing.nth is not None:
                round.note(events.AnswerDropped())
        case do.Duel(tried), Duelling(card, so_far), int(person):
            round.enter(Duelling(card, {**so_far, person: tried}))
        case _:
            raise not_open()


def _end_turn(round: Round, person: int, turn: Turn | None) -> None:
    round.set(been=(*round.state.been, person), turns=(*round.state.turns, turn))
    end_round(round)
