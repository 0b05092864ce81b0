"""Who acts in a game. People and seats each count from 0; with a seat each, their numbers are the same."""

from collections.abc import Iterable
from enum import Enum
from typing import Final, TypeAlias

from msgspec import Struct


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


def a_seat_each(names: Iterable[str]) -> tuple[Person, ...]:
    return tuple(newcomer(name, seat) for seat, name in enumerate(names))


def seat_names(people: Iterable[Person]) -> list[str]:
    """What each seat is called: the names of its people."""
    seated: dict[int, list[str]] = {}
    for person in people:
        if person.seat is not None:
            seated.setdefault(person.seat, []).append(person.name)
    return [" & ".join(seated[seat]) for seat in sorted(seated)]
