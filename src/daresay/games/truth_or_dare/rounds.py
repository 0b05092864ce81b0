"""From one round to the next: the spinner, the cards, and every fourth round for the whole table."""

from typing import Literal, TypeAlias

from daresay.core.cards import Card, Kind
from daresay.core.company import pick_other, wanted_for, will_join
from daresay.core.dealing import Wanted
from daresay.core.transition import Transition
from daresay.games.truth_or_dare import events
from daresay.games.truth_or_dare.options import FOR_THE_TABLE, selection
from daresay.games.truth_or_dare.state import (
    FEWEST_BALLOTS,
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
    if state.been and set(state.playing) <= set(state.been):
        if state.is_last_lap:
            end_game(round)
            return
        round.set(been=(), laps=state.laps + 1)
    if len(state.playing) < SEATS[0]:
        round.enter(Pausing())
        return
    nth, place = divmod(state.rounds + 1, _TABLE_EVERY)
    if place or not ask_the_table(round, FOR_THE_TABLE[(nth - 1) % len(FOR_THE_TABLE)]):
        _spin(round)


def end_game(round: Round) -> None:
    round.enter(Over())
    round.note(events.Ended())


def _spin(round: Round) -> None:
    state = round.state
    due = [seat for seat in state.playing if seat not in state.been]
    last = state.been[-1] if state.been else state.mover
    choices = [seat for seat in due if seat != last] or due
    mover = choices[round.luck.pick("spinner", len(choices))]
    round.set(mover=mover, phase=Choosing())
    round.note(events.Spun(mover))


def deal(round: Round, kind: Literal["truth", "dare"]) -> None:
    state = round.state
    assert state.mover is not None
    person, others = state.players[state.mover].person, state.others(state.mover)
    card = round.luck.draw(
        kind, selection(state.options, for_a_child=person.child), wanted_for(person, others)
    )
    round.enter(
        Performing(kind, card, pick_other(round.luck, card, others) if card else state.mover, timing=False)
    )


def suits_the_table(state: State, card: Card) -> bool:
    return all(will_join(person, card) for person in state.others(None).values())


def ask_the_table(round: Round, kind: Kind) -> bool:
    """Says whether there was a card that suits everyone."""
    state = round.state
    people = state.others(None)
    cards = selection(state.options, for_a_child=any(person.child for person in people.values()))
    ruled_out = frozenset(topic for person in people.values() for topic in person.topics)
    card = round.luck.draw(kind, cards, Wanted(without=ruled_out))
    if card is None:
        return False
    voters = tuple(seat for seat, person in people.items() if person.own_phone)
    round.enter(Polling(card, voters, voters, {}) if len(voters) >= FEWEST_BALLOTS else Showing(card, {}))
    round.note(events.TableAsked())
    return True


def count(round: Round, poll: Polling) -> None:
    """Show the totals once nobody is awaited, if enough answered to keep each answer secret."""
    if poll.waiting:
        round.enter(poll)
    else:
        totals = dict(sorted(poll.totals.items()))  # their order must not tell who answered first
        round.enter(Showing(poll.card, totals if sum(poll.totals.values()) >= FEWEST_BALLOTS else {}))
