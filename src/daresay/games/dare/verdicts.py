"""What the opponents decide: answers, attempts, activities and home-made dares."""

from msgspec.structs import replace

from daresay.core.cards import RUNGS, Card, typed_card
from daresay.games.dare import events
from daresay.games.dare.state import Asking, Daring, Judging, Plotting, Returning, Rolling
from daresay.games.dare.turn import (
    FORFEIT,
    PRIZE,
    Turn,
    change_record,
    credit,
    draw,
    end_game,
    end_turn,
    give,
    hand,
    put_up_the_next,
)


def judge_answer(turn: Turn, question: Asking, right: bool) -> None:
    state, card = turn.state, question.card
    turn.note(events.Answered(state.mover, right, card.answer))
    _settle_calls(turn, question, right)
    rung = state.records[state.performer].rung + (1 if right else -1)
    if rung in RUNGS:
        change_record(turn, state.performer, rung=rung)
    if right:
        credit(turn, state.performer, "right_answers")
        _reward(turn, card)
    elif card.kind == "question":
        turn.enter(Daring(draw(turn, "dare")))
    elif state.options.home_made:
        turn.enter(Plotting(None, (), ()))
    else:
        turn.enter(Daring(draw(turn, "winner_dare")))


def _settle_calls(turn: Turn, question: Asking, right: bool) -> None:
    # Someone who called it and then took over the reading is the judge of their own call.
    state = turn.state
    calls = {person: call for person, call in question.calls.items() if person != state.reader}
    for person, call in calls.items():
        if call == right:
            credit(turn, person, "right_calls")
    if calls:
        callers = (
            events.Caller(state.name(who), state.people[who].seat, call) for who, call in calls.items()
        )
        turn.note(events.Called(tuple(callers), right))


def count(turn: Turn, vote: Judging) -> None:
    """End the vote if its result is certain. A tie goes to the performer, but somebody has to judge."""
    done, not_done, waiting = vote.done, vote.not_done, len(vote.waiting)
    if not vote.voters:
        turn.enter(replace(vote, voters=turn.state.voters))
    elif done >= not_done + waiting:
        turn.note(events.Judged(turn.state.mover, True, done, not_done))
        _reward(turn, vote.card)
    elif not_done > done + waiting:
        turn.note(events.Judged(turn.state.mover, False, done, not_done))
        if vote.card.kind == "winner_dare":
            forfeit(turn, vote.card)
        else:
            end_turn(turn)
    else:
        turn.enter(vote)


def _reward(turn: Turn, card: Card) -> None:
    if card.kind in PRIZE:
        give(turn, PRIZE[card.kind])
        end_turn(turn)
    else:
        end_game(turn, (turn.state.mover,), "question" if card.kind == "winner_question" else "dare")


def forfeit(turn: Turn, card: Card) -> None:
    give(turn, -FORFEIT[card.kind])
    if card.kind == "winner_dare":
        turn.enter(Returning(failed=True))
    else:
        end_turn(turn)


def judge_activity(turn: Turn, kept: bool) -> None:
    turn.note(events.ActivityJudged(turn.state.mover, kept))
    if kept:
        credit(turn, turn.state.performer, "activities_kept")
    else:
        give(turn, -FORFEIT["activity"])
    drop_activity(turn)


def drop_activity(turn: Turn) -> None:
    turn.change(turn.state.mover, activity=None)
    put_up_the_next(turn, turn.state.mover)
    turn.enter(Rolling())


def seek_agreement(turn: Turn, plot: Plotting) -> None:
    """A home-made dare needs every opponent who is there. With none, the printed one stands."""
    if not set(turn.state.opponents) <= {*plot.agreed, *plot.passed_over}:
        turn.enter(plot)
    elif plot.proposal:
        card = typed_card("winner_dare", plot.proposal, None, turn.state.options.language)
        turn.enter(Daring(hand(turn, turn.state.mover, card)))
    else:
        turn.enter(Daring(draw(turn, "winner_dare")))
