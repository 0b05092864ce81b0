"""Titles for what people really did in a game."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from daresay.core.message import Message
from daresay.core.people import Person

_MOST_SHARING = 2


class Award(Struct, frozen=True):
    title: Message
    names: list[str]
    seats: list[int | None]
    reason: Message


def award(
    title: Message,
    people: Sequence[Person],
    scores: Mapping[int, int],
    reason: Callable[[int], Message],
    least: int = 1,
) -> list[Award]:
    """For the best of `scores`, which are by person. There is none if too many would share it."""
    best = max(scores.values(), default=0)
    winners = [people[person] for person, score in scores.items() if score == best]
    if best < least or len(winners) > _MOST_SHARING:
        return []
    return [Award(title, [each.name for each in winners], [each.seat for each in winners], reason(best))]
