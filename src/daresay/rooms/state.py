"""A room at one moment."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.awards import Award
from daresay.core.cards import Card
from daresay.core.history import Line
from daresay.core.match import Match
from daresay.core.message import say
from daresay.core.packs import Packs
from daresay.core.refusal import Refused
from daresay.core.rules import AnyRules, Outcome, Performance
from daresay.rooms import clock
from daresay.rooms.record import Ovation, RoomRecord


class Decision(Struct, frozen=True):
    """What lasts only as long as the thing being decided. This type is stored."""

    since: int  # milliseconds since 1970, for countdowns
    uncovered: dict[int, int]  # device: the person whose secret it has asked to see
    standing_in: tuple[int, ...]  # people whom the host is playing for
    undo_asked_by: int | None
    after_a_throw: bool  # it is about the card that replaced a thrown one
    thrown_read_by: int | None  # if only one person had read that card
    cheers: int  # for the dare that is being done
    most_cheered: Ovation | None  # of this game; the one thing that is handed on


def new_decision(after: Decision | None = None) -> Decision:
    # `since` also tells one decision from the next, so it must rise even within a millisecond.
    since = max(clock.milliseconds(), after.since + 1 if after else 0)
    return Decision(since, {}, (), None, False, None, 0, after.most_cheered if after else None)


class RoomState(Struct, frozen=True):
    rules: AnyRules
    packs: Packs
    record: RoomRecord[Any]
    match: Match[Any] | None  # None in the lobby
    decision: Decision

    @property
    def outcome(self) -> Outcome | None:
        return self.match.outcome if self.match else None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def performance(self) -> Performance | None:
        return self.rules.party.performance(self.match.state) if self.match and self.rules.party else None

    @property
    def most_cheered_tonight(self) -> Ovation | None:
        dares = filter(None, (self.record.most_cheered, self.decision.most_cheered))
        return max(dares, key=lambda dare: dare.cheers, default=None)

    @property
    def awards_tonight(self) -> tuple[Award, ...]:
        """The latest of each title."""
        party, match = self.rules.party, self.match
        latest = party.awards(match.state) if party and match and self.over else ()
        return tuple({str(award.title): award for award in (*self.record.awards, *latest)}.values())

    @property
    def guests_cards_to_keep(self) -> list[Card]:
        """Not one that is for somebody until it has been dealt, or they could read it in the deck."""
        dealt = self.match.now.draws.guests_dealt if self.match else ()
        return [
            guest.card
            for guest in self.record.guest_cards
            if guest.stage == "played"
            or guest.card.id in dealt
            or (guest.stage == "allowed" and not guest.meant_for)
        ]

    @property
    def choice(self) -> str:
        """The name of the game, or of the way in which it is being played."""
        return (self.rules.variant(self.record.options) or self.rules).name

    @property
    def teams(self) -> int:
        return self.rules.teams(self.record.options)

    @property
    def deck_ids(self) -> tuple[str, ...]:
        return tuple(loan.id for loan in self.record.decks if loan.source != "spare")

    def name(self, person: int) -> str:
        return self.record.people[person].name

    def called(self, name: str) -> int:
        person = self.record.person_called(name)
        if person is None:
            raise Refused("no_seat", say("Nobody called {name} has a seat in this room.", name=name))
        return person

    def with_person(self, number: int, **changes: Any) -> "RoomState":
        people = list(self.record.people)
        people[number] = replace(people[number], **changes)
        return self.with_record(people=tuple(people))

    def with_record(self, **changes: Any) -> "RoomState":
        return replace(self, record=replace(self.record, **changes))

    def with_decision(self, **changes: Any) -> "RoomState":
        return replace(self, decision=replace(self.decision, **changes))

    def telling(self, line: Line) -> "RoomState":
        return replace(self, match=self.match.tell(line)) if self.match else self

    def quiet(self) -> "RoomState":
        """Once its news has been told."""
        return replace(self, match=self.match.quiet()) if self.match else self

    def with_its_people(self) -> "RoomState":
        """Hands the game the people as they now are."""
        people = self.record.roster
        if self.match is None or people == self.match.state.people:
            return self
        return self.after(self.match.with_people(people))

    def after(self, match: Match[Any]) -> "RoomState":
        """The room after a move, which may have closed the decision."""
        rules, decision = self.rules, self.decision
        if self.match is None or rules.decision(match.now.state) != rules.decision(self.match.now.state):
            decision = new_decision(decision)
            if self.match and match.now.draws.thrown != self.match.now.draws.thrown:
                reader = rules.sole_reader(self.match.state)
                decision = replace(decision, after_a_throw=True, thrown_read_by=reader)
        elif decision.uncovered or decision.undo_asked_by is not None:
            still = {at: who for at, who in decision.uncovered.items() if rules.secret(match.now.state, who)}
            decision = replace(decision, uncovered=still, undo_asked_by=None)
        return RoomState(rules, self.packs, self.record, match, decision)
