"""A secret ballot. Only its totals are ever told, and nothing is kept of it once it has closed."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from daresay.core.actions import Action
from daresay.core.cards import Card
from daresay.core.people import People

FEWEST_BALLOTS = 3
"""With fewer, the totals would tell who chose what."""

S = TypeVar("S", bound=Struct)


class Ballot(Action, frozen=True):
    # Were one taken back and cast again, two sets of totals would give it away.
    at_once = survives_undo = reveals = True


class Count(Action, frozen=True):
    """Closes a ballot without those who have yet to cast theirs."""

    aside = survives_undo = reveals = closes_a_ballot = True


class Balloting(Struct, frozen=True):
    """A phase in which people choose in secret."""

    card: Card
    ballots: dict[int, int]  # by person

    def awaited(self, voters: Iterable[int]) -> list[int]:
        return [voter for voter in voters if voter not in self.ballots]

    def totals(self, people: People) -> dict[int, int]:
        """By choice, or empty if too few devices took part."""
        # Whoever has left may have voted on one of the other devices.
        if len({people[person].device for person in self.ballots} - {None}) < FEWEST_BALLOTS:
            return {}
        return dict(sorted(Counter(self.ballots.values()).items()))  # in no order of who came first


def without_ballots(state: S) -> S:
    """A state as an undo keeps it."""
    phase: Any = getattr(state, "phase", None)
    if isinstance(phase, Balloting) and phase.ballots:
        return replace(state, phase=replace(phase, ballots={}))
    return state
