"""A room at one moment."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.history import Line
from daresay.core.match import Match
from daresay.core.packs import Packs
from daresay.core.rules import AnyRules
from daresay.rooms import clock
from daresay.rooms.record import RoomRecord


class Ovation(Struct, frozen=True):
    name: str
    text: str
    cheers: int


class Decision(Struct, frozen=True):
    """What lasts only as long as the thing being decided. This type is stored."""

    since: int  # milliseconds since 1970, for countdowns
    uncovered: dict[int, int]  # device: the person whose secret it has asked to see
    standing_in: tuple[int, ...]  # people whom the host is playing for
    undo_asked_by: int | None
    after_a_throw: bool  # it is about the card that replaced a thrown one
    cheers: int  # for the dare that is being done
    most_cheered: Ovation | None  # of this game; the one thing that is handed on


def new_decision(after: Decision | None = None) -> Decision:
    # `since` also tells one decision from the next, so it must rise even within a millisecond.
    since = max(clock.milliseconds(), after.since + 1 if after else 0)
    return Decision(since, {}, (), None, False, 0, after.most_cheered if after else None)


class RoomState(Struct, frozen=True):
    rules: AnyRules
    packs: Packs
    record: RoomRecord[Any]
    match: Match[Any] | None  # None in the lobby
    decision: Decision
    finished: Match[Any] | None = None  # in the lobby: the game before, for what a rematch carries over

    @property
    def over(self) -> bool:
        return self.match is not None and self.rules.outcome(self.match.now.state) is not None

    @property
    def wins(self) -> list[int]:
        """Each seat's wins this evening, counting a game that has just ended."""
        outcome = self.match.outcome if self.match else None
        winners = outcome.winners if outcome else ()
        return [seat.wins + (number in winners) for number, seat in enumerate(self.record.seats)]

    def name(self, person: int) -> str:
        return self.record.people[person].name

    def with_record(self, **changes: Any) -> "RoomState":
        return replace(self, record=replace(self.record, **changes))

    def with_decision(self, **changes: Any) -> "RoomState":
        return replace(self, decision=replace(self.decision, **changes))

    def telling(self, line: Line) -> "RoomState":
        return replace(self, match=self.match.tell(line)) if self.match else self

    def after(self, match: Match[Any]) -> "RoomState":
        """The room after a move, which may have closed the decision."""
        rules, decision = self.rules, self.decision
        if self.match is None or rules.decision(match.now.state) != rules.decision(self.match.now.state):
            decision = new_decision(decision)
            if self.match and match.now.draws.thrown != self.match.now.draws.thrown:
                decision = replace(decision, after_a_throw=True)
        elif decision.uncovered or decision.undo_asked_by is not None:
            still = {at: who for at, who in decision.uncovered.items() if rules.secret(match.now.state, who)}
            decision = replace(decision, uncovered=still, undo_asked_by=None)
        return RoomState(rules, self.packs, self.record, match, decision)
