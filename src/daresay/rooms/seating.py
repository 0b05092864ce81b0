"""People taking, leaving and changing seats."""

from typing import Any

from msgspec.structs import replace

from daresay.core.history import Line, for_all
from daresay.core.match import Match
from daresay.core.message import say
from daresay.core.refusal import Refused
from daresay.core.text_input import player_names
from daresay.rooms.record import Member, RoomRecord, Seat
from daresay.rooms.state import RoomState

COLOURS = (
    "red",
    "sky",
    "gold",
    "green",
    "violet",
    "orange",
    "pink",
    "teal",
    "lime",
    "blue",
    "brown",
    "white",
)
PAWNS = ("star", "moon", "bolt", "heart", "crown", "ghost", "cat", "fish", "flower", "rocket", "gem", "leaf")


def add_player(room: RoomState, device: int, name: str) -> RoomState:
    record = room.record
    (name,) = player_names([name], taken=[person.name for person in record.present])
    taken = [record.seats[seat] for seat in record.seats_taken]
    if len(taken) == room.rules.seats[-1]:
        raise full(room)
    colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in taken))
    pawn = next(pawn for pawn in PAWNS if all(seat.pawn != pawn for seat in taken))
    if room.match:
        room = _settled(room) if room.over else room.after(room.match.admit(name))
    return room.with_record(
        people=(*record.people, Member(name, device, len(record.seats), child=False, reads=True)),
        seats=(*record.seats, Seat(colour, pawn, wins=0)),
    )


def remove_player(room: RoomState, name: str) -> RoomState:
    person = called(room, name)
    device = room.record.people[person].device
    if room.match:
        room = _settled(room) if room.over else room.after(room.match.remove(person))
    room = _change(room, person, device=None)
    if room.match is None:
        room = replace(room, record=without_leavers(room.record))
    return _drop_if_idle(room, device)


def without_leavers(record: RoomRecord[Any]) -> RoomRecord[Any]:
    """Between games, those who are present close up."""
    taken = record.seats_taken
    people = [replace(p, seat=None if p.seat is None else taken.index(p.seat)) for p in record.present]
    return replace(record, people=tuple(people), seats=tuple(record.seats[seat] for seat in taken))


def move(room: RoomState, person: int, device: int) -> RoomState:
    """Put someone on another device. The host's powers go with the last person to leave theirs."""
    was = room.record.people[person]
    room = _change(room, person, device=device).with_decision(uncovered={}, standing_in=())
    if was.device == room.record.host and not room.record.people_on(room.record.host):
        room = room.with_record(host=device)
    told = say("{name} is back on another device.", name=was.name)
    return _drop_if_idle(room, was.device).telling(
        Line(told, was.seat, say("You are back on another device."))
    )


def restyle(room: RoomState, name: str, colour: str, pawn: str) -> RoomState:
    record = room.record
    number = record.people[called(room, name)].seat
    assert number is not None
    own = record.seats[number]
    own = replace(own, colour=colour or own.colour, pawn=pawn or own.pawn)
    if own.colour not in COLOURS or own.pawn not in PAWNS:
        raise Refused("malformed", say("There is no such colour or pawn."))
    for other in record.present:
        if other.seat is not None and other.seat != number:
            if record.seats[other.seat].colour == own.colour:
                raise Refused("taken", say("{name} has that colour.", name=other.name))
            if record.seats[other.seat].pawn == own.pawn:
                raise Refused("taken", say("{name} has that pawn.", name=other.name))
    return room.with_record(seats=(*record.seats[:number], own, *record.seats[number + 1 :]))


def mark(room: RoomState, name: str, *, child: bool | None = None, reads: bool | None = None) -> RoomState:
    """Say whether someone is a child, or whether they read. None leaves it as it is."""
    if room.rules.marking is None:
        raise Refused("malformed", say("{game} has no marks for players.", game=room.rules.title))
    number = called(room, name)
    was = room.record.people[number]
    child, reads = was.child if child is None else child, was.reads if reads is None else reads
    if room.match and not room.over:
        room = room.after(room.match.mark(number, child=child, reads=reads))
    return _change(room, number, child=child, reads=reads)


def called(room: RoomState, name: str) -> int:
    person = room.record.person_called(name)
    if person is None:
        raise Refused("no_seat", say("Nobody called {name} has a seat in this room.", name=name))
    return person


def full(room: RoomState) -> Refused:
    return Refused(
        "full", say("{game} seats at most {most} players.", game=room.rules.title, most=room.rules.seats[-1])
    )


def _settled(room: RoomState) -> RoomState:
    # Once the seats of a finished game have changed, an undo would reopen it with the wrong players.
    assert room.match
    if not room.match.past:
        return room
    match = Match(room.rules, room.match.dealer, room.match.now)
    return replace(room, match=match.tell(for_all(say("The players have changed, so that result is final."))))


def _change(room: RoomState, person: int, **changes: object) -> RoomState:
    people = list(room.record.people)
    people[person] = replace(people[person], **changes)
    return room.with_record(people=tuple(people))


def _drop_if_idle(room: RoomState, device: int | None) -> RoomState:
    record = room.record
    if device is None or device == record.host or record.people_on(device):
        return room
    return room.with_record(devices=tuple(inside for inside in record.devices if inside.id != device))
