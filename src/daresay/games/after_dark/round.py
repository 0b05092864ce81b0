"""The small steps that the rules are written in."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.rules import Event
from daresay.games.after_dark import events, legal, limits
from daresay.games.after_dark.state import (
    WORTH,
    CardKind,
    Choosing,
    Deciding,
    Ending,
    Garment,
    NoCard,
    Over,
    Phase,
    State,
    partner,
)


class Round:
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
        self.set(phase=phase)

    def change(self, seat: int, **changes: Any) -> None:
        players = enumerate(self.state.players)
        self.set(players=tuple(replace(p, **changes) if at == seat else p for at, p in players))

    def give(self, seat: int, tokens: int) -> None:
        self.change(seat, tokens=self.state.players[seat].tokens + tokens)

    def wear(self, seat: int, garments: Collection[Garment]) -> None:
        self.change(seat, wearing=tuple(garment for garment in WORTH if garment in garments))

    def take_off(self, seat: int, garment: Garment, tokens: int) -> None:
        self.wear(seat, set(self.state.players[seat].wearing) - {garment})
        self.give(seat, tokens)
        self.note(events.Removed(seat, garment, tokens))

    def draw(self, kind: CardKind, times: int) -> None:
        state = self.state
        both = [player.limits for player in state.players]
        doer = both[state.mover if kind == "truth" else partner(state.mover)]
        card = self.luck.draw(
            kind,
            allowed=lambda card: limits.allowed(card, both, clothes_on=state.options.clothes_on),
            fits=lambda card: limits.fits(card, doer),
        )
        self.enter(Deciding(card, times, state.mover, announced=False, short=False) if card else NoCard(kind))

    def begin(self) -> None:
        picks = legal.picks(self.state)
        self.enter(Choosing(picks[0] if len(picks) == 1 else None))

    def end(self) -> None:
        state = self.state
        if state.counter > 1:
            self.set(counter=state.counter - 1)
            self.note(events.WentAgain(state.mover))
        else:
            self.set(mover=partner(state.mover))
        self.begin()

    def end_game(self, loser: int | None, reason: Ending) -> None:
        self.enter(Over(loser, reason))
        self.note(events.Ended(reason))
