"""The small steps that the rules are written in."""

from typing import TypeAlias

from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES, Card, Kind
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.transition import Transition
from daresay.games.dare import events, recap
from daresay.games.dare.options import selection
from daresay.games.dare.state import Checking, Over, Rolling, State

Turn: TypeAlias = Transition[State]

PRIZE: dict[Kind, int] = {"question": 1, "dare": 1, "double_dare": 2}
FORFEIT: dict[Kind, int] = {"dare": 1, "double_dare": 2, "activity": 1, "winner_dare": 5}


def draw(turn: Turn, kind: Kind) -> Card:
    if card := turn.luck.draw(kind, selection(turn.state.options), turn.state.mover):
        return card
    why = say("That is the last of the {cards}, so there is none to replace it.", cards=KIND_NAMES[kind])
    raise Refused("last_card", why)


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
        reader=state.after(mover),
        phase=Checking() if state.players[mover].activity else Rolling(),
        chart=recap.charted(state),
    )


def end_game(turn: Turn, winner: int | None, reason: str) -> None:
    turn.set(turns=turn.state.turns + 1, phase=Over(winner, reason))
    turn.note(events.Ended(winner))
