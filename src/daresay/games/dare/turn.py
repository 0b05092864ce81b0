"""The small steps that the rules are written in."""

from typing import TypeAlias

from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES, RUNGS, Card, Kind
from daresay.core.company import pick_other, wanted_for
from daresay.core.dealing import Wanted
from daresay.core.message import say
from daresay.core.people import Person
from daresay.core.refusal import Refused
from daresay.core.transition import Transition
from daresay.games.dare import board, events, recap
from daresay.games.dare.options import selection
from daresay.games.dare.state import Asking, Checking, Over, Rolling, State

Turn: TypeAlias = Transition[State]

LONGEST_HOME_MADE = 240

PRIZE: dict[Kind, int] = {"question": 1, "dare": 1, "double_dare": 2}
FORFEIT: dict[Kind, int] = {"dare": 1, "double_dare": 2, "activity": 1, "winner_dare": 5}


def deal(turn: Turn, kind: Kind, seat: int | None = None) -> Card:
    """A card that suits a seat, or any of the table's for None."""
    state = turn.state
    if seat is None:
        card = turn.luck.draw(kind, selection(state.options))
    else:
        up = state.players[seat].up
        person = state.people[up]
        wanted = wanted_for(person, _others(state, seat), _rung(state, up, kind))
        cards = selection(state.options, for_a_child=person.child)
        # Rather a card that needs a little help than a game that cannot go on.
        card = turn.luck.draw(kind, cards, wanted) or turn.luck.draw(kind, cards, Wanted(seat=seat))
    if card is None:
        why = say("That is the last of the {cards}, so there is none to replace it.", cards=KIND_NAMES[kind])
        raise Refused("last_card", why)
    return card


def draw(turn: Turn, kind: Kind) -> Card:
    """The mover's next card."""
    return hand(turn, turn.state.mover, deal(turn, kind, turn.state.mover))


def ask(turn: Turn, kind: Kind) -> None:
    turn.enter(Asking(draw(turn, kind), shown=False, calls={}))


def hand(turn: Turn, seat: int, card: Card) -> Card:
    """Put a card in a seat's hands, and draw lots for its `{other}`."""
    if card.names_another:
        turn.change(seat, other=pick_other(turn.luck, card, _others(turn.state, seat)))
    return card


def task_for_the_mover(turn: Turn) -> Card:
    """The task on their square, or another if that one does not suit them."""
    state = turn.state
    task = turn.luck.packs.card("activity", state.tasks[board.ACTIVITIES.index(state.player.square)])
    if not wanted_for(state.people[state.performer], _others(state, state.mover)).suits(task):
        return draw(turn, "activity")
    return hand(turn, state.mover, task)


def _others(state: State, seat: int) -> dict[int, Person]:
    people = enumerate(state.people)
    return {n: p for n, p in people if p.seat is not None and p.seat != seat and n not in state.gone}


def _rung(state: State, person: int, kind: Kind) -> int | None:
    if state.options.same_questions or kind not in ("question", "winner_question"):
        return None
    return min(state.records[person].rung + (kind == "winner_question"), RUNGS[-1])


def change_record(turn: Turn, person: int, **changes: int) -> None:
    records = list(turn.state.records)
    records[person] = replace(records[person], **changes)
    turn.set(records=tuple(records))


def credit(turn: Turn, person: int, deed: str) -> None:
    """Count one more of a deed in someone's record."""
    change_record(turn, person, **{deed: getattr(turn.state.records[person], deed) + 1})


def give(turn: Turn, chips: int) -> None:
    """Give the mover chips, or take them: a player pays what they have."""
    mover, had = turn.state.mover, turn.state.player.chips
    has = max(0, had + chips)
    if has != had:
        turn.change(mover, chips=has)
        turn.note(events.ChipsMoved(mover, has - had))
    if had < turn.state.options.target <= has:
        turn.note(events.TargetReached(mover))


def walk(turn: Turn, path: tuple[int, ...]) -> None:
    turn.change(turn.state.mover, square=path[-1])
    turn.note(events.Moved(turn.state.mover, path))


def put_up(turn: Turn, seat: int, person: int) -> None:
    turn.change(seat, up=person)
    if seat == turn.state.mover:
        turn.set(reader=turn.state.first_reader())


def put_up_the_next(turn: Turn, seat: int) -> None:
    """A team's members take turns."""
    up, members = turn.state.players[seat].up, turn.state.people_of(seat)
    if members and members != [up]:
        put_up(turn, seat, next((person for person in members if person > up), members[0]))


def end_turn(turn: Turn) -> None:
    if not turn.state.player.activity:  # or else once that has been checked
        put_up_the_next(turn, turn.state.mover)
    state = turn.state
    mover, seats = state.after(state.mover), len(state.players)
    if state.last_round and (mover - state.first) % seats <= (state.mover - state.first) % seats:
        most = max(state.players[seat].chips for seat in state.seated)
        end_game(turn, tuple(seat for seat in state.seated if state.players[seat].chips == most), "chips")
        return
    phase = Checking() if state.players[mover].activity else Rolling()
    turn.set(turns=state.turns + 1, mover=mover, phase=phase, chart=recap.charted(state))
    turn.set(reader=turn.state.first_reader())


def end_game(turn: Turn, winners: tuple[int, ...], reason: str) -> None:
    turn.set(turns=turn.state.turns + 1, phase=Over(winners, reason))
    turn.note(events.Ended(winners))
