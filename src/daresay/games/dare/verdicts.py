"""What the opponents decide: answers, attempts, activities and home-made dares."""

from daresay.core.cards import Card, typed_card
from daresay.core.company import CHILDRENS_LEVEL
from daresay.games.dare import events, rungs
from daresay.games.dare.state import Asking, Daring, Judging, Plotting, Returning
from daresay.games.dare.turn import (
    FORFEIT,
    PRIZE,
    Turn,
    change_deeds,
    credit,
    draw,
    drop_activity,
    end_game,
    end_turn,
    give,
    hand,
)


def judge_answer(turn: Turn, question: Asking, right: bool) -> None:
    state, card = turn.state, question.card
    turn.note(events.Answered(state.mover, right, card.answer))
    _settle_calls(turn, question, right)
    change_deeds(turn, state.performer, climbed=rungs.climbed_after(state, right))
    if right:
        credit(turn, state.performer, "right_answers")
        _reward(turn, card)
    elif card.kind == "question":
        draw(turn, "dare")
    elif state.options.home_made:
        turn.enter(Plotting(None, (), ()))
    else:
        draw(turn, "winner_dare")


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


def await_ballots(turn: Turn, vote: Judging) -> None:
    """Even once the result is certain, since closing then would tell how the last one voted."""
    if vote.awaited(turn.state.voters):
        turn.enter(vote)
    else:
        count(turn, vote)


def count(turn: Turn, vote: Judging) -> None:
    """The majority decides, and a tie goes to the performer."""
    done, totals = 2 * sum(vote.ballots.values()) >= len(vote.ballots), vote.totals(turn.state.people)
    votes = (totals.get(1, 0), totals.get(0, 0)) if totals else (None, None)
    turn.note(events.Judged(turn.state.mover, done, *votes))
    if done:
        _reward(turn, vote.card)
    elif vote.card.kind == "winner_dare":
        forfeit(turn, vote.card)
    else:
        end_turn(turn)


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
    drop_activity(turn, turn.state.mover)


def seek_agreement(turn: Turn, plot: Plotting) -> None:
    """A home-made dare needs every opponent who is there, and must suit. Otherwise the printed one stands."""
    state = turn.state
    if not set(state.opponents) <= {*plot.agreed, *plot.passed_over}:
        turn.enter(plot)
        return
    level = CHILDRENS_LEVEL if state.people[state.performer].child else state.options.level
    card = typed_card("winner_dare", plot.proposal or "", level, state.options.language)
    if plot.proposal and state.company(state.mover).suits(card):
        turn.enter(Daring(hand(turn, state.mover, card)))
    else:
        draw(turn, "winner_dare")
