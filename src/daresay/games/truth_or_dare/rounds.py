"""From one round to the next: the spinner, the cards, and every fourth round for the whole table."""

from typing import Literal, TypeAlias

from daresay.core.ballots import FEWEST_BALLOTS
from daresay.core.cards import Kind
from daresay.core.group_game import places, selection
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.options import FOR_THE_TABLE
from daresay.games.truth_or_dare.state import (
    SEATS,
    Choosing,
    Over,
    Pausing,
    Performing,
    Polling,
    Showing,
    State,
)

Round: TypeAlias = Transition[State]

_TABLE_EVERY = 4


def end_round(round: Round) -> None:
    round.set(rounds=round.state.rounds + 1)
    begin_round(round)


def begin_round(round: Round) -> None:
    state = round.state
    if len(state.playing) < SEATS[0]:
        round.enter(Pausing())
        return
    if set(state.playing) <= set(state.been):
        if state.is_last_lap:
            end_game(round, called_off=False)
            return
        round.set(been=(), laps=state.laps + 1)
    nth, place = divmod(state.rounds + 1, _TABLE_EVERY)
    if not place and ask_the_table(round, FOR_THE_TABLE[(nth - 1) % len(FOR_THE_TABLE)]):
        round.note(events.TableAsked())
    else:
        _spin(round)


def end_game(round: Round, *, called_off: bool) -> None:
    state = round.state
    scores = {person: state.players[person].score for person in state.at_the_table}
    round.enter(Over(places(scores), called_off))
    round.note(events.Ended())


def _spin(round: Round) -> None:
    state = round.state
    due = [person for person in state.playing if person not in state.been]
    last = state.been[-1] if state.been else state.mover
    choices = [person for person in due if person != last] or due
    mover = choices[round.luck.pick("spinner", len(choices))]
    round.set(mover=mover, phase=Choosing())
    round.note(events.Spun(state.seat(mover)))


def deal(round: Round, kind: Literal["truth", "dare"]) -> None:
    company = round.state.company(round.state.mover)
    card = company.draw(round.luck, kind, selection(round.state.options))
    round.enter(Performing(kind, card, company.pick_other(round.luck, card) if card else 0, timing=False))


def ask_the_table(round: Round, kind: Kind) -> bool:
    """Says whether there was a card that suits everyone."""
    state = round.state
    card = state.company(None).draw(round.luck, kind, selection(state.options))
    if card:
        round.enter(Polling(card, {}, ()) if len(state.voters) >= FEWEST_BALLOTS else Showing(card, {}))
    return card is not None


def await_answers(round: Round, poll: Polling) -> None:
    if poll.awaited(round.state.voters):
        round.enter(poll)
    else:
        show_totals(round, poll)


def show_totals(round: Round, poll: Polling) -> None:
    round.enter(Showing(poll.card, poll.totals(round.state.people)))
