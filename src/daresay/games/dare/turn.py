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
from daresay.games.dare.state import Checking, Over, Rolling, State

Turn: TypeAlias = Transition[State]

PRIZE: dict[Kind, int] = {"question": 1, "dare": 1, "double_dare": 2}
FORFEIT: dict[Kind, int] = {"dare": 1, "double_dare": 2, "activity": 1, "winner_dare": 5}


def deal(turn: Turn, kind: Kind, seat: int | None = None) -> Card:
    """A card that suits a seat, or any of the table's for None."""
    state = turn.state
    if seat is None:
        card = turn.luck.draw(kind, selection(state.options))
    else:
        person = state.person_at(seat)
        wanted = wanted_for(person, _others(state, seat), _rung(state, seat, kind))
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


def hand(turn: Turn, seat: int, card: Card) -> Card:
    """Put a card in a seat's hands, and draw lots for its `{other}`."""
    if card.names_another:
        turn.change(seat, other=pick_other(turn.luck, card, _others(turn.state, seat)))
    return card


def task_for_the_mover(turn: Turn) -> Card:
    """The task on their square, or another if that one does not suit them."""
    state = turn.state
    task = turn.luck.packs.card("activity", state.tasks[board.ACTIVITIES.index(state.player.square)])
    if not wanted_for(state.person_at(state.mover), _others(state, state.mover)).suits(task):
        return draw(turn, "activity")
    return hand(turn, state.mover, task)


def _others(state: State, seat: int) -> dict[int, Person]:
    people = enumerate(state.people)
    return {
        n: p for n, p in people if p.seat is not None and p.seat != seat and not state.players[p.seat].left
    }


def _rung(state: State, seat: int, kind: Kind) -> int | None:
    if state.options.same_questions or kind not in ("question", "winner_question"):
        return None
    return min(state.players[seat].rung + (kind == "winner_question"), RUNGS[-1])


def credit(turn: Turn, deed: str) -> None:
    """Count one more of a deed in the mover's record."""
    record = turn.state.player.record
    turn.change(turn.state.mover, record=replace(record, **{deed: getattr(record, deed) + 1}))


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


def end_turn(turn: Turn) -> None:
    state = turn.state
    mover = state.after(state.mover)
    turn.set(
        turns=state.turns + 1,
        mover=mover,
        reader=state.reader_after(mover, mover),
        phase=Checking() if state.players[mover].activity else Rolling(),
        chart=recap.charted(state),
    )


def end_game(turn: Turn, winner: int | None, reason: str) -> None:
    turn.set(turns=turn.state.turns + 1, phase=Over(winner, reason))
    turn.note(events.Ended(winner))
