"""The rules of Dare!."""

from collections.abc import Sequence

from msgspec.structs import replace

from daresay.core.actions import Action, not_open
from daresay.core.chance import Luck
from daresay.core.group_game import CallLastRound, CallOff, LastRoundCalled
from daresay.core.history import Event
from daresay.core.message import say
from daresay.core.people import HOST, Actor, People
from daresay.core.rules import Outcome
from daresay.core.text_input import typed
from daresay.core.transition import Transition
from daresay.games.dare import actions as do
from daresay.games.dare import board, events, table, verdicts
from daresay.games.dare.options import Options
from daresay.games.dare.state import (
    Asking,
    Chart,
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
from daresay.games.dare.turn import LONGEST_HOME_MADE, Turn, credit, draw, end_game, end_turn, put_up, walk


def start(people: People, options: Options, luck: Luck) -> State:
    seats = len({person.seat for person in people} - {None})
    first = luck.pick("first player", seats)
    state = State(
        people=people,
        options=options,
        deeds=(),
        players=(),
        turns=0,
        first=first,
        last_round=False,
        mover=first,
        reader=0,
        roll=None,
        phase=Rolling(),
        chart=Chart(every=1, rows=((options.chips,) * seats,)),
    )
    state = table.with_everyone(state)
    return replace(state, reader=state.readers[0])


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    if type(phase) is not Over:
        return None
    return Outcome(phase.winners, phase.reason, phase.places if phase.winners else {})


def apply(state: State, actor: Actor, action: Action, luck: Luck) -> tuple[State, Sequence[Event]]:
    turn = Transition(state, luck)
    if actor is HOST:
        _host(turn, action)
    else:
        _play(turn, actor, action)
    return turn.state, turn.events


def _play(turn: Turn, person: int, action: Action) -> None:
    state = turn.state
    match action, state.phase:
        case do.Roll(), _:
            _roll(turn)
        case do.JudgeAnswer(right), Asking() as question:
            verdicts.judge_answer(turn, question, right)
        case do.Call(right), Asking(card, shown, calls):
            turn.enter(Asking(card, shown, {**calls, person: right}))
        case do.Vote(done), Judging(ballots, card):
            verdicts.await_ballots(turn, Judging({**ballots, person: int(done)}, card))
        case do.Attempt(), Daring(card):
            credit(turn, state.performer, "attempts")
            turn.enter(Judging({}, card))
        case do.TakeOn(), TakingOn(card):
            turn.change(state.mover, activity=card)
            turn.note(events.ActivityBegun(state.mover))
            end_turn(turn)
        case do.ShowAnswer(), Asking() as question:
            turn.enter(replace(question, shown=True))
        case do.JudgeActivity(kept), _:
            verdicts.judge_activity(turn, kept)
        case do.Refuse(), Daring(card):
            turn.note(events.Declined(state.mover, with_pass=False))
            verdicts.forfeit(turn, card)
        case do.UsePass(), _:
            turn.note(events.Declined(state.mover, with_pass=True))
            turn.change(state.mover, passes=state.player.passes - 1)
            end_turn(turn)
        case do.TurnIn() | do.StayOutside(), _ if state.roll:
            _move(turn, state.roll, turn_in=isinstance(action, do.TurnIn))
        case do.ReturnTo(square), _:
            walk(turn, (square,))
            end_turn(turn)
        case do.Propose(text), Plotting() as plot:
            proposal = typed(text, say("A home-made dare"), LONGEST_HOME_MADE)
            verdicts.seek_agreement(turn, replace(plot, proposal=proposal, agreed=(person,)))
        case do.Agree(), Plotting() as plot:
            verdicts.seek_agreement(turn, replace(plot, agreed=(*plot.agreed, person)))
        case do.Disagree(), Plotting(_, _, passed_over):
            turn.note(events.ProposalDropped())
            turn.enter(Plotting(None, (), tuple(absent for absent in passed_over if absent != person)))
        case do.UsePrinted(), _:
            draw(turn, "winner_dare")
        case do.ThrowOut(), Asking(card) | Daring(card) | TakingOn(card):
            table.throw_out(turn, card)
        case do.TakeOverReading(), _:
            table.hand_reading_to(turn, person)
        case do.StepUp(), _:
            put_up(turn, state.mover, person)
        case _:
            raise not_open()


def _host(turn: Turn, action: Action) -> None:
    match action, turn.state.phase:
        case do.PassOver(absent), _:
            turn.note(events.PassedOver(absent))
            table.pass_over(turn, absent)
        case do.CountVotes(), Judging() as vote:
            verdicts.count(turn, vote)
        case CallLastRound(), _:
            turn.set(last_round=True)
            turn.note(LastRoundCalled())
        case CallOff(), _:
            end_game(turn, (), "stopped")
        case _:
            raise not_open()


def _roll(turn: Turn) -> None:
    state = turn.state
    roll = turn.luck.pick("die", 6) + 1
    turn.set(roll=roll)
    turn.note(events.Rolled(state.mover, roll))
    if state.player.chips >= state.options.target and board.passes_entrance(state.player.square, roll):
        turn.enter(Forking())
    else:
        _move(turn, roll, turn_in=False)


def _move(turn: Turn, roll: int, *, turn_in: bool) -> None:
    state = turn.state
    path = board.walk(state.player.square, roll, turn_in=turn_in)
    walk(turn, path)
    match board.SQUARES[path[-1]].kind:
        case "dare":
            # The card's other five questions would stay unseen, so only the one that was rolled is drawn.
            draw(turn, "question")
        case "double_dare":
            draw(turn, "double_dare")
        case "activity":
            # Nobody sees a square's task until they land on it, so that is when it is drawn.
            draw(turn, "activity")
        case "corner":
            turn.note(events.Rested(state.mover))
            end_turn(turn)
        case "winner":
            # No chip moves between the throw and here, so these are the chips that were held at the throw.
            short = state.player.chips < state.options.target
            turn.note(events.CentreReached(state.mover, short))
            if short:
                turn.enter(Returning(failed=False))
            else:
                draw(turn, "winner_question")
