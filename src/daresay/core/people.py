"""Who acts in a game. People and seats each count from 0; with a seat each, their numbers are the same."""

from collections.abc import Iterable
from enum import Enum
from typing import Final, TypeAlias

from msgspec import Struct

from daresay.core.message import Message, say


class Person(Struct, frozen=True, array_like=True, gc=False):
    """People who share a seat are a team, and those with none are the audience."""

    name: str
    seat: int | None
    child: bool
    reads: bool
    own_phone: bool  # nobody else is on their device
    topics: tuple[str, ...]  # that they have privately ruled out


class Host(Enum):
    HOST = "host"

    __hash__ = object.__hash__  # Enum's own is slow, and offers are looked up by their actor


HOST: Final = Host.HOST

Actor: TypeAlias = int | Host
"""A person's number, or the host."""


def newcomer(name: str, seat: int | None) -> Person:
    return Person(name, seat, child=False, reads=True, own_phone=True, topics=())


def seated(names: Iterable[str], teams: int = 0) -> tuple[Person, ...]:
    """A seat each or, with `teams`, dealt round that many."""
    return tuple(newcomer(name, place % teams if teams else place) for place, name in enumerate(names))


def seat_names(people: Iterable[Person]) -> list[str]:
    """The name of each seat's first person."""
    names: dict[int, str] = {}
    for person in people:
        if person.seat is not None:
            names.setdefault(person.seat, person.name)
    return [names[seat] for seat in sorted(names)]


def team_name(first_member: str) -> Message:
    return say("Team {name}", name=first_member)
