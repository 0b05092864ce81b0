"""What can be changed only between games: options, names, the order of play, and who is on which team."""

from typing import Any

from msgspec.structs import replace

from daresay.core.text_input import player_names
from daresay.rooms import seating
from daresay.rooms.state import RoomState


def set_options(room: RoomState, chosen: dict[str, Any]) -> RoomState:
    rules, record = room.rules, room.record
    options = rules.options(chosen, record.options)
    room.packs.borrowed(rules.selection(options))  # refuses options that leave out a kind
    room = room.with_record(options=options)
    if rules.teams(options) == rules.teams(record.options):
        return room
    standing = tuple(replace(person, seat=None) for person in record.people)
    return seating.close_up(room.with_record(people=standing))


def rename(room: RoomState, name: str, to: str) -> RoomState:
    number, record = seating.called(room, name), room.record
    (to,) = player_names([to], taken=[p.name for n, p in enumerate(record.people) if n != number])
    cards = tuple(replace(card, writer=to) if card.writer == name else card for card in record.guest_cards)
    knocks = tuple(knock for knock in record.knocks if not knock.asks_for(name))
    return seating.change(room, number, name=to).with_record(guest_cards=cards, knocks=knocks)


def move_up(room: RoomState, name: str) -> RoomState:
    people = list(room.record.people)
    number = seating.called(room, name)
    ahead = [other for other in range(number) if not people[other].watching]
    if ahead:
        mover, passed = people[number], people[ahead[-1]]
        # Someone who had no seat takes that of the last who had one.
        if mover.seat is None:
            mover, passed = replace(mover, seat=passed.seat), replace(passed, seat=None)
        people[ahead[-1]], people[number] = mover, passed
    return seating.close_up(room.with_record(people=tuple(people)))


def switch_team(room: RoomState, name: str) -> RoomState:
    number = seating.called(room, name)
    seat = room.record.people[number].seat or 0
    return seating.change(room, number, seat=(seat + 1) % len(room.record.seats))


def watch(room: RoomState, name: str, watching: bool) -> RoomState:
    return seating.close_up(seating.change(room, seating.called(room, name), seat=None, watching=watching))
