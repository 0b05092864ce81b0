"""Who acts in a game. A person's number is their place in the room's one list, and never changes."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from daresay.core.message import Message, say

DeviceKind = Literal["tv", "shared", "phone"]
"""A phone is one person's own."""


class Person(Struct, frozen=True, kw_only=True, gc=False):
    """People who share a seat are a team, and those with none are the audience."""

    name: str
    seat: int | None
    device: int | None  # None once they have left
    plays_on: DeviceKind = "phone"
    would_rather_watch: bool = False
    child: bool = False
    reads: bool = True
    topics: tuple[str, ...] = ()  # that they have privately ruled out
    rung: int | None = None  # how hard their questions were when their last quiz ended

    @property
    def present(self) -> bool:
        return self.device is not None


People: TypeAlias = tuple[Person, ...]


class Host(Enum):
    HOST = "host"

    __hash__ = object.__hash__  # Enum's own is slow, and offers are looked up by their actor


HOST: Final = Host.HOST

Actor: TypeAlias = int | Host
"""A person's number, or the host."""


def seated(names: Iterable[str], teams: int = 0) -> People:
    """A phone each, and a seat each or, with `teams`, dealt round that many."""
    return tuple(
        Person(name=name, seat=place % teams if teams else place, device=place)
        for place, name in enumerate(names)
    )


def by_seat(people: Sequence[Person]) -> list[list[int]]:
    """Each seat's people, with those who have left last."""
    count = max((person.seat + 1 for person in people if person.seat is not None), default=0)
    seats: list[list[int]] = [[] for _ in range(count)]
    for number, person in sorted(enumerate(people), key=lambda each: not each[1].present):
        if person.seat is not None:
            seats[person.seat].append(number)
    return seats


def team_name(first_member: str) -> Message:
    return say("Team {name}", name=first_member)
