"""A room at one moment, and the moves of a game within it."""

import time
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.match import Match
from daresay.core.rules import AnyRules
from daresay.rooms.table import Decision, Table


def new_decision(after: Decision | None = None) -> Decision:
    # `since` also tells one decision from the next, so it must rise even within a millisecond.
    return Decision(max(int(time.time() * 1000), after.since + 1 if after else 0), {}, (), None)


class Scene(Struct, frozen=True):
    rules: AnyRules
    table: Table[Any]
    match: Match[Any] | None  # None in the lobby
    decision: Decision

    @property
    def over(self) -> bool:
        return self.match is not None and self.rules.outcome(self.match.now.state) is not None

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def keeps_door(self, device: int) -> bool:
        """Whether a device starts the game and lets others in. In a private room both players do."""
        table = self.table
        if self.rules.private or device == table.host:
            return True
        # A TV is out of reach, so when it is the host the first player stands beside it.
        return not table.seats_of(table.host) and [seat.device for seat in table.present[:1]] == [device]

    def held_by(self, device: int) -> tuple[int, ...]:
        """A device's own seats and, if it is the host's, those that it is playing for."""
        own = self.table.seats_of(device)
        return own + self.decision.standing_in if device == self.table.host else own

    def with_table(self, **changes: Any) -> "Scene":
        return replace(self, table=replace(self.table, **changes))

    def with_decision(self, **changes: Any) -> "Scene":
        return replace(self, decision=replace(self.decision, **changes))

    def telling(self, line: str) -> "Scene":
        return replace(self, match=self.match.tell(line)) if self.match else self

    def after(self, match: Match[Any]) -> "Scene":
        """The scene after a move, which may have closed the decision."""
        rules, decision = self.rules, self.decision
        if self.match is None or rules.decision(match.now.state) != rules.decision(self.match.now.state):
            decision = new_decision(decision)
        elif decision.uncovered or decision.undo_asked_by is not None:
            still = {
                at: seat for at, seat in decision.uncovered.items() if rules.secret(match.now.state, seat)
            }
            decision = replace(decision, uncovered=still, undo_asked_by=None)
        return Scene(rules, self.table, match, decision)

    def play(self, device: int, seat: int, action: Action) -> "Scene":
        assert self.match
        if action.together and len(held := self.held_by(device)) > 1:
            others = [other for other in held if other != seat]
            return self.after(self.match.act_together([seat, *others], action))
        return self.after(self.match.act(seat, action))
