"""What the rules write one action's result on."""

from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.chance import Luck
from daresay.core.history import Event
from daresay.core.rules import S


class Transition(Generic[S]):
    """Builds the next state of a game that has `players` and a `phase`, and notes what happens on the way."""

    def __init__(self, state: S, luck: Luck) -> None:
        self.state = state
        self.luck = luck
        self.events: list[Event] = []

    def note(self, event: Event) -> None:
        self.events.append(event)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def enter(self, phase: Struct) -> None:
        self.state = replace(self.state, phase=phase)

    def change(self, seat: int, **changes: Any) -> None:
        players = list(self.state.players)  # type: ignore[attr-defined]
        players[seat] = replace(players[seat], **changes)
        self.state = replace(self.state, players=tuple(players))
