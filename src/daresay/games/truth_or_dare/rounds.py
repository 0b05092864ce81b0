"""From one round to the next: the spinner, the whole table's rounds, the picks and the end."""

from typing import Literal

from daresay.core.cards import Kind
from daresay.core.group_game import places
from daresay.games.truth_or_dare import events, picks, polls, who_said_it
from daresay.games.truth_or_dare.options import FOR_THE_TABLE, TABLE_EVERY, selection
from daresay.games.truth_or_dare.scoring import Round
from daresay.games.truth_or_dare.state import (
    SEATS,
    Choosing,
    Duelling,
    Guessing,
    Over,
    Pausing,
    Performing,
    Picking,
    Polling,
    Writing,
)


def end_round(round: Round) -> None:
    state = round.state
    was_a_turn = isinstance(state.phase, Performing)
    round.set(rounds=state.rounds + 1, table_rounds=state.table_rounds + (not was_a_turn))
    begin_round(round)


def begin_round(round: Round) -> None:
    state = round.state
    if len(state.playing) < SEATS[0]:
        round.enter(Pausing())
        return
    is_all_play = state.options.table_rounds == "only"
    if is_all_play:
        lap_is_over = state.rounds >= (state.laps + 1) * TABLE_EVERY
    else:
        lap_is_over = set(state.playing) <= set(state.been)
    if picks.begin_best_of_the_lap(round, lap_is_over=lap_is_over):
        return
    if lap_is_over and state.is_last_lap:
        _finish(round)
        return
    if lap_is_over:
        round.set(been=(), laps=state.laps + 1)
    is_the_tables = state.options.table_rounds == "some" and (state.rounds + 1) % TABLE_EVERY == 0
    if (is_all_play or is_the_tables) and ask_the_table(round):
        round.note(events.TableAsked())
    elif is_all_play:  # no card suits
        _finish(round)
    else:
        _spin(round)


def _finish(round: Round) -> None:
    if picks.begin_showdown(round):
        round.note(events.ShowdownBegun())
    else:
        end_game(round)


def end_game(round: Round, *, called_off: bool = False) -> None:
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


def ask_the_table(round: Round) -> bool:
    """The kinds take turns, and the next stands in for one with no card that suits. Says if any had one."""
    state = round.state
    can_type = len(state.phones) >= who_said_it.FEWEST_PHONES
    cards = selection(state.options)
    left_out = round.luck.packs.left_out(cards)
    kinds = [kind for kind in FOR_THE_TABLE if kind not in left_out and (can_type or kind != "who_said_it")]
    first = state.table_rounds % max(len(kinds), 1)
    # Whatever the decks lack, a guest may have written a Most likely to.
    order: list[Kind] = [*kinds[first:], *kinds[:first], "most_likely"]
    for kind in order:
        if card := state.company(None).draw(round.luck, kind, cards):
            if kind == "who_said_it":
                round.enter(Writing({}, card, ()))
            else:
                polls.begin(round, card)
            return True
    return False


def go_on_once_all_have(round: Round) -> None:
    """For a phase in which several people act at once."""
    phase = round.state.phase
    if isinstance(phase, Guessing) and (phase.nth or 0) >= len(phase.sayings):
        if phase.sayings:
            who_said_it.unmask(round, phase)
        else:
            round.note(events.NothingSaid())
            end_round(round)
    elif not round.state.awaited and not (isinstance(phase, Guessing) and phase.nth is None):
        go_on_now(round)


def go_on_now(round: Round) -> None:
    match round.state.phase:
        case Polling() as poll:
            polls.show_totals(round, poll)
        case Writing() as writing:
            who_said_it.shuffle(round, writing)
            go_on_once_all_have(round)
        case Guessing(nth=int(nth)) as guessing:
            who_said_it.close_guesses(round, guessing, nth)
            go_on_once_all_have(round)
        case Duelling() as duel if picks.judge_showdown(round, duel):
            go_on_once_all_have(round)
        case Duelling():
            end_game(round)
        case Picking() as pick if not picks.count(round, pick):
            after_the_pick(round, pick)


def after_the_pick(round: Round, pick: Picking) -> None:
    if pick.showdown:
        end_game(round)
    else:
        begin_round(round)
