"""The small steps that the rules are written in."""

from typing import Any

from msgspec.structs import replace

from daresay.core.cards import KIND_NAMES, Card, Kind
from daresay.core.chance import Luck
from daresay.core.refusal import Refused
from daresay.core.rules import Event
from daresay.games.dare import events, recap
from daresay.games.dare.state import Checking, Over, Phase, Rolling, State


def draw(luck: Luck, kind: Kind) -> Card:
    if card := luck.draw(kind):
        return card
    raise Refused("last_card", f"That is the last of the {KIND_NAMES[kind]}, so there is none to replace it.")


class Turn:
    """Builds the state after one action, and notes what happened on the way."""

    def __init__(self, state: State, luck: Luck) -> None:
        self.state = state
        self.luck = luck
        self.events: list[Event] = []

    def note(self, event: Event) -> None:
        self.events.append(event)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def enter(self, phase: Phase) -> None:
        self.state = replace(self.state, phase=phase)

    def change(self, seat: int, **changes: Any) -> None:
        players = list(self.state.players)
        players[seat] = replace(players[seat], **changes)
        self.state = replace(self.state, players=tuple(players))

    def credit(self, deed: str) -> None:
        """Count one more of a deed in the mover's record."""
        record = self.state.player.record
        self.change(self.state.mover, record=replace(record, **{deed: getattr(record, deed) + 1}))

    def give(self, chips: int) -> None:
        """Give the mover chips, or take them: a player pays what they have."""
        mover, had = self.state.mover, self.state.player.chips
        has = max(0, had + chips)
        if has != had:
            self.change(mover, chips=has)
            self.note(events.ChipsMoved(mover, has - had))
        if had < self.state.options.target <= has:
            self.note(events.TargetReached(mover))

    def walk(self, path: tuple[int, ...]) -> None:
        self.change(self.state.mover, square=path[-1])
        self.note(events.Moved(self.state.mover, path))

    def end(self) -> None:
        state = self.state
        mover = state.after(state.mover)
        self.set(
            turns=state.turns + 1,
            mover=mover,
            reader=state.after(mover),
            phase=Checking() if state.players[mover].activity else Rolling(),
            chart=recap.charted(state),
        )

    def end_game(self, winner: int | None, reason: str) -> None:
        self.set(turns=self.state.turns + 1, phase=Over(winner, reason))
        self.note(events.Ended(winner))
