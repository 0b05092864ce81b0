"""The night's points. A result goes into the record only when the party moves on, so undo takes it back."""

from msgspec.structs import replace

from daresay.core.rules import Outcome
from daresay.rooms.record import Member

_POINTS = {1: 3, 2: 2, 3: 1}


def with_result(people: tuple[Member, ...], outcome: Outcome | None) -> tuple[Member, ...]:
    if outcome is None:
        return people
    return tuple(
        replace(
            person,
            wins=person.wins + (person.seat in outcome.winners),
            points=person.points + _POINTS.get(outcome.places.get(number, 0), 0),
        )
        for number, person in enumerate(people)
    )


def best_first(people: tuple[Member, ...]) -> list[Member]:
    """Those who have left stay in it if they have points."""
    listed = [person for person in people if person.device is not None or person.points]
    return sorted(listed, key=lambda person: -person.points)


def champions(people: tuple[Member, ...]) -> tuple[str, ...]:
    most = max((person.points for person in people), default=0)
    return tuple(person.name for person in people if person.points == most > 0)
